//! Measuring a network on a set of samples, a chunk at a time.

use ndarray::s;
use serde::Serialize;
use tsify::Tsify;

use super::hyperparameters::{ErrorMeasure, Hyperparameters};
use super::progress::{Progress, State};
use crate::data::Split;
use crate::net::fast::Lanes;
use crate::net::{CHUNK, Dropout, Loss, Network, Pass, Samples, forward};
use crate::statistics::spread_of;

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
    /// All at once. An empty set has none.
    pub fn of(network: &Network, hyperparameters: &Hyperparameters, samples: &Samples) -> Option<Self> {
        let (mut tally, mut pass) = (Tally::default(), Pass::new(network));
        while tally.count_more(network, hyperparameters, samples, &mut pass) {}
        tally.score(hyperparameters)
    }

    pub fn meets_goal(&self, hyperparameters: &Hyperparameters) -> bool {
        let Hyperparameters { stop, error, .. } = hyperparameters;
        let verified = !stop.verify || self.accuracy.is_none_or(|accuracy| accuracy == 1.0);
        verified && stop.goal.is_some_and(|goal| self.error(*error) < goal)
    }

    /// The share of the targets' variance that the outputs explain, if they vary. `samples` are those that were scored.
    pub fn r_squared(&self, samples: &Samples, hyperparameters: &Hyperparameters) -> Option<f64> {
        let spreads = &hyperparameters.output_spreads;

        let variances =
            (0..spreads.len()).map(|output| spread_of(samples.targets.slice(s![.., output..=output])).1);
        let varying = variances.zip(spreads).filter(|(variance, _)| *variance > 1e-12);
        let variance: f64 = varying.map(|(variance, spread)| variance * spread * spread).sum();
        (variance > 0.0).then(|| 1.0 - self.rms.powi(2) / variance)
    }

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validation_loss: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validation_accuracy: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub train_r2: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test_r2: Option<f64>,
    pub state: State,
}

impl Metrics {
    pub fn new(
        progress: Progress,
        Split { train, validation, test }: Split<Option<Score>>,
        samples: &Split<Samples>,
        hyperparameters: &Hyperparameters,
    ) -> Self {
        let r_squared = |score: Option<Score>, samples| {
            score.filter(|score| score.accuracy.is_none())?.r_squared(samples, hyperparameters)
        };
        Self {
            validation_loss: validation.map(|score| score.loss),
            validation_accuracy: validation.and_then(|score| score.accuracy),
            train_r2: r_squared(train, &samples.train),
            test_r2: r_squared(test, &samples.test),
            epoch: progress.epoch,
            train_loss: train.map_or(0.0, |score| score.loss),
            test_loss: test.map(|score| score.loss),
            train_accuracy: train.and_then(|score| score.accuracy),
            test_accuracy: test.and_then(|score| score.accuracy),
            state: progress.state,
        }
    }
}

/// A measurement in progress.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub counted: usize,
    loss: f64,
    squares: f64,
    worst: f64,
    right: f64,
}

impl Tally {
    /// Counts the next chunk and leaves its numbers in the pass. Returns false when none is left.
    pub fn count_more(
        &mut self,
        network: &Network,
        hyperparameters: &Hyperparameters,
        samples: &Samples,
        pass: &mut Pass,
    ) -> bool {
        let first = self.counted;
        let count = (samples.len() - self.counted).min(CHUNK);
        if count == 0 {
            return false;
        }
        pass.load(samples, count, |place| first + place);
        forward(network, pass, &mut Dropout::off());
        let outputs = pass.outputs();
        let targets = &pass.t;
        let blocks = 0..targets.blocks();
        let mut squares = 0.0;
        for (unit, spread) in hyperparameters.output_spreads.iter().enumerate() {
            let (mut sum, mut worst) = (Lanes::ZERO, Lanes::ZERO);
            for block in blocks.clone() {
                let error = (outputs.block(unit, block) - targets.block(unit, block)) & targets.live(block);
                sum += error * error;
                worst = worst.fast_max(error.abs());
            }
            squares += f64::from(sum.reduce_add()) * spread * spread;
            self.worst = worst
                .to_array()
                .into_iter()
                .fold(self.worst, |worst, error| worst.max(f64::from(error) * spread));
        }
        let total = |of_block: &dyn Fn(usize) -> Lanes| {
            f64::from(
                blocks.clone().map(|block| of_block(block) & targets.live(block)).sum::<Lanes>().reduce_add(),
            )
        };
        let (loss, output) = (hyperparameters.loss, network.output());
        // Training follows the loss on scaled targets, but it is reported in each target's own units.
        self.loss += match loss {
            Loss::CrossEntropy => total(&|block| loss.of_block(output.activation, pass, block)),
            Loss::Mse | Loss::HalfSse => squares * f64::from(loss.factor(output.activation, output.units)),
        };
        if let Some(readout) = hyperparameters.readout {
            self.right += total(&|block| {
                readout.classes(outputs, block).simd_eq(readout.classes(targets, block)) & Lanes::ONE
            });
        }
        self.squares += squares;
        self.counted += count;
        true
    }

    /// From 0 to 1.
    pub fn share_counted(tallies: &Split<Self>, samples: &Split<Samples>) -> f64 {
        let total = samples.train.len() + samples.validation.len() + samples.test.len();
        (tallies.train.counted + tallies.validation.counted + tallies.test.counted) as f64
            / total.max(1) as f64
    }

    /// The result so far. An empty set has none.
    pub fn score(&self, hyperparameters: &Hyperparameters) -> Option<Score> {
        let count = self.counted as f64;
        (self.counted > 0).then(|| Score {
            loss: self.loss / count,
            rms: (self.squares / count).sqrt(),
            worst: self.worst,
            accuracy: hyperparameters.readout.map(|_| self.right / count),
        })
    }
}
