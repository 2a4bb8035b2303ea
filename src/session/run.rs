//! A playground with its past: the error at each epoch, and the points that it can be rewound to.

use super::timeline::Timeline;
use crate::job::{Job, chunks_per_step};
use crate::message::Result;
use crate::net::CHUNK;
use crate::playground::{Checkpoint, Playground};
use crate::settings::Experiment;
use crate::train::{EpochRecord, History, Progress, Score, State};

#[derive(Clone)]
pub struct Run {
    pub(super) playground: Playground,
    pub(super) history: History,
    pub(crate) timeline: Timeline,
    /// The current epoch's error has yet to be measured for the history.
    needs_measuring: bool,
}

/// A run that has been put aside, in a fraction of the memory.
#[derive(Clone)]
pub struct StoredRun {
    pub experiment: Experiment,
    pub checkpoint: Checkpoint,
    pub history: History,
    pub timeline: Timeline,
}

impl Run {
    pub fn new(playground: Playground, history: History) -> Self {
        Self {
            needs_measuring: history.records().is_empty(),
            playground,
            history,
            timeline: Timeline::default(),
        }
    }

    pub fn playground(&self) -> &Playground {
        &self.playground
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn progress(&self) -> Progress {
        self.playground.trainer.progress()
    }

    pub fn is_measured(&self) -> bool {
        !self.needs_measuring
    }

    pub fn store(&self) -> StoredRun {
        StoredRun {
            experiment: self.playground.experiment.clone(),
            checkpoint: self.playground.checkpoint(),
            history: self.history.clone(),
            timeline: self.timeline.clone(),
        }
    }

    pub fn restore(StoredRun { experiment, checkpoint, history, timeline }: StoredRun) -> Result<Self> {
        Ok(Self { timeline, ..Self::new(Playground::resume(experiment, &checkpoint)?, history) })
    }

    /// Whether an earlier network is on show, while the later run still exists.
    pub fn is_rewound(&self) -> bool {
        let last =
            self.timeline.epochs().last().max(self.history.records().last().map(|record| record.epoch));
        last.is_some_and(|last| last > self.progress().epoch)
    }

    /// The epochs that can be rewound to, the present included.
    pub fn rewind_epochs(&self) -> Vec<u32> {
        let mut epochs: Vec<u32> = self.timeline.epochs().chain([self.progress().epoch]).collect();
        epochs.sort_unstable();
        epochs.dedup();
        epochs
    }

    /// Shows the network as it was nearest to `epoch`. Nothing is forgotten.
    pub(super) fn rewind(&mut self, epoch: f64) -> Result<()> {
        if !self.is_rewound() {
            self.timeline.keep(&self.playground, true);
        }
        let Some(point) = self.timeline.nearest(epoch) else { return Ok(()) };
        let (network, training) = (point.network.clone(), point.training.clone());
        let experiment = Experiment { network, training, ..self.playground.experiment.clone() };
        experiment.validate()?;
        self.playground = Playground::resume_on(experiment, self.playground.dataset.clone(), &point.run)?;
        self.needs_measuring = false;
        Ok(())
    }

    /// The latest network with its curve, and of the rewind points only the pauses.
    pub(super) fn present(&self) -> Result<Self> {
        let mut present = self.clone();
        if self.is_rewound() {
            present.rewind(u32::MAX.into())?;
        }
        present.timeline.points.retain(|point| point.paused);
        Ok(present)
    }

    /// Makes the network on show the present one.
    pub(super) fn forget_the_future(&mut self) {
        if self.is_rewound() {
            self.history.truncate(self.progress().epoch);
            self.timeline.truncate(self.progress().epoch);
        }
    }

    /// Goes on with the same run, under a playground that has been edited.
    pub(super) fn carry_on_with(&mut self, next: Playground) {
        self.forget_the_future();
        if next.network().sizes() != self.playground.network().sizes() {
            self.timeline = Timeline::default();
        }
        self.playground = next;
        self.needs_measuring |= self.progress().is_at_start();
    }

    /// Measures one more chunk for the history, and returns false if that was not needed.
    fn measure_some(&mut self) -> bool {
        if !self.needs_measuring {
            return false;
        }
        let trainer = &mut self.playground.trainer;
        if let Some(scores) = trainer.measure_some() {
            let error = |score: Score| score.error(trainer.hyperparameters().error) as f32;
            if let Some(train) = scores.train {
                let epoch = trainer.progress().epoch;
                self.history.push(EpochRecord { epoch, train: error(train), test: scores.test.map(error) });
            }
            self.timeline.offer(&self.playground);
            self.needs_measuring = false;
        }
        true
    }

    /// Trains on one more chunk, and returns false if the run has stopped or has reached `epoch`.
    fn train_some(&mut self, epoch: f64) -> bool {
        let trainer = &mut self.playground.trainer;
        let progress = trainer.progress();
        if progress.state != State::Ready || trainer.exact_epoch() >= epoch && !progress.judging {
            return false;
        }
        if trainer.work() {
            let progress = trainer.progress();
            self.needs_measuring = self.history.is_due(progress.epoch) || progress.state != State::Ready;
        }
        true
    }

    /// The job of training until `epoch`, which may have a fraction.
    pub(super) fn training(&mut self, epoch: f64) -> TrainingJob<'_> {
        TrainingJob { run: self, epoch }
    }

    /// The job of measuring the error that the history is waiting for.
    pub(super) fn measuring(&mut self) -> MeasuringJob<'_> {
        MeasuringJob(self)
    }

    /// To be called after a slice of training, so that nobody is shown weights that have overflowed.
    pub(super) fn catch_divergence(&mut self) {
        self.needs_measuring |= self.playground.trainer.catch_divergence();
    }
}

pub(super) struct TrainingJob<'a> {
    run: &'a mut Run,
    epoch: f64,
}

impl Job for TrainingJob<'_> {
    fn step(&mut self) -> bool {
        let Self { run, epoch } = self;
        let trainer = run.playground.trainer();
        let batch = trainer.hyperparameters().batch_size.min(run.playground.dataset.train_count);
        (0..chunks_per_step(trainer.network().cost(), batch))
            .all(|_| run.measure_some() || run.train_some(*epoch))
    }

    fn progress(&self) -> f64 {
        (self.run.playground.trainer.exact_epoch() / self.epoch).min(1.0)
    }
}

pub(super) struct MeasuringJob<'a>(&'a mut Run);

impl Job for MeasuringJob<'_> {
    fn step(&mut self) -> bool {
        (0..chunks_per_step(self.0.playground.network().cost(), CHUNK)).all(|_| self.0.measure_some())
    }

    fn progress(&self) -> f64 {
        self.0.playground.trainer.measured_share()
    }
}
