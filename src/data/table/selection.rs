//! What a person or a program says about a table. Whatever is left out is guessed.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::kind::Kind;
use super::number::Decimal;
use crate::data::dataset::Task;

/// Columns are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Selection {
    /// Together, short for two `inputs`. For a curve, y is what is estimated.
    pub x: Option<usize>,
    pub y: Option<usize>,
    pub inputs: Option<Vec<usize>>,
    pub label: Option<usize>,
    /// Several amounts, in place of `label`.
    pub targets: Option<Vec<usize>>,
    pub task: Option<Task>,
    /// A column with the kind that it is to be read as.
    pub kinds: Vec<(usize, Kind)>,
    /// Whether each row is a label and the pixels of a square picture.
    pub pictures: Option<bool>,
    /// Whether the first row holds the columns' names.
    pub header: Option<bool>,
    /// Needed only where nothing in the table tells what `1,234` means.
    pub decimal: Option<Decimal>,
    /// The same for `01/02/2024`.
    pub day_first: Option<bool>,
    /// Names that differ only in their capitals stay two.
    pub keep_apart: bool,
    /// Among names, `NA` and its like are one more, and no gap.
    pub na_is_a_name: bool,
}
