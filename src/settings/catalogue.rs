//! Every choice and limit, for the page's menus.

use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::Tsify;

use super::view::Control;
use crate::data::{Feature, Generator, Scaling, Task};
use crate::limits;
use crate::net::{Activation, InitKind};
use crate::train::{ErrorMeasure, OptimizerKind, ScheduleKind};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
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

pub fn catalogue() -> Catalogue {
    Catalogue {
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
        max_megabytes: limits::FILE_MEGABYTES,
    }
}
