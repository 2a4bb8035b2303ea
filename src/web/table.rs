//! Reading tables: `readTable` for programs, and a draft with a preview for the page.

use wasm_bindgen::prelude::*;

use super::bridge::{settings_json, text, to_js};
use crate::data::Point;
use crate::data::table::{Selection, Table};
use crate::json;
use crate::message::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Selection")]
    pub type JsSelection;
}

impl JsSelection {
    fn read(self) -> Result<Selection> {
        json::read("columns", &settings_json("columns", &self)?)
    }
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
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] contents: &JsValue) -> Result<Self> {
        Ok(Self { table: Table::parse(&text("text", contents)?)?, points: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&mut self, selection: Option<JsSelection>) -> Result<JsValue> {
        let (preview, points) = self.table.preview(selection.map(JsSelection::read).transpose()?);
        self.points = points;
        to_js(&preview)
    }

    /// The last preview's points, three numbers each.
    pub fn points(&self) -> Vec<f64> {
        self.points.as_flattened().into()
    }
}

/// Reads points from a table's text. Columns count from 0, and are guessed if they are not given.
#[wasm_bindgen(js_name = readTable, unchecked_return_type = "TableReading")]
pub fn read_table(
    #[wasm_bindgen(js_name = text, unchecked_param_type = "string")] contents: &JsValue,
    columns: Option<JsSelection>,
) -> Result<JsValue> {
    to_js(&crate::read_table(&text("text", contents)?, columns.map(JsSelection::read).transpose()?)?)
}
