//! The training loop. It can stop after any chunk and resume later with the same result.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::fallback::Fallbacks;
use super::hyperparameters::{Hyperparameters, Stop};
use super::learner::Learner;
use super::optimizer::{Memory, OptimizerKind};
use super::patience::Best;
use super::progress::{Progress, State};
use super::score::{Metrics, Score, Tally};
use crate::data::Split;
use crate::net::{CHUNK, Network, Parameters, Samples};
use crate::random::Stream;

/// All that training changes, at one moment.
#[derive(Clone)]
pub struct Snapshot {
    pub parameters: Parameters,
    pub memory: Memory,
    pub progress: Progress,
    pub best: Option<Best>,
}

#[derive(Clone)]
pub struct Trainer {
    learner: Learner,
    samples: Arc<Split<Samples>>,
    progress: Progress,
    /// This epoch's order of samples, which follows from the seed and the epoch.
    order: Vec<u32>,
    /// The samples of the current batch that are already in the gradient.
    gathered: usize,
    /// The measurement of the current parameters, as far as it has come.
    tallies: Split<Tally>,
    fallbacks: Fallbacks,
    best: Option<Best>,
}

impl Trainer {
    pub fn new(network: Network, hyperparameters: Hyperparameters, samples: Arc<Split<Samples>>) -> Self {
        let mut trainer = Self {
            fallbacks: Fallbacks::new(&network),
            learner: Learner::new(network, hyperparameters),
            samples,
            progress: Progress::START,
            order: Vec::new(),
            gathered: 0,
            tallies: Split::default(),
            best: None,
        };
        trainer.begin_epoch();
        trainer
    }

    /// Trains on one chunk of samples, and returns true if that completed an epoch.
    #[inline]
    pub fn work(&mut self) -> bool {
        if self.progress.judging {
            return self.judge_some();
        }
        let position = self.progress.position;
        let total = self.order.len();
        if position < total {
            if self.fallbacks.is_empty() || position + self.gathered == 0 {
                self.fallbacks.push(&self.learner.network.parameters, self.progress);
            }
            let batch = self.hyperparameters().batch_size.min(total - position);
            let count = (batch - self.gathered).min(CHUNK);
            let rows = &self.order[position + self.gathered..][..count];
            self.learner.pass.load(&self.samples.train, count, |place| rows[place] as usize);
            self.learner.forward(self.progress.steps, self.gathered);
            self.learner.backward(batch);
            self.gathered += count;
            if self.gathered == batch {
                self.step();
                self.progress.position += batch;
            }
        }
        self.progress.position >= total && self.end_epoch()
    }

    /// One real update on the first row of `sample`.
    pub fn learn_from(&mut self, sample: &Samples) {
        self.fallbacks.push(&self.learner.network.parameters, self.progress);
        self.learner = self.backpropagated(sample);
        self.step();
        self.catch_divergence();
    }

    /// A copy of the learner that holds the pass and the gradient of one sample, and has yet to step.
    pub fn backpropagated(&self, sample: &Samples) -> Learner {
        let mut learner = self.learner.clone();
        learner.clear_gradient();
        learner.pass.load(sample, 1, |_| 0);
        learner.forward(self.progress.steps, 0);
        learner.backward(1);
        learner
    }

    #[inline(always)]
    fn step(&mut self) {
        self.learner.step();
        self.progress.steps = self.progress.steps.wrapping_add(1);
        if self.progress.steps.is_multiple_of(128) {
            self.learner.flush_tiny();
        }
        self.gathered = 0;
        // Looking is cheaper than clearing, and a small network does this millions of times a second.
        if self.tallies.train.counted + self.tallies.validation.counted + self.tallies.test.counted > 0 {
            self.tallies = Split::default();
        }
    }

