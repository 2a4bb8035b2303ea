//! A playground as a person works with it: trained in slices of time, edited live, rewound and undone.

mod drawing;
mod timeline;
mod undo;

use std::sync::Arc;

pub use drawing::Brush;

use self::timeline::Timeline;
use self::undo::{Change, Undo};
use super::{Dataset, Experiment, Playground, Saved};
use crate::data::table::Reading;
use crate::data::{Point, Task};
use crate::message::Result;
use crate::net::WeightId;
use crate::random::fresh_seed;
use crate::train::{EpochRecord, History, Mark, State};

pub struct Session {
    playground: Playground,
    history: History,
    timeline: Timeline,
    undo: Undo,
    /// The current epoch's error still has to be measured for the history.
    owes_record: bool,
    /// Counts changes of any kind, and changes to more than the weights, so that views know when to redraw.
    revision: u32,
    edition: u32,
}

impl Session {
    pub fn new(playground: Playground) -> Self {
        Self {
            playground,
            history: History::default(),
            timeline: Timeline::default(),
            undo: Undo::default(),
            owes_record: true,
            revision: 0,
            edition: 0,
        }
    }

    /// Trains until `epoch`, which may have a fraction, or until time runs out or the run stops.
    pub fn train_until(&mut self, epoch: f64, has_time: &mut dyn FnMut() -> bool) -> Result<()> {
        self.dataset().require_points()?;
        self.forget_the_future();
        let trainer = &self.playground.trainer;
        let batch = trainer.plan().batch_size.min(self.playground.dataset.train.len());
        let between_looks = trainer.network().chunks_between_looks(batch);
        let before = (trainer.exact_epoch(), trainer.progress());
        'time: while self.settle(has_time) {
            let trainer = &mut self.playground.trainer;
            for _ in 0..between_looks {
                let progress = trainer.progress();
                if progress.state != State::Ready || trainer.exact_epoch() >= epoch && !progress.judging {
                    break 'time;
                }
                if trainer.work()
                    && (self.history.is_due(trainer.progress().epoch)
                        || trainer.progress().state != State::Ready)
                {
                    self.owes_record = true;
                    break;
                }
            }
            if !has_time() {
                break;
            }
        }
        let trainer = &mut self.playground.trainer;
        self.owes_record |= trainer.catch_divergence();
        self.revision =
            self.revision.wrapping_add(u32::from(before != (trainer.exact_epoch(), trainer.progress())));
        Ok(())
    }

    /// Measures the error that the history is waiting for. Returns false if time ran out first.
    pub fn settle(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        while self.owes_record {
            let trainer = &mut self.playground.trainer;
            if let Some(scores) = trainer.measure_some() {
                let epoch = trainer.progress().epoch;
                let error = |score: crate::train::Score| score.error(trainer.plan().error) as f32;
                if let Some(train) = scores.train {
                    self.history.push(EpochRecord {
                        epoch,
                        train: error(train),
                        test: scores.test.map(error),
                    });
                }
                self.timeline.offer(&self.playground);
                self.owes_record = false;
                self.revision = self.revision.wrapping_add(1);
            } else if !has_time() {
                return false;
            }
        }
        true
    }

    /// Lets a run that has met its stop rule, or diverged, go on.
    pub fn train_on(&mut self) {
        self.playground.trainer.train_on();
    }

    /// Applies a merge patch. The network carries on if it can, and otherwise starts afresh.
    pub fn edit(&mut self, patch: &str) -> Result<()> {
        let mut experiment = self.playground.experiment.patched(patch)?;
        let old = &self.playground.experiment;
        experiment.validate()?;
        let dataset = self.dataset_for(&mut experiment)?;
        let is_new_data = experiment.data.scaling != old.data.scaling
            || (&dataset.train, &dataset.test) != (&self.dataset().train, &self.dataset().test);
        let is_new_start = experiment.network.start_weights.is_some()
            && experiment.network.start_weights != old.network.start_weights;
        if is_new_data || is_new_start || !experiment.starts_like(old) {
            // Dragging a slider sends the same keys again and again, and is undone as one.
            let gesture = patch.chars().filter(char::is_ascii_alphabetic).collect();
            self.replace(Playground::start(experiment, dataset)?, History::default(), Some(gesture));
            return Ok(());
        }
        if (&experiment.data, &experiment.network, &experiment.training)
            == (&old.data, &old.network, &old.training)
        {
            self.playground.experiment.view = experiment.view;
            self.touch();
            return Ok(());
        }
        if experiment.data.classes != old.data.classes
            && (&experiment.network, &experiment.training) == (&old.network, &old.training)
        {
            self.end_gesture();
            return self.replace_points(experiment.data).map(|()| self.end_gesture());
        }
        let before = self.playground.setup();
        self.carry_on(experiment, dataset)?;
        let progress = self.playground.trainer.progress();
        let change = self.playground.setup().differences_from(&before).into_iter().next();
        if let Some(change) = change.filter(|_| !progress.is_at_start()) {
            self.history.mark(Mark {
                epoch: progress.epoch,
                setting: change.setting.into(),
                value: change.value,
            });
        }
        Ok(())
    }

    fn dataset_for(&self, experiment: &mut Experiment) -> Result<Arc<Dataset>> {
        let old = &self.playground.experiment;
        if (&experiment.data, experiment.seed) == (&old.data, old.seed) {
            return Ok(self.playground.dataset.clone());
        }
        let dataset = Dataset::new(&experiment.data, experiment.seed)?;
        experiment.make_room_for(dataset.classes.len(), self.dataset().classes.len());
        Ok(Arc::new(dataset))
    }

    fn carry_on(&mut self, experiment: Experiment, dataset: Arc<Dataset>) -> Result<()> {
        // A network that has not begun loses nothing by starting again, and gets scaling that fits.
        if self.playground.trainer.progress().is_at_start() && experiment.network.start_weights.is_none() {
            self.begin(Playground::start(experiment, dataset)?, History::default());
            return Ok(());
        }
        let next = self.playground.carried_into(experiment, dataset)?;
        if next.network().sizes() != self.playground.network().sizes() {
            self.timeline = Timeline::default();
        }
        self.owes_record |= next.trainer.progress().is_at_start();
        self.playground = next;
        self.touch();
        Ok(())
    }

    fn begin(&mut self, playground: Playground, history: History) {
        self.owes_record = history.records().is_empty();
        self.playground = playground;
        self.history = history;
        self.timeline = Timeline::default();
        self.touch();
    }

    /// Begins another run, in a way that can be undone.
    fn replace(&mut self, playground: Playground, history: History, gesture: Option<String>) {
        if !self.undo.continues(gesture) {
            self.undo.push(Change::Whole(Box::new(self.saved(true))));
        }
        self.begin(playground, history);
    }

    fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.edition = self.edition.wrapping_add(1);
    }

    pub fn open(&mut self, saved: &Saved) -> Result<()> {
        self.replace(saved.open()?, saved.checked_history()?, None);
        Ok(())
    }

    /// Puts a table's points in place of the current ones, under the current settings.
    pub fn import(&mut self, reading: Reading, task: Task) -> Result<()> {
        let mut experiment = self.playground.experiment.clone();
        experiment.forget_old_data(|_| false);
        let data = &mut experiment.data;
        data.task = Some(task);
        data.generator = None;
        data.points = Some(Arc::new(reading.points));
        data.test_points = None;
        // A table's units are anybody's guess, whatever the last data set needed.
        data.classes = reading.classes;
        data.columns = reading.columns;
        data.scaling = crate::data::Scaling::Standard;
        experiment.network.start_weights = None;
        experiment.adapt_to_changes_since(&self.playground.experiment);
        experiment.validate()?;
        let dataset = self.dataset_for(&mut experiment)?;
        self.replace(Playground::start(experiment, dataset)?, History::default(), None);
        Ok(())
    }

    /// Starts again from the same starting weights.
    pub fn reset(&mut self) -> Result<()> {
        self.begin(
            Playground::start(self.playground.experiment.clone(), self.playground.dataset.clone())?,
            History::default(),
        );
        Ok(())
    }

    /// Starts again from new weights, on the same points.
    pub fn reroll(&mut self) -> Result<()> {
        let Experiment { seed, data, .. } = &self.playground.experiment;
        self.edit(&format!(
            r#"{{"seed":{},"data":{{"seed":{}}}}}"#,
            fresh_seed()?,
            data.seed.unwrap_or(*seed)
        ))
    }

    /// Draws new points, or a new split of given ones.
    pub fn regenerate(&mut self) -> Result<()> {
        self.edit(&format!(r#"{{"data":{{"seed":{}}}}}"#, fresh_seed()?))
    }

    pub fn set_weight(&mut self, id: WeightId, value: f32) -> Result<()> {
        let mut network = self.playground.network().clone();
        let layer = network.layer_of(id)?;
        network.weights.matrix_mut(&layer)[[id.unit, id.input]] = value;
        self.playground.set_weights(&network.flatten(&network.weights))?;
        self.owes_record |= self.playground.trainer.progress().is_at_start();
        self.touch();
        Ok(())
    }

    /// One real update on one point.
    pub fn learn_from(&mut self, point: Point) -> Result<()> {
        let before = self.saved(true);
        self.playground.learn_from(point)?;
        self.end_gesture();
        self.undo.push(Change::Whole(Box::new(before)));
        self.forget_the_future();
        self.touch();
        Ok(())
    }

    pub fn saved(&self, with_memory: bool) -> Saved {
        let mut saved = self.playground.saved(with_memory);
        saved.history = Some(self.history.clone());
        saved
    }

    pub fn playground(&self) -> &Playground {
        &self.playground
    }

    pub fn probe(&mut self, x: f64, y: f64) -> Result<super::Probe> {
        self.playground.probe(x, y)
    }

    pub fn verdict(&mut self, index: usize) -> Option<super::Verdict> {
        self.playground.verdict(index)
    }

    pub fn dataset(&self) -> &Dataset {
        self.playground.dataset()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn edition(&self) -> u32 {
        self.edition
    }
}
