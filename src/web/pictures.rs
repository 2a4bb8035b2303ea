//! What the page asks about pictures.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js};
use super::canvas::show_picture;
use super::session::JsSession;
use crate::data::pad;
use crate::draw::{Theme, in_ink, in_signs, unit_atlas};
use crate::message::Result;

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    /// A row's pixels, if there is such a picture.
    pub fn picture(&self, row: usize) -> Option<Vec<u8>> {
        self.0.playground().dataset().inputs.pictures().get(row).map(|pixels| pixels.to_vec())
    }

    #[wasm_bindgen(js_name = pictureOfStrokes)]
    pub fn picture_of_strokes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "[number, number][][]")] strokes: &JsValue,
        is_tidied: bool,
    ) -> Result<Vec<u8>> {
        Ok(pad::picture_of(&from_js::<Vec<_>>("strokes", strokes)?, self.image(), is_tidied))
    }

    #[wasm_bindgen(unchecked_return_type = "Recognition | null")]
    pub fn recognise(&self, pixels: &[u8]) -> Result<JsValue> {
        to_js(&self.0.playground().recognise(pixels)?)
    }

    #[wasm_bindgen(js_name = firstActivations)]
    pub fn first_activations(&self, pixels: &[u8]) -> Result<Vec<f32>> {
        self.0.playground().first_activations(pixels)
    }

    pub fn nudged(&self, pixels: &[u8], class: usize, levels: u8) -> Result<Vec<u8>> {
        self.0.playground().nudged(pixels, class, levels)
    }

    #[wasm_bindgen(unchecked_return_type = "Exhibit[]")]
    pub fn gallery(
        &self,
        #[wasm_bindgen(unchecked_param_type = "[truth: number, answer: number] | undefined")] cell: &JsValue,
        most: usize,
    ) -> Result<JsValue> {
        to_js(&self.0.gallery(from_js("cell", cell)?, most))
    }

    #[wasm_bindgen(js_name = paintPixels)]
    pub fn paint_pixels(&self, canvas: &HtmlCanvasElement, pixels: &[u8], dark: bool) -> Result<()> {
        show_picture(canvas, &in_ink(pixels, self.image(), Theme::new(dark)))
    }

    /// Blue is where more ink would make the class likelier.
    #[wasm_bindgen(js_name = paintGradient)]
    pub fn paint_gradient(
        &self,
        canvas: &HtmlCanvasElement,
        pixels: &[u8],
        class: usize,
        dark: bool,
    ) -> Result<()> {
        let downhill = -self.0.playground().gradient_by_pixel(pixels, class)?;
        show_picture(canvas, &in_signs(downhill.view(), self.image(), Theme::new(dark)))
    }

    #[wasm_bindgen(js_name = paintUnits)]
    pub fn paint_units(&self, canvas: &HtmlCanvasElement, columns: usize, dark: bool) -> Result<()> {
        show_picture(
            canvas,
            &unit_atlas(self.0.playground().network(), self.image(), usize::MAX, columns, Theme::new(dark)),
        )
    }

    fn image(&self) -> [usize; 2] {
        self.0.playground().dataset().inputs.image().unwrap_or([1, 1])
    }
}
