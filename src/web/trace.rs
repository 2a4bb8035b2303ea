//! The numbers of one update, for the Backprop tab.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js};
use super::canvas::{show_chart, theme};
use super::workbench::Workbench;
use crate::data::Point;
use crate::draw::slice_plot;
use crate::inspect::Chain;
use crate::message::{Result, message};
use crate::net::{Network, Parameters, WeightId};

#[wasm_bindgen]
pub struct Trace {
    trace: crate::inspect::Trace,
    chain: Option<Chain>,
}

/// One unit's numbers: one for each weight into it, and then one for its bias.
pub fn row_of(network: &Network, numbers: &Parameters, layer: usize, unit: usize) -> Result<Vec<f32>> {
    network.check_id(WeightId { layer, unit, input: 0 })?;
    Ok(numbers.of_unit(layer, unit))
}

#[wasm_bindgen]
impl Workbench {
    pub fn trace(&self, index: usize) -> Result<Trace> {
        Ok(Trace { trace: self.session.playground().trace(self.point(index)?)?, chain: None })
    }

    /// Makes the update that `trace` shows.
    #[wasm_bindgen(js_name = learnFrom)]
    pub fn learn_from(&mut self, index: usize) -> Result<()> {
        self.session.learn_from(self.point(index)?)
    }

    fn point(&self, index: usize) -> Result<Point> {
        self.session
            .dataset()
            .point(index)
            .ok_or_else(|| message!("There are no training points. Add some first."))
    }
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(unchecked_return_type = "Passes")]
    pub fn passes(&mut self) -> Result<JsValue> {
        to_js(&self.trace.passes())
    }

    pub fn weights(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        row_of(self.trace.network(), &self.trace.network().parameters, layer, unit)
    }

    pub fn gradients(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        row_of(self.trace.network(), self.trace.gradient(), layer, unit)
    }

    pub fn updated(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        row_of(self.trace.network(), &self.trace.updated, layer, unit)
    }

    #[wasm_bindgen(unchecked_return_type = "Chain")]
    pub fn chain(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "WeightId")] id: &JsValue,
    ) -> Result<JsValue> {
        to_js(self.chain.insert(self.trace.chain(from_js("weight", id)?)?))
    }

    /// Draws the last chain's slice. The labels are the two axis titles, and the two ends of the step.
    #[wasm_bindgen(js_name = paintSlice)]
    pub fn paint_slice(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "[string, string, string, string]")] labels: &JsValue,
        dark: bool,
        scale: f64,
    ) -> Result<()> {
        let Some(chain) = &self.chain else { return Ok(()) };
        show_chart(canvas, &slice_plot(chain, from_js("labels", labels)?, theme(dark)), theme(dark), scale)
            .map(drop)
    }
}
