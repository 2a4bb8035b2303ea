//! The training loop. It can stop after any chunk and resume later with the same result.

mod divergence;
mod measuring;
mod resuming;

use std::sync::Arc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::optimizer::Pace;
use super::penalty::Penalty;
use super::score::Tally;
use super::{Memory, Plan, State};
use crate::net::{CHUNK, Dropout, Network, Samples, Tape, Weights};
use crate::random::Stream;

/// One of a thing for the training points, and one for the test points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Split<T> {
    pub train: T,
    pub test: T,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Progress {
    pub epoch: u32,
    /// The samples of this epoch that finished batches have covered.
    pub position: usize,
    /// Updates so far, wrapping round.
    pub steps: u32,
    pub state: State,
    /// The epoch is over, but has not yet been held against the goal.
    pub judging: bool,
    /// The user chose to train on after a stop rule was met.
    pub past_stop: bool,
}

impl Progress {
    pub const START: Self =
        Self { epoch: 0, position: 0, steps: 0, state: State::Ready, judging: false, past_stop: false };

    pub fn is_at_start(&self) -> bool {
        self.epoch == 0 && self.steps == 0
    }
}

#[derive(Clone)]
pub struct Trainer {
    pub(crate) network: Network,
    pub(crate) plan: Plan,
    pub(crate) samples: Arc<Split<Samples>>,
    pub(crate) tape: Tape,
    pub(crate) gradient: Weights,
    memory: Memory,
    progress: Progress,
    penalty: Option<Penalty>,
    /// This epoch's order of samples and learning rates. Both follow from the seed and the epoch.
    order: Vec<u32>,
    pub(crate) paces: Vec<Pace>,
    /// The samples of the current batch that are already in `gradient`.
    gathered: usize,
    tallies: Split<Tally>,
    /// The weights as the last two epochs began, newest first, and how many of them are usable.
    fallbacks: [(Weights, Progress); 2],
    usable_fallbacks: usize,
}

impl Trainer {
    /// Does a small piece of work, and returns true if it completed an epoch.
    #[inline]
    pub fn work(&mut self) -> bool {
        if self.progress.judging {
            return self.judge_some();
        }
        let position = self.progress.position;
        let total = self.order.len();
        if position < total {
            if self.usable_fallbacks == 0 || position + self.gathered == 0 {
                self.keep_fallback();
            }
            let batch = self.plan.batch_size.min(total - position);
            let first = position + self.gathered;
            let count = (batch - self.gathered).min(CHUNK);
            let rows = &self.order[first..first + count];
            self.tape.load(&self.samples.train, count, |place| rows[place] as usize);
            self.add_gradient(batch);
            self.gathered += count;
            if self.gathered == batch {
                self.update();
                self.progress.position += batch;
            }
        }
        self.progress.position >= total && self.end_epoch()
    }

    /// Backpropagates the samples on the tape, as part of a batch of this size.
    #[inline(never)]
    pub(crate) fn add_gradient(&mut self, batch: usize) {
        let mut dropout = self.dropout();
        self.network.forward(&mut self.tape, dropout.as_mut());
        self.network.backward(
            &mut self.tape,
            self.plan.loss,
            1.0 / batch as f32,
            dropout.as_ref(),
            &mut self.gradient,
        );
    }

    #[inline(always)]
    pub(crate) fn dropout(&self) -> Option<Dropout> {
        if self.plan.dropout == 0.0 {
            return None;
        }
        let turn = u64::from(self.progress.steps) << 32 | self.gathered as u64;
        Some(Dropout { rate: self.plan.dropout as f32, random: Stream::Dropout.open(self.plan.seed, turn) })
    }

