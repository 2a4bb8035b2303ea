//! Data: where it comes from, and how it becomes a network's inputs.

mod dataset;
mod encoder;
mod generator;
mod plane;
mod points;
mod scale;
mod split;
pub mod table;

pub use dataset::{Dataset, Role, Task};
pub use encoder::{Encoder, Feature, medians};
pub use generator::Generator;
pub use points::{Point, Points};
pub use scale::{Scale, Scaling};
pub use split::{Split, hold_back};

pub(crate) use generator::cones;
pub(crate) use plane::lattice;
