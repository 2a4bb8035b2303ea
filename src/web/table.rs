//! Reading tables: `readTable` for programs, and a draft with a preview for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::bridge::{from_js, text, to_js};
use crate::data::table::{Selection, Skipped, Table};
use crate::data::{Point, Task};
use crate::message::{Message, Result};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Selection")]
    pub type JsSelection;
}

#[derive(Serialize, Tsify)]
struct TableReading {
    #[tsify(type = "[number, number, number][]")]
    points: Vec<Point>,
    classes: Vec<String>,
    skipped: Vec<SkippedRow>,
    task: Task,
    /// The names of the x, y and label columns.
    columns: [String; 3],
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct SkippedRow {
    line: usize,
    reason: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Preview<'a> {
    names: &'a [String],
    rows: Vec<Vec<&'a str>>,
    selection: Selection,
    task: Task,
    count: usize,
    classes: Vec<String>,
    columns: [String; 3],
    skipped_count: usize,
    /// The first few hundred.
    skipped: Vec<Skipped>,
    notes: Vec<Message>,
    #[tsify(type = "Message | null")]
    error: Option<Message>,
}

#[wasm_bindgen]
pub struct TableDraft {
    table: Table,
    /// What the last preview read.
    points: Vec<Point>,
}

#[wasm_bindgen]
impl TableDraft {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] contents: &JsValue) -> Result<TableDraft> {
        Ok(Self { table: Table::parse(&text("text", contents)?)?, points: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&mut self, selection: Option<JsSelection>) -> Result<JsValue> {
        let selection = self.selection(selection)?;
        let outcome = self.table.read(selection);
        let error = outcome.as_ref().err().cloned();
        let reading = outcome.unwrap_or_default();
        self.points = reading.points;
        to_js(&Preview {
            names: self.table.names(),
            rows: self.table.first_rows(5),
            selection,
            task: self.table.task_of(selection),
            count: self.points.len(),
            columns: reading.columns,
            classes: reading.classes,
            skipped_count: reading.skipped.len(),
            skipped: reading.skipped.into_iter().take(300).collect(),
            notes: reading.notes,
            error,
        })
    }

    /// The last preview's points, three numbers each.
    pub fn points(&self) -> Vec<f64> {
        self.points.as_flattened().into()
    }

    fn selection(&self, given: Option<JsSelection>) -> Result<Selection> {
        given.map_or_else(|| Ok(self.table.guess()), |given| from_js("columns", &given))
    }
}

/// Reads points from a table's text. Columns count from 0, and are guessed if they are not given.
#[wasm_bindgen(js_name = readTable, unchecked_return_type = "TableReading")]
pub fn read_table(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    columns: Option<JsSelection>,
) -> Result<JsValue> {
    let draft = TableDraft::new(text)?;
    let selection = draft.selection(columns)?;
    let reading = draft.table.read(selection)?;
    to_js(&TableReading {
        points: reading.points,
        classes: reading.classes,
        skipped: reading
            .skipped
            .iter()
            .map(|row| SkippedRow { line: row.line, reason: row.reason.to_string() })
            .collect(),
        task: draft.table.task_of(selection),
        columns: reading.columns,
        notes: reading.notes.iter().map(Message::to_string).collect(),
    })
}