    /// Moves the weights against the gradient.
    #[inline(never)]
    pub(crate) fn update(&mut self) {
        let weights = &mut self.network.weights;
        if let Some(penalty) = &mut self.penalty {
            penalty.before_step(weights, &mut self.gradient);
        }
        self.memory.count_step();
        for pace in &self.paces {
            self.plan.optimizer.step(pace, weights, &mut self.gradient, &mut self.memory);
        }
        if let Some(penalty) = &self.penalty {
            penalty.after_step(weights);
        }
        self.progress.steps = self.progress.steps.wrapping_add(1);
        if self.progress.steps.is_multiple_of(128) {
            [weights, &mut self.memory.first, &mut self.memory.second]
                .into_iter()
                .for_each(Weights::flush_tiny);
        }
        self.gathered = 0;
        self.tallies = Split::default();
    }

    fn end_epoch(&mut self) -> bool {
        if self.catch_divergence() {
            return true;
        }
        let Progress { epoch, past_stop, .. } = self.progress;
        self.progress.epoch = epoch.saturating_add(1);
        self.progress.position = 0;
        self.plan_epoch();
        if !past_stop && self.plan.stop.epochs.is_some_and(|last| self.progress.epoch >= last) {
            self.progress.state = State::Goal;
        } else {
            self.progress.judging = !past_stop && self.plan.stop.goal.is_some();
        }
        !self.progress.judging
    }

    fn judge_some(&mut self) -> bool {
        if self.tallies.train.count_more(&self.network, &self.plan, &self.samples.train, &mut self.tape) {
            return false;
        }
        self.progress.judging = false;
        if self.tallies.train.score(&self.plan).is_some_and(|score| self.plan.goal_is_met(&score)) {
            self.progress.state = State::Goal;
        }
        true
    }

    fn plan_epoch(&mut self) {
        let (plan, epoch) = (&self.plan, self.progress.epoch);
        if plan.shuffle || self.order.is_empty() {
            self.order.clear();
            self.order.extend(0..self.samples.train.nrows() as u32);
        }
        if plan.shuffle {
            self.order.shuffle(&mut Stream::Shuffle.open(plan.seed, epoch.into()));
        }
        let share = plan.schedule.share(epoch);
        self.paces.clear();
        for (index, layer) in self.network.layers().iter().enumerate() {
            let rate = (share * plan.rates[index]) as f32;
            let momentum = plan.momenta[index] as f32;
            match self.paces.last_mut() {
                Some(last) if (last.rate, last.momentum) == (rate, momentum) => {
                    last.span.end = layer.span().end
                }
                _ => self.paces.push(Pace { span: layer.span(), rate, momentum }),
            }
        }
    }

    fn restart_batch(&mut self) {
        self.gradient = self.gradient.zeroed();
        self.gathered = 0;
        self.tallies = Split::default();
    }

    pub fn new(network: Network, plan: Plan, samples: Arc<Split<Samples>>) -> Self {
        let blank = || network.weights.zeroed();
        let mut trainer = Self {
            tape: Tape::new(&network),
            gradient: blank(),
            memory: Memory::blank(&network.weights),
            progress: Progress::START,
            penalty: Penalty::new(&network, plan.l1 as f32, plan.l2 as f32),
            order: Vec::new(),
            paces: Vec::new(),
            gathered: 0,
            tallies: Split::default(),
            fallbacks: [(blank(), Progress::START), (blank(), Progress::START)],
            usable_fallbacks: 0,
            network,
            plan,
            samples,
        };
        trainer.plan_epoch();
        trainer
    }

    /// Loads one sample as a batch of its own, dropping any half-gathered batch.
    pub(crate) fn load_alone(&mut self, sample: &Samples) {
        self.restart_batch();
        self.tape.load(sample, 1, |_| 0);
    }

    /// One real update on the first row of `sample`.
    pub fn learn_from(&mut self, sample: &Samples) {
        self.keep_fallback();
        self.load_alone(sample);
        self.add_gradient(1);
        self.update();
        self.catch_divergence();
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn samples(&self) -> &Arc<Split<Samples>> {
        &self.samples
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The epochs done, with the current one's fraction.
    pub fn exact_epoch(&self) -> f64 {
        let fraction = (self.progress.position + self.gathered) as f64 / self.order.len().max(1) as f64;
        f64::from(self.progress.epoch) + fraction.min(1.0)
    }
}