    fn begin_epoch(&mut self) {
        let &Hyperparameters { seed, shuffle, .. } = self.hyperparameters();
        if shuffle || self.order.is_empty() {
            self.order.clear();
            self.order.extend(0..self.samples.train.len() as u32);
        }
        if shuffle {
            self.order.shuffle(&mut Stream::Shuffle.open(seed, self.progress.epoch.into()));
        }
        self.learner.begin_epoch(self.progress.epoch);
    }

    fn end_epoch(&mut self) -> bool {
        if self.catch_divergence() {
            return true;
        }
        self.progress.epoch = self.progress.epoch.saturating_add(1);
        self.progress.position = 0;
        self.begin_epoch();
        if !self.progress.past_stop && self.has_had_its_epochs() {
            self.progress.state = State::Goal;
        } else {
            let Stop { goal, patience, .. } = self.hyperparameters().stop;
            self.progress.judging = !self.progress.past_stop && (goal.is_some() || patience.is_some());
        }
        !self.progress.judging
    }

    fn has_had_its_epochs(&self) -> bool {
        self.hyperparameters().stop.epochs.is_some_and(|last| self.progress.epoch >= last)
    }

    #[inline(never)]
    fn judge_some(&mut self) -> bool {
        let (Stop { goal, patience, .. }, Split { train, validation, .. }) =
            (self.hyperparameters().stop, &mut self.tallies);
        if goal.is_some() && self.learner.count_more(train, &self.samples.train)
            || patience.is_some() && self.learner.count_more(validation, &self.samples.validation)
        {
            return false;
        }
        self.progress.judging = false;
        let hyperparameters = self.hyperparameters();
        if self.tallies.train.score(hyperparameters).is_some_and(|score| score.meets_goal(hyperparameters)) {
            self.progress.state = State::Goal;
        } else if let Some(patience) = patience {
            self.stop_early(patience);
        }
        true
    }

    fn stop_early(&mut self, patience: u32) {
        let Some(score) = self.tallies.validation.score(self.hyperparameters()) else { return };
        let epoch = self.progress.epoch;
        self.best = Best::of(self.best.take(), score.loss, epoch, &self.learner.network.parameters);
        if let Some(best) = self.best.as_ref().filter(|best| epoch.saturating_sub(best.epoch) >= patience) {
            self.learner.network.parameters.copy_from(&best.parameters);
            (self.progress.state, self.tallies) = (State::Goal, Split::default());
        }
    }

    /// Measures one more chunk, and returns the scores once all are counted.
    pub fn measure_some(&mut self) -> Option<Split<Option<Score>>> {
        let Split { train, validation, test } = &mut self.tallies;
        if self.learner.count_more(train, &self.samples.train)
            || self.learner.count_more(validation, &self.samples.validation)
            || self.learner.count_more(test, &self.samples.test)
        {
            return None;
        }
        let scores = self.tallies.map(|tally| tally.score(self.hyperparameters()));
        // Finite weights can still be large enough to overflow the loss.
        let overflowed = scores.train.is_some_and(|score| !score.loss.is_finite());
        (!(overflowed && self.fall_back())).then_some(scores)
    }

    /// The scores on up to `most` samples of each role.
    pub fn estimate(&self, most: usize) -> Split<Option<Score>> {
        self.samples.map(|samples| Score::of(self.network(), self.hyperparameters(), &samples.spread(most)))
    }

    /// How much of the measurement is done, from 0 to 1.
    pub fn measured_share(&self) -> f64 {
        Tally::share_counted(&self.tallies, &self.samples)
    }

    pub fn scores(&mut self) -> Split<Option<Score>> {
        loop {
            if let Some(scores) = self.measure_some() {
                return scores;
            }
        }
    }

    pub fn metrics(&mut self) -> Metrics {
        let scores = self.scores();
        Metrics::new(self.progress, scores, &self.samples, self.hyperparameters())
    }

    /// If a weight has overflowed, goes back to the last finite weights and returns true.
    pub fn catch_divergence(&mut self) -> bool {
        !self.network().parameters.all_finite() && self.fall_back()
    }

