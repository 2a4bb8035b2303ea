//! Reading tables: `readTable` for programs, and a draft with a preview for the page.

use wasm_bindgen::prelude::*;

use super::arrays::arrays_of;
use super::bridge::{settings_json, table_text, to_js};

use crate::data::table::{self, Date, Reading, Selection, Table};
use crate::json;
use crate::message::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Selection")]
    pub type JsSelection;
}

impl JsSelection {
    pub fn read(self) -> Result<Selection> {
        json::read("columns", &settings_json("columns", &self)?)
    }
}

#[wasm_bindgen]
pub struct TableDraft {
    text: String,
    /// With what it was told about its header.
    table: (Table, Option<bool>),
    /// What the last preview read.
    reading: Reading,
}

#[wasm_bindgen]
impl TableDraft {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] contents: &JsValue) -> Result<Self> {
        let text = table_text(contents)?;
        Ok(Self { table: (Table::parse(&text, None)?, None), text, reading: Reading::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&mut self, selection: JsSelection) -> Result<JsValue> {
        let selection = selection.read()?;
        if selection.header != self.table.1 {
            self.table = (Table::parse(&self.text, selection.header)?, selection.header);
        }
        let preview;
        (preview, self.reading) = self.table.0.preview(&selection);
        to_js(&preview)
    }

    /// Row after row.
    pub fn points(&self) -> Vec<f64> {
        self.reading.points.numbers().into()
    }

    #[wasm_bindgen(js_name = testPoints)]
    pub fn test_points(&self) -> Option<Vec<f64>> {
        self.reading.test_points.as_ref().map(|points| points.numbers().into())
    }

    /// In place of the points, as `fromArrays` takes them.
    #[wasm_bindgen(unchecked_return_type = "Arrays | undefined")]
    pub fn pictures(&self) -> Result<JsValue> {
        self.reading.pictures.as_ref().map_or(Ok(JsValue::UNDEFINED), arrays_of)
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

/// A date as a network takes it, which is as years with a fraction.
#[wasm_bindgen(js_name = yearsOf)]
pub fn years_of(date: &str) -> Option<f64> {
    Date::parse(date).any()
}

#[wasm_bindgen(js_name = dateText)]
pub fn date_text(years: f64) -> Option<String> {
    table::date_text(years)
}
