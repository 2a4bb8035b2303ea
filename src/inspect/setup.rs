//! A playground's settings as they turned out, for showing and for comparing.

use serde::Serialize;
use tsify::Tsify;

use crate::data::{Feature, Generator, Task};
use crate::limits;
use crate::net::{Activation, Loss};
use crate::playground::Playground;
use crate::settings::{Experiment, suitable_losses};

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// Without its points and starting weights.
    pub experiment: Experiment,
    pub task: Task,
    #[tsify(type = "Generator | null")]
    pub generator: Option<Generator>,
    pub train_count: usize,
    pub test_count: usize,
    pub classes: Vec<String>,
    pub columns: [String; 3],
    pub features: Vec<Feature>,
    pub target_range: [f64; 2],
    /// The number of inputs, then of each layer's units.
    pub sizes: Vec<usize>,
    pub activations: Vec<Activation>,
    pub parameters: usize,
    pub has_start_weights: bool,
    pub loss: Loss,
    pub suitable_losses: Vec<Loss>,
    pub learning_rate: f64,
    pub batch_size: usize,
    pub rates: Vec<f64>,
    pub momenta: Vec<f64>,
}

/// A setting, and the value that it has in one of two setups that disagree on it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Difference {
    pub setting: &'static str,
    pub value: String,
}

impl Playground {
    pub fn setup(&self) -> Setup {
        let dataset = self.dataset();
        let network = self.network();
        let plan = self.trainer.hyperparameters();
        Setup {
            experiment: self.experiment.without_bulk(),
            task: dataset.task,
            generator: self.experiment.data.source(),
            train_count: dataset.train.len(),
            test_count: dataset.test.len(),
            classes: dataset.classes.clone(),
            columns: dataset.columns.clone(),
            features: dataset.features.clone(),
            target_range: dataset.target_range(self.experiment.data.frame),
            sizes: network.sizes().to_vec(),
            activations: network.activations().to_vec(),
            parameters: network.parameter_count(),
            has_start_weights: self.experiment.network.start_weights.is_some(),
            loss: plan.loss,
            suitable_losses: suitable_losses(dataset.task, network.output().activation),
            learning_rate: self.experiment.learning_rate(),
            batch_size: plan.batch_size.min(limits::POINTS),
            rates: plan.learning_rates.clone(),
            momenta: plan.momenta.clone(),
        }
    }
}

impl Setup {
    /// This setup's value of each setting on which `other` disagrees.
    pub fn differences_from(&self, other: &Self) -> Vec<Difference> {
        self.facts()
            .into_iter()
            .zip(other.facts())
            .filter(|(ours, theirs)| ours != theirs)
            .map(|(ours, _)| ours)
            .collect()
    }

    fn facts(&self) -> Vec<Difference> {
        let Experiment { seed, data, network, training, .. } = &self.experiment;
        let list = |mut items: Vec<String>| {
            if items.iter().all(|item| *item == items[0]) {
                items.truncate(1);
            }
            items.join(", ")
        };
        let numbers = |values: &[f64]| list(values.iter().map(f64::to_string).collect());
        let (output, hidden) = self.activations.split_last().expect("a network has an output layer");
        // The weightiest come first, as a label has room for only a few.
        let facts = [
            ("dataset", self.generator.map_or("own".into(), |name| name.to_string())),
            ("optimizer", training.optimizer.kind.to_string()),
            ("learningRate", numbers(&self.rates)),
            ("momentum", numbers(&self.momenta)),
            ("nesterov", training.optimizer.nesterov.to_string()),
            ("activation", list(hidden.iter().map(ToString::to_string).collect())),
            ("output", output.to_string()),
            ("shape", self.sizes.iter().map(usize::to_string).collect::<Vec<_>>().join("-")),
            ("init", network.init.kind.to_string()),
            ("initScale", network.init.scale.to_string()),
            ("bias", network.bias.to_string()),
            ("loss", self.loss.to_string()),
            ("error", training.error.to_string()),
            ("batchSize", self.batch_size.to_string()),
            ("shuffle", training.shuffle.to_string()),
            ("schedule", training.schedule.kind.to_string()),
            ("l1", training.l1.to_string()),
            ("l2", training.l2.to_string()),
            ("dropout", training.dropout.to_string()),
            ("scaling", data.scaling.to_string()),
            ("features", list(self.features.iter().map(ToString::to_string).collect())),
            ("noise", data.noise.to_string()),
            ("points", self.train_count.to_string()),
            ("seed", seed.to_string()),
        ];
        facts.into_iter().map(|(setting, value)| Difference { setting, value }).collect()
    }
}
