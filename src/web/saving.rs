//! The open work on its way in and out: saved files, links and exports.

use wasm_bindgen::prelude::*;

use super::bridge::{checked_from_js, text, to_js};
use super::session::JsSession;
use crate::format::{Saved, history_csv, points_csv, remark_on_link};
use crate::message::Result;

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Self> {
        Saved::from_json(&text("saved", saved)?)?.open_session().map(Self)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue) -> Result<Self> {
        Saved::from_link(&text("url", url)?)?.open_session().map(Self)
    }

    #[wasm_bindgen(js_name = remarkOnLink, unchecked_return_type = "Message | null")]
    pub fn remark_on_link(url: &str) -> Result<JsValue> {
        to_js(&remark_on_link(url))
    }

    pub fn save(&self) -> String {
        self.0.saved().to_json()
    }

    #[wasm_bindgen(js_name = saveInParts, unchecked_return_type = "Parted")]
    pub fn save_in_parts(&self, known: Vec<String>) -> Result<JsValue> {
        to_js(&self.0.saved().into_parts(&known))
    }

    #[wasm_bindgen(js_name = takeReplaced)]
    pub fn take_replaced(&mut self) -> Option<Self> {
        self.0.take_replaced().map(Self)
    }

    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(
        &self,
        page_url: &str,
        weights: bool,
        #[wasm_bindgen(unchecked_param_type = "View")] view: &JsValue,
    ) -> Result<String> {
        Ok(self.0.to_link(page_url, weights, checked_from_js("view", view)?))
    }

    #[wasm_bindgen(js_name = pointsCsv)]
    pub fn points_csv(&self) -> String {
        points_csv(self.0.playground().dataset())
    }

    #[wasm_bindgen(js_name = historyCsv)]
    pub fn history_csv(&self) -> String {
        history_csv(self.0.run().history())
    }

    #[wasm_bindgen(js_name = toNumpy)]
    pub fn to_numpy(&self) -> String {
        self.0.playground().to_numpy()
    }

    #[wasm_bindgen(js_name = toNotebook)]
    pub fn to_notebook(&self) -> String {
        self.0.playground().to_notebook()
    }

    #[wasm_bindgen(js_name = toPyTorch)]
    pub fn to_pytorch(&self) -> String {
        self.0.playground().to_pytorch()
    }
}
