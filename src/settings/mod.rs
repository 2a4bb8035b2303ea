//! The experiment document: its defaults, its validation and the presets.

mod arrays;
mod automatic;
mod catalogue;
mod change;
mod data;
mod difference;
mod exercise;
mod experiment;
mod pictures;
mod presets;
mod range;
mod resolve;
mod rows;
mod sparse;
mod validate;
mod view;

pub use arrays::Rows;
pub use automatic::Automatic;
pub use catalogue::catalogue;
pub use change::{PATIENCE, Setting};
pub use exercise::{exercise, is_right};
pub use experiment::{Data, Experiment, Hidden, Output, Shape, Training};
pub use presets::preset;
pub use range::{count_within, within};
pub use sparse::Sparse;
pub use view::{Axes, Control, Example, Stage, View};
