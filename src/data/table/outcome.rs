//! What reading a table gives.

use serde::Serialize;
use tsify::Tsify;

use super::rows::Row;
use crate::data::pictures::Pictures;
use crate::data::points::Points;
use crate::limits;
use crate::message::{Message, message};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Skipped {
    pub line: usize,
    pub reason: Message,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub points: Points,
    /// In place of the points: the pictures, and the test pictures.
    pub pictures: Option<[Pictures; 2]>,
    /// Only if a column names the split.
    pub test_points: Option<Points>,
    /// Empty unless the task is classification.
    pub classes: Vec<String>,
    /// For each input, its names if it is no number.
    pub categories: Vec<Option<Vec<String>>>,
    /// Which numbers of a row are dates.
    pub dates: Vec<usize>,
    /// A name for each number of a row, where the table has one.
    pub columns: Vec<String>,
    pub skipped: Vec<Skipped>,
    /// Judgements that the reader made and the user should know of.
    pub notes: Vec<Message>,
}

pub fn too_many_classes(row: &Row) -> Message {
    message!(
        "Line {line} brings more classes than the limit of {limit}. Choose another label column, or regression.",
        line = row.line,
        limit = limits::CLASSES
    )
}
