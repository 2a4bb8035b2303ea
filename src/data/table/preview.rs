//! A table as programs and the import dialog get it.

use serde::Serialize;
use tsify::Tsify;

use super::columns::Selection;
use super::parsed::Table;
use super::reading::{Reading, Skipped};
use crate::data::dataset::Task;
use crate::data::points::Point;
use crate::message::{Message, Result};

#[derive(Serialize, Tsify)]
pub struct TableReading {
    #[tsify(type = "[number, number, number][]")]
    pub points: Vec<Point>,
    pub classes: Vec<String>,
    pub skipped: Vec<SkippedRow>,
    pub task: Task,
    /// The names of the x, y and label columns.
    pub columns: [String; 3],
    pub notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct SkippedRow {
    pub line: usize,
    pub reason: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview<'a> {
    names: &'a [String],
    rows: Vec<Vec<&'a str>>,
    selection: Selection,
    pub task: Task,
    count: usize,
    pub classes: Vec<String>,
    pub columns: [String; 3],
    skipped_count: usize,
    /// The first few hundred.
    pub skipped: Vec<Skipped>,
    pub notes: Vec<Message>,
    #[tsify(type = "Message | null")]
    error: Option<Message>,
}

/// Reads points from a table's text. Columns count from 0, and are guessed if they are not given.
pub fn read_table(text: &str, columns: Option<Selection>) -> Result<TableReading> {
    let table = Table::parse(text)?;
    let selection = columns.unwrap_or_else(|| table.guess());
    let Reading { points, classes, skipped, columns, notes } = table.read(selection)?;
    Ok(TableReading {
        points,
        classes,
        skipped: skipped
            .iter()
            .map(|row| SkippedRow { line: row.line, reason: row.reason.to_string() })
            .collect(),
        task: table.task_of(selection),
        columns,
        notes: notes.iter().map(Message::to_string).collect(),
    })
}

impl Table {
    /// What these columns give, or why they give nothing, and the points themselves.
    pub fn preview(&self, selection: Option<Selection>) -> (Preview<'_>, Vec<Point>) {
        let selection = selection.unwrap_or_else(|| self.guess());
        let outcome = self.read(selection);
        let error = outcome.as_ref().err().cloned();
        let Reading { points, classes, skipped, columns, notes } = outcome.unwrap_or_default();
        let preview = Preview {
            names: self.names(),
            rows: self.first_rows(5),
            selection,
            task: self.task_of(selection),
            count: points.len(),
            columns,
            classes,
            skipped_count: skipped.len(),
            skipped: skipped.into_iter().take(300).collect(),
            notes,
            error,
        };
        (preview, points)
    }
}
