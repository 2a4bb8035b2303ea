//! How the page looks. Nothing here touches training.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use crate::data::Feature;
use crate::json::given;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct View {
    pub hide_test_points: bool,
    pub hard_colors: bool,
    pub log_error: bool,
    /// The compact layout for an iframe.
    pub embed: bool,
    pub hide: Vec<Control>,
    pub hide_features: Vec<Feature>,
    /// The view that it opens on.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    /// What the Backprop view works through in place of a point, as long as it fits the network.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
    /// What the plane shows of data with more than two columns.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub axes: Option<Axes>,
    /// The test points and their score stay out of sight until they are asked for.
    pub seal_test: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Axes {
    /// The other columns are held at this row's values, or else at typical ones.
    Columns {
        across: usize,
        up: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        row: Option<usize>,
    },
    /// The two main components of the scaled inputs.
    Components,
    /// The same of the last hidden layer's activations.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Data,
    Network,
    Backprop,
    Landscape,
    Layers,
    Compare,
    Results,
}

/// One sample as the network sees it, after any scaling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub inputs: Vec<f64>,
    pub targets: Vec<f64>,
}

/// The parts of the page that a link can hide.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, Display, EnumIter,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Control {
    Train,
    Step,
    Reset,
    Speed,
    Lessons,
    Dataset,
    /// Part of `Dataset`.
    Task,
    Noise,
    TestShare,
    Drawing,
    /// The plane's options, of which the next two are parts.
    Colors,
    TestPoints,
    HardColors,
    Features,
    Layers,
    Units,
    Activation,
    Output,
    Init,
    Scaling,
    Optimizer,
    LearningRate,
    BatchSize,
    Loss,
    Regularization,
    Schedule,
    Stop,
    BackpropTab,
    LandscapeTab,
    /// The Layers view.
    HiddenTab,
    CompareTab,
    ResultsTab,
}