    /// Marks the run as diverged, and returns true if there were earlier weights to go back to.
    fn fall_back(&mut self) -> bool {
        let earlier = self.fallbacks.pop();
        let is_possible = earlier.is_some();
        if let Some((parameters, progress)) = earlier {
            self.put_at(Snapshot { parameters, memory: Memory::blank(self.network()), progress, best: None });
        }
        self.progress.state = State::Diverged;
        is_possible
    }

    fn put_at(&mut self, Snapshot { parameters, memory, progress, best }: Snapshot) {
        self.best = best;
        self.learner.network.parameters = parameters;
        self.learner.memory = memory;
        self.learner.clear_gradient();
        self.progress = progress;
        // With points taken away, the epoch may be past its end.
        if progress.position >= self.samples.train.len() {
            self.progress.position = 0;
        }
        self.gathered = 0;
        self.tallies = Split::default();
        self.begin_epoch();
    }

    pub fn resume(&mut self, snapshot: Snapshot) {
        self.fallbacks.clear();
        self.put_at(snapshot);
    }

    pub fn set_parameters(&mut self, parameters: Parameters) {
        let progress = Progress { state: State::Ready, ..self.progress };
        self.resume(Snapshot { parameters, memory: self.memory().clone(), progress, best: None });
    }

    /// Takes over a run whose settings or points have changed.
    pub fn carry_on_from(&mut self, old: &Trainer) {
        self.learner.network.inherit(old.network());
        let (now, before) = (self.hyperparameters(), old.hyperparameters());
        // Rprop reads the rate only as its first step size.
        let same_rule = now.optimizer.kind == before.optimizer.kind
            && (now.optimizer.kind != OptimizerKind::Rprop || now.learning_rates == before.learning_rates);
        let remembers = same_rule && self.network().sizes() == old.network().sizes();
        let is_comparable = now.loss == before.loss
            && self.network().sizes() == old.network().sizes()
            && self.network().activations() == old.network().activations()
            && self.samples.validation == old.samples.validation;
        let past_stop = now.stop == before.stop && (old.progress.past_stop || old.has_had_its_epochs());
        self.resume(Snapshot {
            parameters: self.network().parameters.clone(),
            memory: if remembers { old.memory() } else { self.memory() }.clone(),
            progress: Progress { state: State::Ready, past_stop, ..old.progress },
            // A loss is the best only among those of the same kind, on the same rows.
            best: old.best.clone().filter(|_| is_comparable),
        });
    }

    /// Lets a run that has stopped or diverged go on.
    pub fn train_on(&mut self) {
        self.progress.past_stop |= self.progress.state == State::Goal;
        self.progress.state = State::Ready;
    }

    pub fn network(&self) -> &Network {
        &self.learner.network
    }

    pub fn hyperparameters(&self) -> &Hyperparameters {
        &self.learner.hyperparameters
    }

    pub fn samples(&self) -> &Arc<Split<Samples>> {
        &self.samples
    }

    pub fn best(&self) -> Option<&Best> {
        self.best.as_ref()
    }

    /// Whether the run has ended with the best weights in place.
    pub fn has_stopped_early(&self) -> bool {
        let network = self.network();
        let is_in_place =
            |best: &Best| network.flatten(&best.parameters) == network.flatten(&network.parameters);
        self.progress.state == State::Goal && self.best.as_ref().is_some_and(is_in_place)
    }

    pub fn memory(&self) -> &Memory {
        &self.learner.memory
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The row that the next update begins with.
    pub fn next_row(&self) -> Option<usize> {
        self.order.get(self.progress.position).map(|&row| row as usize)
    }

    /// The epochs done, with the current one's fraction.
    pub fn exact_epoch(&self) -> f64 {
        let fraction = (self.progress.position + self.gathered) as f64 / self.order.len().max(1) as f64;
        f64::from(self.progress.epoch) + fraction.min(1.0)
    }
}
