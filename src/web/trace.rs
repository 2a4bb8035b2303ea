//! The numbers of one update, for the Backprop tab.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js};
use super::canvas::{show_chart, theme};
use super::workbench::Workbench;
use crate::data::Point;
use crate::draw::slice_plot;
use crate::inspect::Chain;
use crate::message::{Result, message};
use crate::net::{Network, WeightId, Weights};
use crate::train::{self};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Passes {
    /// The inputs, and then each layer. The inputs have only outputs.
    stages: Vec<StageNumbers>,
    targets: Vec<f32>,
    loss: f32,
    loss_after: f32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct StageNumbers {
    sums: Vec<f32>,
    outputs: Vec<f32>,
    deltas: Vec<f32>,
    kept: Vec<f32>,
    passed_on: Vec<f32>,
}

#[wasm_bindgen]
pub struct Trace {
    trace: crate::inspect::Trace,
    chain: Option<Chain>,
}

/// One unit's numbers: one for each weight into it, and then one for its bias.
pub fn row_of(network: &Network, numbers: &Weights, layer: usize, unit: usize) -> Result<Vec<f32>> {
    let layer = network.layer_of(WeightId { layer, unit, input: 0 })?;
    let matrix = numbers.matrix(&layer);
    Ok((0..=layer.inputs).map(|input| matrix[[unit, input]]).collect())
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
        let loss_after = self.trace.loss_after();
        let trace = &self.trace;
        let stages = trace.tape().stages.iter().enumerate().map(|(index, stage)| StageNumbers {
            sums: stage.sums.column(0),
            outputs: stage.outputs.column(0),
            deltas: stage.deltas.column(0),
            kept: trace.kept(index),
            passed_on: trace.passed_on(index),
        });
        to_js(&Passes {
            stages: stages.collect(),
            targets: trace.tape().targets.column(0),
            loss: trace.loss,
            loss_after,
        })
    }

    pub fn weights(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        row_of(self.trace.network(), &self.trace.network().weights, layer, unit)
    }

    pub fn gradients(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        row_of(self.trace.network(), &self.trace.gradient, layer, unit)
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
