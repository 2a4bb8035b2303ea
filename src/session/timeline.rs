//! Rewinding: copies of the network at past epochs, in bounded memory.

use super::Session;
use crate::message::Result;
use crate::playground::Playground;
use crate::settings::{Shape, Training};
use crate::train::{Progress, Snapshot};

const MOST_MOMENTS: usize = 256;
const MOST_BYTES: usize = 32 << 20;

/// Points are not part of a moment: rewinding never takes one away.
struct Moment {
    snapshot: Snapshot,
    network: Shape,
    training: Training,
}

#[derive(Default)]
pub(super) struct Timeline {
    moments: Vec<Moment>,
    halvings: u32,
    /// The playground is at an earlier moment, and the later ones still exist.
    rewound: bool,
}

impl Timeline {
    /// Keeps this moment if it is due. When full, the timeline drops every second one, as the history does.
    pub fn offer(&mut self, playground: &Playground) {
        let capacity = (MOST_BYTES / (3 * playground.network().parameters.bytes())).clamp(4, MOST_MOMENTS);
        let is_due = |halvings: u32, progress: Progress| progress.epoch.is_multiple_of(1 << halvings.min(31));
        if self.rewound || !is_due(self.halvings, playground.trainer.progress()) {
            return;
        }
        self.keep(playground);
        while self.moments.len() > capacity {
            self.halvings += 1;
            self.moments.retain(|moment| is_due(self.halvings, moment.snapshot.progress));
        }
    }

    fn keep(&mut self, playground: &Playground) {
        let trainer = &playground.trainer;
        let experiment = &playground.experiment;
        self.moments.retain(|moment| moment.snapshot.progress.epoch < trainer.progress().epoch);
        self.moments.push(Moment {
            snapshot: trainer.snapshot(),
            network: experiment.network.clone(),
            training: experiment.training.clone(),
        });
    }
}

impl Session {
    /// The epochs that can be rewound to, the present included.
    pub fn moments(&self) -> Vec<u32> {
        let now = self.playground.trainer.progress().epoch;
        let mut epochs: Vec<u32> =
            self.timeline.moments.iter().map(|moment| moment.snapshot.progress.epoch).collect();
        if !self.timeline.rewound {
            epochs.retain(|&epoch| epoch < now);
            epochs.push(now);
        }
        epochs
    }

    /// Shows the network as it was nearest to `epoch`. The later history stays until training goes on.
    pub fn rewind(&mut self, epoch: f64) -> Result<()> {
        if !self.timeline.rewound {
            self.timeline.keep(&self.playground);
        }
        let distance = |moment: &&Moment| (f64::from(moment.snapshot.progress.epoch) - epoch).abs() as u64;
        let Some(moment) = self.timeline.moments.iter().min_by_key(distance) else { return Ok(()) };
        let mut experiment = self.playground.experiment.clone();
        if (&experiment.network, &experiment.training) != (&moment.network, &moment.training) {
            experiment.network = moment.network.clone();
            experiment.training = moment.training.clone();
            self.playground = self.playground.carried_into(experiment, self.playground.dataset.clone())?;
        }
        self.playground.trainer.resume(moment.snapshot.clone());
        self.timeline.rewound = true;
        self.owes_record = false;
        self.touch();
        Ok(())
    }

    pub(super) fn forget_the_future(&mut self) {
        let epoch = self.playground.trainer.progress().epoch;
        // A file may also have been saved while rewound.
        if std::mem::take(&mut self.timeline.rewound)
            || self.history.records().last().is_some_and(|last| last.epoch > epoch)
        {
            self.history.truncate(epoch);
            self.timeline.moments.retain(|moment| moment.snapshot.progress.epoch <= epoch);
            self.timeline.halvings = 0;
        }
    }
}
