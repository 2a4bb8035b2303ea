//! The settings document and its fixed defaults. A setting that is `None` follows from the others, in `automatic`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::view::View;
use crate::data::{Feature, Generator, Pictures, Point, Points, Scaling, Task};
use crate::json::given;
use crate::net::{Activation, Init, Loss};
use crate::train::{ErrorMeasure, Optimizer, Schedule, Stop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Experiment {
    pub seed: u64,
    pub data: Data,
    pub network: Shape,
    pub training: Training,
    pub view: View,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            seed: 1,
            data: Data::default(),
            network: Shape::default(),
            training: Training::default(),
            view: View::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Data {
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// Each is its inputs, and then its class index or targets. `null` is a gap. Give these or a generator.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "(number | null)[][]")]
    pub points: Option<Points>,
    /// How many of a point's last numbers are targets.
    pub targets: usize,
    /// Test points besides those that `testShare` holds back.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "(number | null)[][]")]
    pub test_points: Option<Points>,
    /// The width and height of pictures. The inputs are then pixels from 0 to 255, and are all divided by 255.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[number, number]")]
    pub image: Option<[usize; 2]>,
    /// Pictures as bytes, in place of `points` or besides a generator's. Each is its label and its pixels in base64.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[number, string][]")]
    pub pictures: Option<Pictures>,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[number, string][]")]
    pub test_pictures: Option<Pictures>,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub generator: Option<Generator>,
    /// The built-in set that the points were before they were edited. The default network follows it.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub based_on: Option<Generator>,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    pub noise: f64,
    /// Seeds the generator and the split, if they should not follow the experiment's seed.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub test_share: Option<f64>,
    /// The share of the other rows that is held back for validation.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub validation_share: Option<f64>,
    pub scaling: Scaling,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub features: Option<Vec<Feature>>,
    /// Class names, by index.
    pub classes: Vec<String>,
    /// A name for each number of a point.
    pub columns: Vec<String>,
    /// For each input, `null` if it is a number, or else the names that its index stands for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "(string[] | null)[]")]
    pub categories: Vec<Option<Vec<String>>>,
    /// Which numbers of a point are dates, given as years with a fraction.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dates: Vec<usize>,
    /// The lowest and highest corner of a plane that is drawn on by hand. Scaling is fitted to it,
    /// because the first few clicks say nothing about where the rest will fall.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[[number, number, number], [number, number, number]]")]
    pub frame: Option<[Point; 2]>,
}

impl Default for Data {
    fn default() -> Self {
        Self {
            task: None,
            points: None,
            targets: 1,
            test_points: None,
            image: None,
            pictures: None,
            test_pictures: None,
            generator: None,
            based_on: None,
            count: None,
            noise: 0.0,
            seed: None,
            test_share: None,
            validation_share: None,
            categories: Vec::new(),
            dates: Vec::new(),
            scaling: Scaling::Standard,
            features: None,
            classes: Vec::new(),
            columns: Vec::new(),
            frame: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Shape {
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub hidden: Option<Vec<Hidden>>,
    pub output: Output,
    pub bias: bool,
    /// Read each output as on or off at the midpoint of its targets, which can leave a point undecided.
    pub hard_limiter: bool,
    pub init: Init,
    /// Used in place of `init`, in the order of `getWeights`.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number[]")]
    pub start_weights: Option<Arc<Vec<f32>>>,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            hidden: None,
            output: Output::default(),
            bias: true,
            hard_limiter: false,
            init: Init::default(),
            start_weights: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Hidden {
    pub units: usize,
    pub activation: Activation,
}

impl Default for Hidden {
    fn default() -> Self {
        Self { units: 8, activation: Activation::Tanh }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Output {
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub units: Option<usize>,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub activation: Option<Activation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Training {
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub loss: Option<Loss>,
    pub optimizer: Optimizer,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub learning_rate: Option<f64>,
    /// One per layer, the output's last, in place of `learningRate`.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub layer_rates: Option<Vec<f64>>,
    /// One per layer, the output's last, in place of the optimiser's momentum.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub layer_momenta: Option<Vec<f64>>,
    pub schedule: Schedule,
    /// A size beyond the number of training points means all of them.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub batch_size: Option<usize>,
    pub shuffle: bool,
    /// The biases keep their starting values, as in some textbooks' examples.
    pub hold_biases: bool,
    pub l1: f64,
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub l2: Option<f64>,
    /// The chance that a hidden unit is silenced for a sample.
    pub dropout: f64,
    pub error: ErrorMeasure,
    pub stop: Stop,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            loss: None,
            optimizer: Optimizer::default(),
            learning_rate: None,
            layer_rates: None,
            layer_momenta: None,
            schedule: Schedule::default(),
            batch_size: None,
            shuffle: true,
            hold_biases: false,
            l1: 0.0,
            l2: None,
            dropout: 0.0,
            error: ErrorMeasure::Loss,
            stop: Stop::default(),
        }
    }
}

impl Experiment {
    /// The settings alone, which are small enough to pass around on every edit.
    pub fn without_bulk(&self) -> Self {
        let mut light = self.clone();
        light.data.points = None;
        light.data.test_points = None;
        (light.data.pictures, light.data.test_pictures) = (None, None);
        light.network.start_weights = None;
        light
    }
}
