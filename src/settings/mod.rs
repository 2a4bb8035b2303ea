//! The experiment document: its defaults, its validation and the presets.

mod dataset;
mod edit;
mod experiment;
mod presets;
mod resolve;
mod validate;

pub use dataset::{Dataset, check_points, encode, lattice};
pub use experiment::{Control, Data, Experiment, Hidden, Output, Shape, Training, View};
pub use presets::preset;
pub use resolve::suitable_losses;
pub use validate::{count_within, within};
