//! Going back to finite weights when a run overflows.

use super::Trainer;
use crate::train::{Memory, State};

impl Trainer {
    pub(crate) fn keep_fallback(&mut self) {
        self.fallbacks.swap(0, 1);
        self.fallbacks[0].0.cells_mut().copy_from_slice(self.network.weights.cells());
        self.fallbacks[0].1 = self.progress;
        self.usable_fallbacks = (self.usable_fallbacks + 1).min(2);
    }

    /// If a weight has overflowed, goes back to the last finite weights and returns true.
    pub fn catch_divergence(&mut self) -> bool {
        !self.network.weights.all_finite() && self.fall_back()
    }

    /// Marks the run as diverged, and returns true if there were earlier weights to go back to.
    pub(crate) fn fall_back(&mut self) -> bool {
        let possible = self.usable_fallbacks > 0;
        if possible {
            std::mem::swap(&mut self.network.weights, &mut self.fallbacks[0].0);
            self.progress = self.fallbacks[0].1;
            self.fallbacks.swap(0, 1);
            self.usable_fallbacks -= 1;
            self.memory = Memory::blank(&self.gradient);
            self.restart_batch();
            self.plan_epoch();
        }
        self.progress.state = State::Diverged;
        possible
    }
}
