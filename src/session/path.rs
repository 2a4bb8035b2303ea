//! The weights that a run has passed through, for the landscape.

use std::sync::Arc;

use crate::playground::Playground;

/// Every update is kept at first. Later the gaps grow, each to this fraction of the updates before it.
const DENSITY: u32 = 96;
const MOST_NUMBERS: usize = 4 << 20;

#[derive(Clone, Default)]
pub struct Path {
    /// Each with the number of updates that led to it.
    stops: Vec<(u32, Arc<[f32]>)>,
    due: u32,
    halvings: u32,
}

impl Path {
    /// Keeps the weights as they are, if that is due.
    #[inline]
    pub fn offer(&mut self, playground: &Playground) {
        if playground.trainer().progress().steps >= self.due {
            self.keep(playground);
        }
    }

    fn keep(&mut self, playground: &Playground) {
        let (steps, weights) = (playground.trainer().progress().steps, playground.weights());
        if self.stops.len() > 2 && self.stops.len() * weights.len() > MOST_NUMBERS {
            self.stops = self.stops.iter().step_by(2).cloned().collect();
            self.halvings += 1;
        }
        self.stops.push((steps, weights.into()));
        self.due = steps.saturating_add(1 + steps / (DENSITY >> self.halvings.min(6)));
    }

    /// Forgets this update and all after it.
    pub fn truncate(&mut self, steps: u32) {
        self.stops.retain(|stop| stop.0 < steps);
        self.due = self.due.min(steps);
    }

    /// Oldest first.
    pub fn stops(&self) -> impl Iterator<Item = (u32, &[f32])> {
        self.stops.iter().map(|(steps, weights)| (*steps, &**weights))
    }

    pub fn bytes(&self) -> usize {
        self.stops().map(|(_, weights)| size_of_val(weights)).sum()
    }
}
