//! A playground with its past: the error at each epoch, and the points that it can be rewound to.

use super::path::Path;
use super::timeline::Timeline;
use crate::inspect::Fact;
use crate::job::{Job, chunks_per_step};
use crate::message::Result;
use crate::net::CHUNK;
use crate::playground::{Checkpoint, Playground};
use crate::settings::{Experiment, Training};
use crate::train::{EpochRecord, Glimpse, History, Progress, State};

/// The parts that a long epoch is plotted in, and the multiplications that measuring one role may take.
const GLIMPSES: usize = 8;
const GLIMPSE_BUDGET: usize = 20_000_000;

#[derive(Clone)]
pub struct Run {
    pub(super) playground: Playground,
    pub(super) history: History,
    pub(crate) timeline: Timeline,
    path: Path,
    /// The settings that it last trained under, if they have changed since.
    trained_under: Option<Vec<Fact>>,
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
    pub path: Path,
}

impl Run {
    pub fn new(playground: Playground, history: History) -> Self {
        Self {
            needs_measuring: history.records().is_empty(),
            playground,
            history,
            timeline: Timeline::default(),
            path: Path::default(),
            trained_under: None,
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

    /// The settings that it last trained under.
    pub fn facts(&self) -> Vec<Fact> {
        self.trained_under.clone().unwrap_or_else(|| self.playground.facts())
    }

    /// The weights that led to those of `now`, and then those. Stored work has only its rewind points to go by.
    pub fn path_to<'a>(&'a self, now: &'a [f32]) -> Vec<&'a [f32]> {
        let first = self.path.stops().next().map_or(u32::MAX, |(steps, _)| steps);
        let rewinds =
            self.timeline.points.iter().map(|point| (point.run.progress.steps, &*point.run.weights.0));
        let stops = rewinds.filter(|&(steps, _)| steps < first).chain(self.path.stops());
        let before =
            stops.filter(|&(steps, weights)| steps < self.progress().steps && weights.len() == now.len());
        before.map(|(_, weights)| weights).chain([now]).collect()
    }

    pub fn store(&self) -> StoredRun {
        StoredRun {
            experiment: self.playground.experiment.clone(),
            checkpoint: self.playground.checkpoint(),
            history: self.history.clone(),
            timeline: self.timeline.clone(),
            path: self.path.clone(),
        }
    }

    pub fn restore(StoredRun { experiment, checkpoint, history, timeline, path }: StoredRun) -> Result<Self> {
        Ok(Self { timeline, path, ..Self::new(Playground::resume(experiment, &checkpoint)?, history) })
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
        // The plot stays in its measure.
        let training =
            Training { error: self.playground.experiment.training.error, ..point.training.clone() };
        let network = point.network.clone();
        let experiment = Experiment { network, training, ..self.playground.experiment.clone() };
        experiment.validate()?;
        self.playground = Playground::resume_on(experiment, self.playground.dataset.clone(), &point.run)?;
        (self.needs_measuring, self.trained_under) = (false, None);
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
            self.path.truncate(self.progress().steps);
        }
    }

    /// Goes on with the same run, under a playground that has been edited.
    pub(super) fn carry_on_with(&mut self, next: Playground) {
        self.forget_the_future();
        if next.network().sizes() != self.playground.network().sizes() {
            (self.timeline, self.path) = Default::default();
        }
        let measure = next.experiment.training.error;
        if measure != self.playground.experiment.training.error {
            self.history = self.history.in_measure(measure);
        }
        if !self.progress().is_at_start() {
            self.trained_under = Some(self.facts());
        }
        self.path.truncate(self.progress().steps);
        // One update by hand belongs on the path too.
        if next.trainer.progress().steps > self.progress().steps {
            self.path.offer(&self.playground);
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
            if let Some(train) = scores.train {
                let (epoch, measure) = (trainer.progress().epoch, trainer.hyperparameters().error);
                self.history.push(EpochRecord::new(epoch, train, scores.test, scores.validation, measure));
            }
            self.timeline.offer(&self.playground);
            self.needs_measuring = false;
        }
        true
    }

    /// Trains on one more chunk, and returns false if the run has stopped or has reached `epoch`.
    fn train_some(&mut self, epoch: f64) -> bool {
        let progress = self.progress();
        if progress.state != State::Ready
            || self.playground.trainer.exact_epoch() >= epoch && !progress.judging
        {
            return false;
        }
        self.path.offer(&self.playground);
        let trainer = &mut self.playground.trainer;
        if trainer.work() {
            let progress = trainer.progress();
            self.needs_measuring = self.history.is_due(progress.epoch) || progress.state != State::Ready;
        } else if progress.epoch < 100 && self.has_long_epochs() {
            self.glimpse(progress.position);
        }
        true
    }

    /// Notes the error if training has passed into another part of the epoch since this position.
    #[inline(never)]
    fn glimpse(&mut self, before: usize) {
        let (trainer, rows) = (&self.playground.trainer, self.playground.dataset.train_count);
        let Progress { epoch, position, .. } = trainer.progress();
        let part_of = |position| position * GLIMPSES / rows;
        if part_of(position) > part_of(before) {
            let scores = trainer.estimate((GLIMPSE_BUDGET / trainer.network().cost()).clamp(CHUNK, 1000));
            let record = |train| {
                EpochRecord::new(
                    epoch,
                    train,
                    scores.test,
                    scores.validation,
                    trainer.hyperparameters().error,
                )
            };
            if let Some(record) = scores.train.map(record) {
                self.history.glimpse(Glimpse { share: position as f32 / rows as f32, record });
            }
        }
    }

    fn has_long_epochs(&self) -> bool {
        let rows = self.playground.dataset.train_count;
        rows >= 5000 && rows.saturating_mul(self.playground.network().cost()) >= 4 * GLIMPSE_BUDGET
    }

    /// The job of training until `epoch`, which may have a fraction.
    pub(super) fn training(&mut self, epoch: f64) -> TrainingJob<'_> {
        self.trained_under = None;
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
