//! A playground under other settings or points.

use std::sync::Arc;

use super::running::Playground;
use crate::data::{Dataset, Points};
use crate::message::Result;
use crate::settings::{Data, Experiment, PATIENCE, View};

impl Playground {
    /// With new starting weights, and scaling that is fitted anew.
    pub fn restarted(&self, mut experiment: Experiment) -> Result<Self> {
        let dataset = self.dataset_for(&mut experiment)?;
        Self::start(experiment, dataset)
    }

    /// With the same network, scaling and progress.
    pub fn carried_on(&self, mut experiment: Experiment) -> Result<Self> {
        // A network that has not begun loses nothing by starting again, and gets scaling that fits.
        if self.trainer.progress().is_at_start() && experiment.network.start_weights.is_none() {
            return self.restarted(experiment);
        }
        let dataset = self.dataset_for(&mut experiment)?;
        let mut next = Self::assemble(experiment, dataset, self.encoder.clone())?;
        if next.network().sizes() != self.network().sizes() {
            next.experiment.network.start_weights = None;
        }
        next.trainer.carry_on_from(&self.trainer);
        Ok(next)
    }

    /// With a table's points, under those of the settings that suit any data.
    pub fn with_table(&self, table: Data) -> Result<Self> {
        // A table's units are anybody's guess, so it keeps its own scaling, whatever the last data needed.
        let is_planar = table.points.as_ref().and_then(Points::width) == Some(3)
            && table.targets == 1
            && !table.is_wide();
        let mut experiment = if is_planar && self.dataset.is_planar() {
            self.experiment.with_data(Data { features: self.experiment.data.features.clone(), ..table })
        } else {
            Experiment { data: table, ..Experiment::default() }
        };
        experiment.network.start_weights = None;
        // With rows to spare, settings are chosen by validation, and the test is kept for the end.
        let has_rows_to_spare = experiment.data.listed_rows() >= 50;
        experiment.training.stop.patience = has_rows_to_spare.then_some(PATIENCE);
        experiment.view = View { seal_test: has_rows_to_spare, ..View::default() };
        self.restarted(experiment)
    }

    fn dataset_for(&self, experiment: &mut Experiment) -> Result<Arc<Dataset>> {
        experiment.validate()?;
        let share = |experiment: &Experiment| experiment.automatic().validation_share;
        if (&experiment.data, experiment.seed, share(experiment))
            == (&self.experiment.data, self.experiment.seed, share(&self.experiment))
        {
            return Ok(self.dataset.clone());
        }
        let dataset = experiment.dataset()?;
        experiment.make_room_for(&dataset, &self.dataset);
        Ok(Arc::new(dataset))
    }
}
