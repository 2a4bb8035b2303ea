//! Picking a run up again: from a saved moment, under new settings, or past a stop.

use super::{Progress, Trainer};
use crate::net::Weights;
use crate::train::{Memory, OptimizerKind, State};

impl Trainer {
    /// Puts the run at a saved moment.
    pub fn resume(&mut self, weights: Weights, memory: Memory, progress: Progress) {
        self.network.weights = weights;
        self.memory = memory;
        self.progress = progress;
        self.usable_fallbacks = 0;
        // With points taken away, the epoch may be past its end.
        if progress.position >= self.samples.train.nrows() {
            self.progress.position = 0;
        }
        self.restart_batch();
        self.plan_epoch();
    }

    /// Takes over a run whose settings or points have changed. This network already has its weights.
    pub fn carry_on_from(&mut self, old: &Trainer) {
        let kind = self.plan.optimizer.kind;
        // Rprop reads the rate only as its first step size.
        let same_rule = kind == old.plan.optimizer.kind
            && (kind != OptimizerKind::Rprop || self.plan.rates == old.plan.rates);
        let remembers = same_rule && self.network.sizes() == old.network.sizes();
        let memory = if remembers { old.memory.clone() } else { self.memory.clone() };
        let past_stop = self.plan.stop == old.plan.stop && (old.progress.past_stop || old.stopped_by_count());
        self.resume(
            self.network.weights.clone(),
            memory,
            Progress { state: State::Ready, past_stop, ..old.progress },
        );
    }

    fn stopped_by_count(&self) -> bool {
        self.plan.stop.epochs.is_some_and(|last| self.progress.epoch >= last)
    }

    pub fn set_weights(&mut self, weights: Weights) {
        self.resume(weights, self.memory.clone(), Progress { state: State::Ready, ..self.progress });
    }

    /// Lets a run that has stopped or diverged go on.
    pub fn train_on(&mut self) {
        self.progress.past_stop |= self.progress.state == State::Goal;
        self.progress.state = State::Ready;
    }
}
