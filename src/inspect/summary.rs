//! A playground's settings as they turned out, for the page to show.

use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::Tsify;

use crate::data::{Feature, Generator, Task};
use crate::limits;
use crate::net::{Activation, Loss};
use crate::playground::{Playground, Projection};
use crate::settings::{Automatic, Experiment, Hidden};

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Without its points and starting weights.
    pub experiment: Experiment,
    pub task: Task,
    #[tsify(type = "Generator | null")]
    pub generator: Option<Generator>,
    pub train_count: usize,
    pub validation_count: usize,
    pub validation_share: f64,
    pub test_count: usize,
    /// Whether the plane shows all that there is.
    pub is_planar: bool,
    /// The width and height, if the rows are pictures.
    #[tsify(type = "[number, number] | null")]
    pub image: Option<[usize; 2]>,
    /// The rows that are listed in the work, and do not come from a built-in set.
    pub own_rows: usize,
    /// The columns that the plane shows, unless it shows the main components.
    #[tsify(type = "[number, number] | null")]
    pub shown_columns: Option<[usize; 2]>,
    #[tsify(type = "(string[] | null)[]")]
    pub categories: Vec<Option<Vec<String>>>,
    /// For each column, its median or its commonest category.
    pub typical: Vec<f64>,
    /// The name of each of the network's inputs, unless those are features.
    pub inputs: Vec<String>,
    pub classes: Vec<String>,
    pub columns: Vec<String>,
    /// Empty unless there are two input columns.
    pub features: Vec<Feature>,
    pub target_range: [f64; 2],
    pub hidden: Vec<Hidden>,
    /// The number of inputs, then of each layer's units.
    pub sizes: Vec<usize>,
    pub activations: Vec<Activation>,
    pub parameters: usize,
    pub has_start_weights: bool,
    pub loss: Loss,
    pub suitable_losses: Vec<Loss>,
    pub learning_rate: f64,
    pub batch_size: usize,
    pub l2: f64,
    pub rates: Vec<f64>,
    pub momenta: Vec<f64>,
}

impl Playground {
    pub fn summary(&self) -> Summary {
        let dataset = self.dataset();
        let network = self.network();
        let hyperparameters = self.trainer.hyperparameters();
        let Automatic { generator, hidden, learning_rate, validation_share, .. } =
            self.experiment.automatic();
        let input_name = |input| {
            let (column, category) = self.encoder.one_hot.get(input).copied().unwrap_or((input, None));
            let (name, names) = (&dataset.columns[column], dataset.names_in(column).unwrap_or_default());
            category.map_or(name.clone(), |category| format!("{name}: {}", names[category]))
        };
        Summary {
            experiment: self.experiment.without_bulk(),
            task: dataset.task,
            generator,
            train_count: dataset.train_count,
            validation_count: dataset.validation_count,
            validation_share,
            is_planar: dataset.is_planar(),
            image: dataset.inputs.image(),
            own_rows: self.experiment.data.listed_rows(),
            shown_columns: match self.projection() {
                Projection::Columns(columns, _) => Some(columns),
                Projection::Components(_) => None,
            },
            categories: dataset.categories.clone(),
            typical: self.encoder.fills.clone(),
            inputs: (0..network.sizes()[0])
                .filter(|_| self.encoder.features.is_none())
                .map(input_name)
                .collect(),
            test_count: dataset.split().test.len(),
            classes: dataset.classes.clone(),
            columns: dataset.columns.clone(),
            features: self.encoder.features.clone().unwrap_or_default(),
            target_range: dataset.target_range(self.experiment.data.frame),
            hidden,
            sizes: network.sizes().to_vec(),
            activations: network.activations().to_vec(),
            parameters: network.parameter_count(),
            has_start_weights: self.experiment.network.start_weights.is_some(),
            loss: hyperparameters.loss,
            suitable_losses: Loss::iter().filter(|&loss| self.experiment.suits(loss)).collect(),
            learning_rate,
            batch_size: hyperparameters.batch_size.min(limits::POINTS),
            l2: hyperparameters.l2,
            rates: hyperparameters.learning_rates.clone(),
            momenta: hyperparameters.momenta.clone(),
        }
    }
}
