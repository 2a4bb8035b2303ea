//! Changing the settings under a network, which carries on where it can.

use std::sync::Arc;

use super::Session;
use super::timeline::Timeline;
use super::undo::Change;
use crate::data::table::Reading;
use crate::data::{Scaling, Task};
use crate::message::Result;
use crate::net::WeightId;
use crate::playground::Playground;
use crate::random::fresh_seed;
use crate::settings::{Dataset, Experiment};
use crate::train::{History, Mark};

impl Session {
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
            let before = Change::Points(Box::new(old.data.clone()));
            self.carry_on(experiment, dataset)?;
            self.push_step(before);
            return Ok(());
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

    pub(super) fn dataset_for(&self, experiment: &mut Experiment) -> Result<Arc<Dataset>> {
        let old = &self.playground.experiment;
        if (&experiment.data, experiment.seed) == (&old.data, old.seed) {
            return Ok(self.playground.dataset.clone());
        }
        let dataset = Dataset::new(&experiment.data, experiment.seed)?;
        experiment.make_room_for(dataset.classes.len(), self.dataset().classes.len());
        Ok(Arc::new(dataset))
    }

    pub(super) fn carry_on(&mut self, experiment: Experiment, dataset: Arc<Dataset>) -> Result<()> {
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

    /// A playground with a table's points in place of the current ones, under the current settings.
    pub fn with_table(&self, reading: Reading, task: Task) -> Result<Playground> {
        let mut experiment = self.playground.experiment.clone();
        experiment.forget_old_data(|_| false);
        let data = &mut experiment.data;
        data.task = Some(task);
        data.generator = None;
        data.points = Some(Arc::new(reading.points));
        data.test_points = None;
        data.classes = reading.classes;
        data.columns = reading.columns;
        // A table's units are anybody's guess, whatever the last data set needed.
        data.scaling = Scaling::Standard;
        experiment.network.start_weights = None;
        experiment.adapt_to_changes_since(&self.playground.experiment);
        experiment.validate()?;
        let dataset = self.dataset_for(&mut experiment)?;
        Playground::start(experiment, dataset)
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
        let id = network.check_id(id)?;
        network.parameters[id] = value;
        self.playground.set_weights(&network.flatten(&network.parameters))?;
        self.owes_record |= self.playground.trainer.progress().is_at_start();
        self.touch();
        Ok(())
    }
}
