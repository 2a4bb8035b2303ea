//! Scoring the current weights, on the training points and then on the test points.

use super::{Split, Trainer};
use crate::train::{Metrics, Score};

impl Trainer {
    /// Measures one more chunk, and returns the scores once all are counted.
    pub fn measure_some(&mut self) -> Option<Split<Option<Score>>> {
        let network = &self.network;
        let plan = &self.plan;
        let Split { train, test } = &mut self.tallies;
        if train.count_more(network, plan, &self.samples.train, &mut self.tape)
            || test.count_more(network, plan, &self.samples.test, &mut self.tape)
        {
            return None;
        }
        let scores = Split { train: train.score(plan), test: test.score(plan) };
        // Finite weights can still be large enough to overflow the loss.
        let overflowed = scores.train.is_some_and(|score| !score.loss.is_finite());
        (!(overflowed && self.fall_back())).then_some(scores)
    }

    pub fn scores(&mut self) -> Split<Option<Score>> {
        loop {
            if let Some(scores) = self.measure_some() {
                return scores;
            }
        }
    }

    pub fn measure(&mut self) -> Metrics {
        let Split { train, test } = self.scores();
        Metrics {
            epoch: self.progress.epoch,
            train_loss: train.map_or(0.0, |score| score.loss),
            test_loss: test.map(|score| score.loss),
            train_accuracy: train.and_then(|score| score.accuracy),
            test_accuracy: test.and_then(|score| score.accuracy),
            state: self.progress.state,
        }
    }
}
