//! The experiment document: its defaults, its validation and the presets.

mod automatic;
mod catalogue;
mod change;
mod data;
mod experiment;
mod presets;
mod resolve;
mod sparse;
mod validate;

pub use automatic::Automatic;
pub use catalogue::catalogue;
pub use change::Setting;
pub use experiment::{Control, Data, Experiment, Hidden, Output, Shape, Training, View};
pub use presets::preset;
pub use sparse::Sparse;
pub use validate::{count_within, within};
