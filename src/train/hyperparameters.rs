//! The training settings after validation, with every default filled in.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::optimizer::Optimizer;
use super::schedule::Schedule;
use crate::json::given;
use crate::net::{Loss, Readout};

#[derive(Clone, Debug, PartialEq)]
pub struct Hyperparameters {
    pub seed: u64,
    pub loss: Loss,
    pub optimizer: Optimizer,
    /// One per layer.
    pub learning_rates: Vec<f64>,
    /// One per layer.
    pub momenta: Vec<f64>,
    pub schedule: Schedule,
    pub batch_size: usize,
    pub shuffle: bool,
    pub hold_biases: bool,
    pub l1: f64,
    pub l2: f64,
    pub dropout: f64,
    pub error: ErrorMeasure,
    pub stop: Stop,
    /// How outputs are read as classes. Regression has none.
    pub readout: Option<Readout>,
    /// What 1 is in the user's units, for each output.
    pub output_spreads: Vec<f64>,
}

/// When training ends by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Stop {
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub epochs: Option<u32>,
    /// Stop once the training error is below this.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub goal: Option<f64>,
    /// The goal counts only when every training point is also classified correctly.
    pub verify: bool,
    /// Stop after this many epochs without a better validation loss, and put the best weights back.
    #[serde(deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub patience: Option<u32>,
}

/// What the error plot shows and the goal is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum ErrorMeasure {
    Loss,
    /// sqrt(Σe² / samples)
    Rms,
    /// The largest |e| of any output.
    Worst,
}
