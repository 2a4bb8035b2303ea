//! Between the user's units and spots on a picture, which are shares across and down it.

use wasm_bindgen::prelude::*;

use super::bridge::{from_js, to_js};
use crate::draw::{self, Viewport};
use crate::message::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Viewport")]
    pub type JsViewport;
}

impl JsViewport {
    pub fn read(&self) -> Result<Viewport> {
        from_js("viewport", self)
    }
}

#[wasm_bindgen(js_name = spotIn, unchecked_return_type = "[number, number]")]
pub fn spot_in(viewport: &JsViewport, x: f64, y: f64) -> Result<JsValue> {
    to_js(&viewport.read()?.share_of(x, y))
}

#[wasm_bindgen(js_name = positionIn, unchecked_return_type = "[number, number]")]
pub fn position_in(viewport: &JsViewport, across: f64, down: f64) -> Result<JsValue> {
    to_js(&viewport.read()?.position_at(across, down))
}

#[wasm_bindgen(js_name = dragViewport, unchecked_return_type = "Viewport")]
pub fn drag_viewport(
    viewport: &JsViewport,
    #[wasm_bindgen(unchecked_param_type = "[from: [number, number], to: [number, number]]")] spots: &JsValue,
    zoom: f64,
) -> Result<JsValue> {
    let [from, to] = from_js("spots", spots)?;
    to_js(&viewport.read()?.dragged(from, to, zoom))
}

#[wasm_bindgen(js_name = axisTicks, unchecked_return_type = "Tick[]")]
pub fn axis_ticks(low: f64, high: f64, most: usize) -> Result<JsValue> {
    to_js(&draw::ticks(low, high, most.min(50)))
}
