//! The loss landscape.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js, until};
use super::canvas::show_picture;
use super::session::JsSession;
use crate::draw::{Landscape, Theme};
use crate::job::Job;
use crate::message::Result;

#[wasm_bindgen(js_name = Landscape)]
pub struct JsLandscape(Landscape);

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    pub fn landscape(
        &self,
        #[wasm_bindgen(unchecked_param_type = "LandscapeRequest")] request: &JsValue,
    ) -> Result<Option<JsLandscape>> {
        Ok(Landscape::new(self.0.run(), from_js("request", request)?)?.map(JsLandscape))
    }
}

#[wasm_bindgen(js_class = Landscape)]
impl JsLandscape {
    /// Works until the deadline, and says whether the survey is done.
    pub fn run(&mut self, deadline: f64) -> bool {
        self.0.run(&mut until(deadline))
    }

    #[wasm_bindgen(unchecked_return_type = "LandscapeLegend")]
    pub fn legend(&self) -> Result<JsValue> {
        to_js(&self.0.legend())
    }

    /// Puts a pixel for each height on the canvas, and returns the contours.
    pub fn paint(&self, canvas: &HtmlCanvasElement, dark: bool) -> Result<Vec<f32>> {
        let relief = self.0.relief();
        show_picture(canvas, &relief.picture(Theme::new(dark)))?;
        Ok(relief.contours())
    }

    pub fn facets(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Camera")] camera: &JsValue,
        dark: bool,
    ) -> Result<Vec<f32>> {
        Ok(self.0.relief().facets(from_js("camera", camera)?, Theme::new(dark)))
    }

    #[wasm_bindgen(unchecked_return_type = "Routes | null")]
    pub fn routes(
        &mut self,
        session: &JsSession,
        #[wasm_bindgen(unchecked_param_type = "Camera | undefined")] camera: &JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.routes(session.0.run(), from_js("camera", camera)?))
    }
}
