//! Reading tables: `readTable` for programs, and a draft with a preview for the page.

use wasm_bindgen::prelude::*;

use super::bridge::{settings_json, table_text, to_js};
use crate::data::Points;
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
    text: String,
    /// With what it was told about its header.
    table: (Table, Option<bool>),
    /// What the last preview read.
    points: (Points, Option<Points>),
}

#[wasm_bindgen]
impl TableDraft {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] contents: &JsValue) -> Result<Self> {
        let text = table_text(contents)?;
        Ok(Self { table: (Table::parse(&text, None)?, None), text, points: Default::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&mut self, selection: JsSelection) -> Result<JsValue> {
        let selection = selection.read()?;
        if selection.header != self.table.1 {
            self.table = (Table::parse(&self.text, selection.header)?, selection.header);
        }
        let (preview, points, test_points) = self.table.0.preview(&selection);
        self.points = (points, test_points);
        to_js(&preview)
    }

    /// Row after row.
    pub fn points(&self) -> Vec<f64> {
        self.points.0.numbers().into()
    }

    #[wasm_bindgen(js_name = testPoints)]
    pub fn test_points(&self) -> Option<Vec<f64>> {
        self.points.1.as_ref().map(|points| points.numbers().into())
    }
}

/// Reads rows of numbers from a table's text. Columns count from 0, and whatever is left out is guessed.
#[wasm_bindgen(js_name = readTable, unchecked_return_type = "TableReading")]
pub fn read_table(
    #[wasm_bindgen(js_name = text, unchecked_param_type = "string")] contents: &JsValue,
    columns: Option<JsSelection>,
) -> Result<JsValue> {
    to_js(&crate::read_table(&table_text(contents)?, columns.map(JsSelection::read).transpose()?)?)
}
