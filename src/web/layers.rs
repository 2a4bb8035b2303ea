//! The numbers behind the Layers view.

use wasm_bindgen::prelude::*;

use super::bridge::{from_js, to_js};
use super::session::JsSession;
use crate::message::Result;

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    #[wasm_bindgen(js_name = layerSpreads, unchecked_return_type = "LayerSpread[]")]
    pub fn layer_spreads(&self) -> Result<JsValue> {
        to_js(&self.0.playground().layer_spreads())
    }

    #[wasm_bindgen(js_name = mostTellingUnits, unchecked_return_type = "[number, number]")]
    pub fn most_telling_units(&self, layer: usize) -> Result<JsValue> {
        to_js(&self.0.playground().most_telling_units(layer))
    }
}

#[wasm_bindgen(js_name = activationGraph, unchecked_return_type = "[number, number, number][]")]
pub fn activation_graph(
    #[wasm_bindgen(unchecked_param_type = "Activation")] activation: &JsValue,
) -> Result<JsValue> {
    to_js(&crate::inspect::activation_graph(from_js("activation", activation)?))
}
