//! Points: where they come from, and how they become a network's inputs.

mod encoder;
mod generator;
mod split;
pub mod table;

pub use encoder::{Encoder, Feature, Scale, Scaling};
pub use generator::Generator;
pub(crate) use generator::cones;
pub use split::split;

use crate::choice::choice;

/// x, y, and the class index or target value, in the user's units.
pub type Point = [f64; 3];

choice! {
    pub enum Task {
        /// Name the class at (x, y).
        Classification,
        /// Estimate a value at (x, y).
        Regression,
        /// Estimate y from x. A point's third number repeats its y.
        Curve,
    }
}
