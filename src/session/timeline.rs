//! Rewind points: the run at past epochs, in bounded memory.

use std::sync::Arc;

use crate::playground::{Checkpoint, Playground};
use crate::settings::{Experiment, Shape, Training};

const MOST_POINTS: usize = 256;
const MOST_BYTES: usize = 32 << 20;

/// The data is no part of one, so rewinding never takes a point away.
pub struct RewindPoint {
    pub run: Checkpoint,
    pub network: Shape,
    pub training: Training,
    /// Training was paused here, so the person may well want this very network back.
    pub paused: bool,
}

#[derive(Clone, Default)]
pub struct Timeline {
    /// Oldest first, and at most one for each epoch.
    pub(crate) points: Vec<Arc<RewindPoint>>,
    pub(crate) halvings: u32,
}

impl Timeline {
    /// Keeps this moment if it is due.
    pub fn offer(&mut self, playground: &Playground) {
        if self.is_due(playground.trainer().progress().epoch) {
            self.keep(playground, false);
        }
    }

    fn is_due(&self, epoch: u32) -> bool {
        epoch.is_multiple_of(1 << self.halvings.min(31))
    }

    /// Keeps this moment, in place of any from its epoch on.
    pub fn keep(&mut self, playground: &Playground, paused: bool) {
        let Experiment { network, training, .. } = playground.experiment().clone();
        let run = playground.checkpoint();
        self.points.retain(|point| point.run.progress.epoch < run.progress.epoch);
        self.points.push(Arc::new(RewindPoint { run, network, training, paused }));
        self.thin_to(MOST_BYTES);
    }

    /// Drops every second point until the rest fit, as the history does. The last stays, and so do the latest pauses.
    pub fn thin_to(&mut self, bytes: usize) {
        let Some(last) = self.points.last().cloned() else { return };
        let capacity = (bytes / last.run.bytes()).clamp(2, MOST_POINTS);
        while self.points.len() > capacity && self.halvings < 32 {
            self.halvings += 1;
            let pauses = self.points.iter().rev().filter(|point| point.paused).take(capacity / 4);
            let spared: Vec<u32> = pauses.chain([&last]).map(|point| point.run.progress.epoch).collect();
            let stays = |epoch: u32| self.is_due(epoch) || spared.contains(&epoch);
            self.points =
                self.points.iter().filter(|point| stays(point.run.progress.epoch)).cloned().collect();
        }
    }

    /// Forgets all that came after `epoch`.
    pub fn truncate(&mut self, epoch: u32) {
        self.points.retain(|point| point.run.progress.epoch <= epoch);
        self.halvings = 0;
    }

    pub fn epochs(&self) -> impl Iterator<Item = u32> {
        self.points.iter().map(|point| point.run.progress.epoch)
    }

    pub fn nearest(&self, epoch: f64) -> Option<Arc<RewindPoint>> {
        self.points
            .iter()
            .min_by_key(|point| (f64::from(point.run.progress.epoch) - epoch).abs() as u64)
            .cloned()
    }

    /// Whether a timeline read from a file is one that [`Self::keep`] could have made.
    pub fn is_sound(&self) -> bool {
        self.points.len() <= MOST_POINTS
            && self.epochs().is_sorted_by(|a, b| a < b)
            && self.points.iter().all(|point| point.run.bytes() > 0)
    }

    pub fn bytes(&self) -> usize {
        self.points.iter().map(|point| point.run.bytes()).sum()
    }
}
