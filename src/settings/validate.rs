//! The checks that each setting must pass on its own. `resolve` checks how they fit together.

use super::range::{count_within, within};
use super::{Data, Experiment, Shape, Training};
use crate::limits;
use crate::message::{Result, message};

/// The largest whole number that JavaScript holds exactly.
const LARGEST_SEED: f64 = 9_007_199_254_740_991.0;
const HIGHEST_RATE: f64 = 1e30;

impl Experiment {
    pub(crate) fn validate(&self) -> Result<()> {
        within("seed", self.seed as f64, 0.0, LARGEST_SEED)?;
        count_within("view.hide.length", self.view.hide.len() + self.view.hide_features.len(), 0, 100)?;
        for &number in
            self.view.example.iter().flat_map(|example| example.inputs.iter().chain(&example.targets))
        {
            within("view.example", number, -1e15, 1e15)?;
        }
        self.data.validate()?;
        self.network.validate()?;
        self.training.validate(self.automatic().hidden.len() + 1)
    }
}

impl Data {
    pub(super) fn validate_targets(&self) -> Result<()> {
        count_within("data.targets", self.targets, 1, limits::CLASSES)
    }

    fn validate(&self) -> Result<()> {
        if self.points.is_some() && self.generator.is_some() {
            return Err(message!("Give data.points or data.generator, not both."));
        }
        within("data.seed", self.seed.unwrap_or(0) as f64, 0.0, LARGEST_SEED)?;
        count_within("data.count", self.count.unwrap_or(1), 1, limits::POINTS)?;
        self.validate_targets()?;
        self.validate_pictures()?;
        within("data.noise", self.noise, 0.0, 1.0)?;
        within("data.testShare", self.test_share.unwrap_or(0.0), 0.0, 0.95)?;
        within("data.validationShare", self.validation_share.unwrap_or(0.0), 0.0, 0.95)?;
        for (column, names) in self.categories.iter().enumerate() {
            count_within(
                &format!("data.categories[{column}].length"),
                names.as_ref().map_or(1, Vec::len),
                1,
                limits::INPUTS,
            )?;
        }
        count_within("data.dates.length", self.dates.len(), 0, limits::INPUTS)?;
        count_within("data.classes.length", self.classes.len(), 0, limits::CLASSES)?;
        if self
            .classes
            .iter()
            .chain(&self.columns)
            .chain(self.categories.iter().flatten().flatten())
            .any(|name| name.chars().count() > limits::NAME_LENGTH)
        {
            return Err(message!(
                "A name in data.classes, data.columns or data.categories is longer than {limit} characters.",
                limit = limits::NAME_LENGTH
            ));
        }
        for &corner in self.frame.iter().flatten().flatten() {
            within("data.frame", corner, -limits::MAGNITUDE, limits::MAGNITUDE)?;
        }
        match self.features.as_deref() {
            Some([]) => Err(message!("data.features is empty. The network needs at least one input.")),
            Some(features) if (1..features.len()).any(|at| features[..at].contains(&features[at])) => {
                Err(message!("data.features names a feature twice."))
            }
            _ => Ok(()),
        }
    }
}

impl Shape {
    fn validate(&self) -> Result<()> {
        let hidden = self.hidden.as_deref().unwrap_or_default();
        count_within("network.hidden.length", hidden.len(), 0, limits::HIDDEN_LAYERS)?;
        for (index, layer) in hidden.iter().enumerate() {
            count_within(&format!("network.hidden[{index}].units"), layer.units, 1, limits::UNITS)?;
            if !layer.activation.suits_hidden_layer() {
                return Err(message!(
                    "network.hidden[{index}].activation cannot be softmax, which is only for the output.",
                    index = index
                ));
            }
        }
        count_within("network.output.units", self.output.units.unwrap_or(1), 1, limits::CLASSES)?;
        within("network.init.scale", self.init.scale, 0.0, 1000.0)?;
        count_within("network.init.tries", self.init.tries, 1, 1000)
    }
}

impl Training {
    fn validate(&self, layers: usize) -> Result<()> {
        within("training.learningRate", self.learning_rate.unwrap_or(0.0), 0.0, HIGHEST_RATE)?;
        within("training.optimizer.momentum", self.optimizer.momentum, 0.0, 0.9999)?;
        for (field, list, high) in [
            ("training.layerRates", &self.layer_rates, HIGHEST_RATE),
            ("training.layerMomenta", &self.layer_momenta, 0.9999),
        ] {
            let Some(list) = list else { continue };
            if list.len() != layers {
                return Err(message!(
                    "{field} has {given} numbers, but this network needs {needed}.",
                    field = field,
                    given = list.len(),
                    needed = layers
                ));
            }
            list.iter().try_for_each(|&value| within(field, value, 0.0, high))?;
        }
        let most = u32::MAX as usize;
        count_within("training.batchSize", self.batch_size.unwrap_or(1), 1, most)?;
        count_within("training.schedule.period", self.schedule.period as usize, 1, most)?;
        within("training.schedule.factor", self.schedule.factor, 0.0, 1.0)?;
        within("training.l1", self.l1, 0.0, 1000.0)?;
        within("training.l2", self.l2.unwrap_or(0.0), 0.0, 1000.0)?;
        within("training.dropout", self.dropout, 0.0, 0.95)?;
        count_within("training.stop.epochs", self.stop.epochs.unwrap_or(1) as usize, 1, most)?;
        count_within("training.stop.patience", self.stop.patience.unwrap_or(1) as usize, 1, most)?;
        within("training.stop.goal", self.stop.goal.unwrap_or(0.0), 0.0, 1e120)
    }
}
