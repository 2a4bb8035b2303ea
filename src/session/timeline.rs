//! Rewind points: the run at past epochs, in bounded memory.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::playground::{Checkpoint, Playground};
use crate::settings::{Experiment, Shape, Training};

const MOST_POINTS: usize = 256;
const MOST_BYTES: usize = 32 << 20;

/// The data is no part of one, so rewinding never takes a point away.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RewindPoint {
    pub run: Checkpoint,
    pub network: Shape,
    pub training: Training,
}

#[derive(Clone, Default)]
pub struct Timeline {
    /// Oldest first, and at most one for each epoch.
    points: Vec<Arc<RewindPoint>>,
    halvings: u32,
}

impl Timeline {
    /// Keeps this moment if it is due. When full, the timeline drops every second one, as the history does.
    pub fn offer(&mut self, playground: &Playground) {
        let is_due = |halvings: u32, epoch: u32| epoch.is_multiple_of(1 << halvings.min(31));
        if !is_due(self.halvings, playground.trainer().progress().epoch) {
            return;
        }
        self.keep(playground);
        let capacity = (MOST_BYTES / self.points[0].run.bytes()).clamp(4, MOST_POINTS);
        while self.points.len() > capacity {
            self.halvings += 1;
            self.points.retain(|point| is_due(self.halvings, point.run.progress.epoch));
        }
    }

    /// Keeps this moment, in place of any from its epoch on.
    pub fn keep(&mut self, playground: &Playground) {
        let Experiment { network, training, .. } = playground.experiment().clone();
        let run = playground.checkpoint();
        self.points.retain(|point| point.run.progress.epoch < run.progress.epoch);
        self.points.push(Arc::new(RewindPoint { run, network, training }));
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

    pub fn bytes(&self) -> usize {
        self.points.iter().map(|point| point.run.bytes()).sum()
    }
}
