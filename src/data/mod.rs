//! Data: where it comes from, and how it becomes a network's inputs.

mod dataset;
pub mod digits;
mod encoder;
mod generator;
pub mod pad;
mod pictures;
mod plane;
mod points;
mod records;
mod scale;
mod split;
pub mod table;

pub use dataset::{Dataset, Task};
pub use encoder::{Encoder, Feature, medians};
pub use generator::Generator;
pub use pictures::{Labelled, Pictures, pixels_from};
pub use points::{Point, Points};
pub use records::Records;
pub use scale::{Extremes, Scale, Scaling};
pub use split::{Role, Split, split_rows};

pub(crate) use generator::cones;
pub(crate) use plane::lattice;
