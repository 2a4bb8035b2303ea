//! The parameters as the last two epochs began, to go back to when a run overflows.

use super::progress::Progress;
use crate::net::{Network, Parameters};

#[derive(Clone)]
pub struct Fallbacks {
    /// Newest first.
    kept: [(Parameters, Progress); 2],
    usable: usize,
}

impl Fallbacks {
    pub fn new(network: &Network) -> Self {
        Self { kept: [(); 2].map(|()| (network.zeros(), Progress::START)), usable: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.usable == 0
    }

    pub fn clear(&mut self) {
        self.usable = 0;
    }

    pub fn push(&mut self, parameters: &Parameters, progress: Progress) {
        self.kept.swap(0, 1);
        self.kept[0].0.copy_from(parameters);
        self.kept[0].1 = progress;
        self.usable = (self.usable + 1).min(2);
    }

    pub fn pop(&mut self) -> Option<(Parameters, Progress)> {
        self.usable = self.usable.checked_sub(1)?;
        self.kept.swap(0, 1);
        Some(self.kept[1].clone())
    }
}
