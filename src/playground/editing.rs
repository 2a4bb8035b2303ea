//! A playground under other settings or points.

use std::sync::Arc;

use super::running::Playground;
use crate::data::Dataset;
use crate::message::Result;
use crate::settings::{Data, Experiment, View};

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
        let mut experiment =
            self.experiment.with_data(Data { features: self.experiment.data.features.clone(), ..table });
        experiment.network.start_weights = None;
        experiment.view = View::default();
        self.restarted(experiment)
    }

    fn dataset_for(&self, experiment: &mut Experiment) -> Result<Arc<Dataset>> {
        experiment.validate()?;
        if (&experiment.data, experiment.seed) == (&self.experiment.data, self.experiment.seed) {
            return Ok(self.dataset.clone());
        }
        let dataset = experiment.dataset()?;
        experiment.make_room_for(&dataset, &self.dataset);
        Ok(Arc::new(dataset))
    }
}
