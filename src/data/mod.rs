//! Points: where they come from, and how they become a network's inputs.

mod encoder;
mod generator;
mod split;
pub mod table;

use serde::{Deserialize, Serialize};
use strum::Display;
use tsify::Tsify;

pub use encoder::{Encoder, Feature, Scale, Scaling};
pub use generator::Generator;
pub use split::{Split, split};

pub(crate) use generator::cones;

/// x, y, and the class index or target value, in the user's units.
pub type Point = [f64; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Task {
    /// Name the class at (x, y).
    Classification,
    /// Estimate a value at (x, y).
    Regression,
    /// Estimate y from x. A point's third number repeats its y.
    Curve,
}
