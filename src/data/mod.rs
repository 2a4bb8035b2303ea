//! Points, and where they come from.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// x, y, and the class index or target value, in the user's units.
pub type Point = [f64; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    /// Name the class at (x, y).
    #[default]
    Classification,
    /// Estimate a value at (x, y).
    Regression,
    /// Estimate y from x. A point's third number repeats its y.
    Curve,
}
