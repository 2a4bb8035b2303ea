//! What the page needs to know that belongs to no one run: choices, limits, colours and markers.

use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js};
use super::canvas::{show_picture, theme};
use super::exposure::paint_of;
use crate::data::{Feature, Generator, Scaling, Task};
use crate::draw::{Color, Marker, Paint, Picture, Stamps, Viewport};
use crate::limits;
use crate::message::Result;
use crate::net::{Activation, InitKind};
use crate::settings::{Control, Data, Dataset};
use crate::train::{ErrorMeasure, OptimizerKind, ScheduleKind};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    generators: Vec<GeneratorEntry>,
    features: Vec<Feature>,
    curve_features: Vec<Feature>,
    scalings: Vec<Scaling>,
    activations: Vec<Activation>,
    hidden_activations: Vec<Activation>,
    inits: Vec<InitKind>,
    scaled_inits: Vec<InitKind>,
    searching_inits: Vec<InitKind>,
    optimizers: Vec<OptimizerKind>,
    schedules: Vec<ScheduleKind>,
    error_measures: Vec<ErrorMeasure>,
    controls: Vec<Control>,
    max_points: usize,
    max_classes: usize,
    max_layers: usize,
    max_units: usize,
    max_megabytes: usize,
}

#[derive(Serialize, Tsify)]
struct GeneratorEntry {
    name: Generator,
    task: Task,
    fixed: bool,
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> Result<JsValue> {
    to_js(&Catalogue {
        generators: Generator::iter()
            .map(|name| GeneratorEntry { name, task: name.task(), fixed: name.is_fixed() })
            .collect(),
        features: Feature::iter().collect(),
        curve_features: Feature::iter().filter(|&feature| feature.suits(Task::Curve)).collect(),
        scalings: Scaling::iter().collect(),
        activations: Activation::iter().collect(),
        hidden_activations: Activation::iter().filter(|choice| choice.suits_hidden_layer()).collect(),
        inits: InitKind::iter().collect(),
        scaled_inits: InitKind::iter().filter(|choice| choice.uses_scale()).collect(),
        searching_inits: InitKind::iter().filter(|choice| choice.uses_tries()).collect(),
        optimizers: OptimizerKind::iter().collect(),
        schedules: ScheduleKind::iter().collect(),
        error_measures: ErrorMeasure::iter().collect(),
        controls: Control::iter().collect(),
        max_points: limits::POINTS,
        max_classes: limits::CLASSES,
        max_layers: limits::HIDDEN_LAYERS,
        max_units: limits::UNITS,
        max_megabytes: limits::MEGABYTES,
    })
}

/// CSS colours.
#[derive(Serialize, Tsify)]
struct Palette {
    paper: String,
    ink: String,
    muted: String,
    rule: String,
    accent: String,
    negative: String,
    positive: String,
    series: Vec<String>,
}

#[wasm_bindgen(unchecked_return_type = "Palette")]
pub fn palette(dark: bool) -> Result<JsValue> {
    let theme = theme(dark);
    let css = |[red, green, blue]: Color| format!("rgb({red} {green} {blue})");
    to_js(&Palette {
        paper: css(theme.paper()),
        ink: css(theme.ink()),
        muted: css(theme.muted()),
        rule: css(theme.rule()),
        accent: css(theme.accent()),
        negative: css(theme.class(0)),
        positive: css(theme.class(1)),
        series: (0..8).map(|index| css(theme.series(index))).collect(),
    })
}

/// A class's marker as the plane draws it, for legends.
#[wasm_bindgen(js_name = paintMarker)]
pub fn paint_marker(
    canvas: &HtmlCanvasElement,
    class: usize,
    test: bool,
    wrong: bool,
    dark: bool,
) -> Result<()> {
    let mut picture = Picture::blank(55, 55);
    picture.stamp(
        Stamps::new(theme(dark), Paint::Class, 14.0).stamp(class as f64, Marker { test, wrong }),
        27,
        27,
    );
    show_picture(canvas, &picture)
}

/// A built-in data set's real points.
#[wasm_bindgen(js_name = paintThumbnail)]
pub fn paint_thumbnail(
    canvas: &HtmlCanvasElement,
    #[wasm_bindgen(unchecked_param_type = "Generator")] generator: &JsValue,
    dark: bool,
) -> Result<()> {
    let dataset =
        Dataset::new(&Data { generator: Some(from_js("generator", generator)?), ..Data::default() }, 1)?;
    let viewport = Viewport::around(dataset.bounds(None), if dataset.len() < 9 { 0.4 } else { 0.08 });
    let few = dataset.len() < 9;
    let radius = if few { 13.0 } else { (42.0 / (dataset.len() as f32).sqrt()).min(3.6) };
    let mut picture = Picture::blank(96, 96);
    let mut stamps = Stamps::new(theme(dark), paint_of(&dataset, None), radius).without_outlines();
    dataset.points().for_each(|&point| stamps.draw(&mut picture, viewport, point, Marker::default()));
    show_picture(canvas, &picture)
}
