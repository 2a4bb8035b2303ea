//! What a column can hold.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Number,
    /// One of a few names, such as yes and no.
    Category,
    /// Read as a year with a fraction.
    Date,
    /// Nearly every row has its own, so there is nothing to learn from it.
    Text,
}
