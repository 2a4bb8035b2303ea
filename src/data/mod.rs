//! Data: where it comes from, and how it becomes a network's inputs.

mod dataset;
mod encoder;
mod generator;
mod plane;
mod points;
mod scale;
mod split;
pub mod table;

pub use dataset::{Dataset, Task};
pub use encoder::{Encoder, Feature, medians};
pub use generator::Generator;
pub use points::{Point, Points};
pub use scale::{Extremes, Scale, Scaling};
pub use split::{Role, Split, hold_back, hold_for_validation};

pub(crate) use generator::cones;
pub(crate) use plane::lattice;
