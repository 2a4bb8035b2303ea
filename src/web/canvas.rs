//! Putting pictures and charts on a canvas.

use plotters_canvas::CanvasBackend;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::bridge::to_js;
use crate::draw::{Chart, Picture, Theme};
use crate::message::{Message, Result, message};

fn unavailable() -> Message {
    message!("The browser could not draw on a canvas.")
}

/// Gives the canvas the picture's size and pixels.
pub fn show_picture(canvas: &HtmlCanvasElement, picture: &Picture) -> Result<()> {
    let (width, height) = (picture.width as u32, picture.height as u32);
    if width == 0 || height == 0 {
        return Ok(());
    }
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").ok().flatten().ok_or_else(unavailable)?.unchecked_into();
    let image =
        ImageData::new_with_u8_clamped_array_and_sh(Clamped(picture.pixels.as_flattened()), width, height);
    image.and_then(|image| context.put_image_data(&image, 0.0, 0.0)).map_err(|_| unavailable())
}

/// Returns the chart's `PlotArea`.
pub fn show_chart(canvas: &HtmlCanvasElement, chart: &Chart, theme: Theme, scale: f64) -> Result<JsValue> {
    let backend = CanvasBackend::with_canvas_object(canvas.clone()).ok_or_else(unavailable)?;
    to_js(&chart.draw(backend, theme, scale.clamp(0.25, 16.0)).map_err(|_| unavailable())?)
}
