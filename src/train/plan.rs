//! The training settings after validation, with every default filled in.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{ErrorMeasure, Optimizer, Schedule, Score};
use crate::json::given;
use crate::net::{Loss, Readout};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub seed: u64,
    pub loss: Loss,
    pub optimizer: Optimizer,
    /// One per layer.
    pub rates: Vec<f64>,
    /// One per layer.
    pub momenta: Vec<f64>,
    pub schedule: Schedule,
    pub batch_size: usize,
    pub shuffle: bool,
    pub l1: f64,
    pub l2: f64,
    pub dropout: f64,
    pub error: ErrorMeasure,
    pub stop: Stop,
    /// How outputs are read as classes. Regression has none.
    pub readout: Option<Readout>,
    /// What one unit of output is in the user's units.
    pub target_unit: f64,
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
}

impl Plan {
    pub fn goal_is_met(&self, train: &Score) -> bool {
        let verified = !self.stop.verify || train.accuracy.is_none_or(|accuracy| accuracy == 1.0);
        verified && self.stop.goal.is_some_and(|goal| train.error(self.error) < goal)
    }
}
