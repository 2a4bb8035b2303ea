//! Pictures of the open work, and what legends and menus are drawn with.

use super::viewport::JsViewport;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js, until};
use super::canvas::{show_chart, show_picture};
use super::session::JsSession;
use crate::draw::{
    Drawing, Marker, Palette, Rendering, Theme, Viewport, error_plot, fitting_viewport, legend_marker,
    point_layer, thumbnail, tight_viewport, weight_matrix, weight_vector,
};
use crate::job::Job;
use crate::message::Result;

#[wasm_bindgen(js_name = Rendering)]
pub struct JsRendering(pub(super) Rendering);

#[wasm_bindgen(js_class = Rendering)]
impl JsRendering {
    /// Works until the deadline, and says whether the picture is ready.
    pub fn run(&mut self, deadline: f64) -> bool {
        self.0.run(&mut until(deadline))
    }

    /// Puts the pixels on the canvas, and returns the rest.
    #[wasm_bindgen(
        unchecked_return_type = "{ lines: Float32Array; centres: [number, number][]; viewport: Viewport }"
    )]
    pub fn paint(&mut self, canvas: &HtmlCanvasElement) -> Result<JsValue> {
        #[derive(Serialize)]
        struct Overlay {
            #[serde(with = "serde_wasm_bindgen::preserve")]
            lines: js_sys::Float32Array,
            centres: Vec<[f64; 2]>,
            viewport: Viewport,
        }

        let Drawing { picture, lines, centres, viewport } = self.0.drawing();
        show_picture(canvas, &picture)?;
        to_js(&Overlay { lines: lines[..].into(), centres, viewport })
    }
}

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    pub fn render(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PictureRequest")] request: &JsValue,
    ) -> Result<JsRendering> {
        Ok(JsRendering(Rendering::new(self.0.playground(), from_js("request", request)?)))
    }

    /// A small picture of what the network answers, over all of its points.
    #[wasm_bindgen(js_name = renderOverview)]
    pub fn render_overview(&self, side: usize, dark: bool) -> JsRendering {
        JsRendering(Rendering::overview(self.0.playground(), side, dark))
    }

    #[wasm_bindgen(js_name = fittingViewport, unchecked_return_type = "Viewport")]
    pub fn fitting_viewport(&self) -> Result<JsValue> {
        to_js(&fitting_viewport(self.0.playground()))
    }

    #[wasm_bindgen(js_name = tightViewport, unchecked_return_type = "Viewport")]
    pub fn tight_viewport(&self) -> Result<JsValue> {
        to_js(&tight_viewport(self.0.playground()))
    }

    #[wasm_bindgen(js_name = weightVector, unchecked_return_type = "[[number, number], [number, number]] | null")]
    pub fn weight_vector(&self, viewport: &JsViewport) -> Result<JsValue> {
        to_js(&weight_vector(self.0.playground(), viewport.read()?))
    }

    #[wasm_bindgen(js_name = paintPoints)]
    pub fn paint_points(
        &self,
        canvas: &HtmlCanvasElement,
        viewport: &JsViewport,
        side: usize,
        dark: bool,
    ) -> Result<()> {
        show_picture(
            canvas,
            &point_layer(self.0.playground(), self.0.mistakes(), viewport.read()?, side, Theme::new(dark)),
        )
    }

    #[wasm_bindgen(js_name = paintMatrix)]
    pub fn paint_matrix(&self, canvas: &HtmlCanvasElement, layer: usize, dark: bool) -> Result<()> {
        show_picture(canvas, &weight_matrix(self.0.playground().network(), layer, Theme::new(dark))?)
    }

    #[wasm_bindgen(js_name = paintErrorPlot, unchecked_return_type = "PlotArea")]
    pub fn paint_error_plot(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "ErrorPlot")] look: &JsValue,
        dark: bool,
        scale: f64,
    ) -> Result<JsValue> {
        show_chart(
            canvas,
            &error_plot(&from_js("look", look)?, &self.0, Theme::new(dark)),
            Theme::new(dark),
            scale,
        )
    }
}

#[wasm_bindgen(unchecked_return_type = "Palette")]
pub fn palette(dark: bool) -> Result<JsValue> {
    to_js(&Palette::of(Theme::new(dark)))
}

#[wasm_bindgen(js_name = paintMarker)]
pub fn paint_marker(
    canvas: &HtmlCanvasElement,
    class: usize,
    test: bool,
    wrong: bool,
    dark: bool,
) -> Result<()> {
    show_picture(canvas, &legend_marker(class, Marker { test, wrong }, Theme::new(dark)))
}

#[wasm_bindgen(js_name = paintThumbnail)]
pub fn paint_thumbnail(
    canvas: &HtmlCanvasElement,
    #[wasm_bindgen(unchecked_param_type = "Generator")] generator: &JsValue,
    dark: bool,
) -> Result<()> {
    show_picture(canvas, &thumbnail(from_js("generator", generator)?, Theme::new(dark))?)
}
