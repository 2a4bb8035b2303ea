//! What the Results view asks for.

use wasm_bindgen::prelude::*;

use super::bridge::{from_js, numbers, table_text, to_js, until};
use super::session::JsSession;
use super::table::JsSelection;
use crate::data::table::Table;
use crate::format::predictions_csv;
use crate::inspect::Appraisal;
use crate::job::Job;
use crate::message::Result;

#[wasm_bindgen(js_name = Appraisal)]
pub struct JsAppraisal(Appraisal);

#[wasm_bindgen(js_class = Appraisal)]
impl JsAppraisal {
    pub fn run(&mut self, deadline: f64) -> bool {
        self.0.run(&mut until(deadline))
    }

    #[wasm_bindgen(unchecked_return_type = "Verdicts")]
    pub fn verdicts(&mut self) -> Result<JsValue> {
        to_js(self.0.verdicts())
    }
}

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    pub fn appraise(&self) -> Result<JsAppraisal> {
        Appraisal::new(self.0.playground()).map(JsAppraisal)
    }

    /// For a number for each input column, with NaN for a gap.
    #[wasm_bindgen(unchecked_return_type = "Probe")]
    pub fn answer(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Float64Array")] row: &JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.playground().probe(&numbers("inputs", row)?)?)
    }

    /// The table as CSV, with the network's answer after each row.
    #[wasm_bindgen(js_name = predictTable)]
    pub fn predict_table(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] table: &JsValue,
        selection: JsSelection,
    ) -> Result<String> {
        predictions_csv(self.0.playground(), &Table::parse(&table_text(table)?, None)?, &selection.read()?)
    }

    #[wasm_bindgen(js_name = listedRows)]
    pub fn listed_rows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Listing")] listing: &JsValue,
    ) -> Result<Vec<usize>> {
        Ok(self.0.listed_rows(from_js("listing", listing)?))
    }

    /// The first target and the network's estimate of it, in turn, for some of the rows that are scored.
    #[wasm_bindgen(js_name = trueAndPredicted)]
    pub fn true_and_predicted(&self) -> Vec<f64> {
        self.0.playground().true_and_predicted().into_flattened()
    }
}
