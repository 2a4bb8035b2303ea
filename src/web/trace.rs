//! The numbers of one update, for the Backprop view.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js};
use super::canvas::show_chart;
use super::session::JsSession;
use crate::draw::{Theme, slice_plot};
use crate::inspect::Trace;
use crate::message::Result;
use crate::random::fresh_seed;
use crate::settings;

#[wasm_bindgen(js_name = Trace)]
pub struct JsTrace(Trace);

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    pub fn trace(&self, row: usize) -> Result<JsTrace> {
        self.0.playground().trace(row).map(JsTrace)
    }

    #[wasm_bindgen(js_name = traceExample)]
    pub fn trace_example(&self) -> Option<JsTrace> {
        self.0.playground().trace_example().map(JsTrace)
    }
}

#[wasm_bindgen(js_name = dealExercise, unchecked_return_type = "Experiment")]
pub fn deal_exercise() -> Result<JsValue> {
    to_js(&settings::exercise(fresh_seed()?)?)
}

#[wasm_bindgen(js_name = isRight)]
pub fn is_right(answer: f64, truth: f64) -> bool {
    settings::is_right(answer, truth)
}

#[wasm_bindgen(js_class = Trace)]
impl JsTrace {
    #[wasm_bindgen(unchecked_return_type = "Passes")]
    pub fn passes(&self) -> Result<JsValue> {
        to_js(&self.0.passes())
    }

    pub fn weights(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        self.0.network().of_unit(&self.0.network().parameters, layer, unit)
    }

    pub fn gradients(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        self.0.network().of_unit(self.0.gradient(), layer, unit)
    }

    pub fn updated(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        self.0.network().of_unit(self.0.updated(), layer, unit)
    }

    #[wasm_bindgen(unchecked_return_type = "Chain")]
    pub fn chain(&self, #[wasm_bindgen(unchecked_param_type = "WeightId")] id: &JsValue) -> Result<JsValue> {
        to_js(&self.0.chain(from_js("weight", id)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Working")]
    pub fn working(
        &self,
        #[wasm_bindgen(unchecked_param_type = "WeightId")] id: &JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.working(from_js("weight", id)?)?)
    }

    /// Draws the loss along one weight. The labels are the two axis titles, and the two ends of the step.
    #[wasm_bindgen(js_name = paintSlice)]
    pub fn paint_slice(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "WeightId")] id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "[string, string, string, string]")] labels: &JsValue,
        dark: bool,
        scale: f64,
    ) -> Result<()> {
        let chart =
            slice_plot(&self.0.chain(from_js("weight", id)?)?, from_js("labels", labels)?, Theme::new(dark));
        show_chart(canvas, &chart, Theme::new(dark), scale).map(drop)
    }
}
