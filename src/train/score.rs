//! Measuring a network on a set of samples, a chunk at a time.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::Plan;
use crate::net::lanes::Lanes;
use crate::net::{CHUNK, Network, Samples, Tape};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum State {
    Ready,
    /// A stop rule was met: the error goal or the epoch count.
    Goal,
    Diverged,
}

/// Errors are in the user's units, and leave out the penalty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Score {
    pub loss: f64,
    pub rms: f64,
    pub worst: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
}

impl Score {
    pub fn error(&self, measure: ErrorMeasure) -> f64 {
        match measure {
            ErrorMeasure::Loss => self.loss,
            ErrorMeasure::Rms => self.rms,
            ErrorMeasure::Worst => self.worst,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Metrics {
    pub epoch: u32,
    pub train_loss: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test_loss: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub train_accuracy: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test_accuracy: Option<f64>,
    pub state: State,
}

/// A measurement in progress.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub counted: usize,
    loss: f64,
    squares: f64,
    worst: f32,
    right: f64,
}

impl Tally {
    /// Counts the next chunk and leaves its forward pass on the tape. Returns false when none is left.
    pub fn count_more(&mut self, network: &Network, plan: &Plan, samples: &Samples, tape: &mut Tape) -> bool {
        let first = self.counted;
        let count = (samples.nrows() - self.counted).min(CHUNK);
        if count == 0 {
            return false;
        }
        tape.load(samples, count, |place| first + place);
        network.forward(tape, None);
        let outputs = &tape.last().outputs;
        let targets = &tape.targets;
        let [mut loss, mut squares, mut worst, mut right] = [Lanes::ZERO; 4];
        for block in 0..targets.blocks() {
            let live = tape.live(block);
            loss += plan.loss.of_block(network.output().activation, tape, block) & live;
            for unit in 0..targets.units() {
                let error = (outputs.cell(unit, block) - targets.cell(unit, block)) & live;
                squares += error * error;
                worst = worst.fast_max(error.abs());
            }
            if let Some(readout) = plan.readout {
                right += readout.classes(outputs, block).simd_eq(readout.classes(targets, block))
                    & live
                    & Lanes::ONE;
            }
        }
        self.counted += count;
        self.loss += f64::from(loss.reduce_add());
        self.squares += f64::from(squares.reduce_add());
        self.worst = worst.to_array().into_iter().fold(self.worst, f32::max);
        self.right += f64::from(right.reduce_add());
        true
    }

    /// The result so far. An empty set has none.
    pub fn score(&self, plan: &Plan) -> Option<Score> {
        let count = self.counted as f64;
        let unit = plan.target_unit;
        (self.counted > 0).then(|| Score {
            loss: self.loss / count * unit * unit,
            rms: (self.squares / count).sqrt() * unit,
            worst: f64::from(self.worst) * unit,
            accuracy: plan.readout.map(|_| self.right / count),
        })
    }
}
