//! Rows that are no data: comments, repeated headers, totals, and rows of another width.

use super::parsed::Table;
use super::roles::Roles;
use super::rows::Row;
use crate::data::dataset::Task;
use crate::message::{Message, message};

const SUMMARY_WORDS: [&str; 8] = ["total", "totals", "sum", "mean", "average", "合计", "总计", "平均"];

impl Table {
    /// Why a row cannot be a point, whatever its numbers are.
    pub(super) fn flaw_of(&self, row: &Row, Roles { task, targets, .. }: &Roles) -> Option<Message> {
        let (rows, width) = (&self.layout.rows, self.names().len());
        if self.layout.comments.binary_search(&row.line).is_ok() {
            return Some(message!("The row is a comment."));
        }
        if row.used_width() > width || row.width() < self.layout.least_width {
            return Some(message!(
                "The row has {cells} cells where the others have {width}.",
                cells = row.used_width(),
                width = width
            ));
        }
        if self.names().iter().enumerate().all(|(column, name)| row.cell(column) == name) {
            return Some(message!("The row repeats the header."));
        }
        let is_summary = |(column, cell): (usize, &str)| {
            let is_class = || {
                *task == Task::Classification
                    && column == targets[0]
                    && rows.iter().filter(|row| row.cell(column) == cell).count() > 1
            };
            SUMMARY_WORDS.iter().any(|word| cell.trim_end_matches(':').eq_ignore_ascii_case(word))
                && !is_class()
        };
        let is_near_the_end = row.line >= rows[rows.len().saturating_sub(2)].line;
        (is_near_the_end && row.cells().enumerate().any(is_summary))
            .then(|| message!("The row sums up the others."))
    }
}
