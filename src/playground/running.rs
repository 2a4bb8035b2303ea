//! Building a playground, and training it.

use std::sync::{Arc, OnceLock};

use super::components::Components;
use super::encoding::encode;
use crate::data::{Dataset, Encoder, Role, Split, Task, lattice};
use crate::message::{Result, message};
use crate::net::{Network, Pass, Samples, WeightId};
use crate::random::Stream;
use crate::settings::{Example, Experiment, Rows, View};
use crate::train::{Metrics, State, Trainer};

#[derive(Clone)]
pub struct Playground {
    pub(crate) experiment: Experiment,
    pub(crate) dataset: Arc<Dataset>,
    pub(crate) encoder: Encoder,
    pub(crate) trainer: Trainer,
    /// Kept between calls, so that predicting one point allocates little.
    pub(super) scratch: Pass,
    /// Worked out when the plane first shows them.
    pub(super) components: OnceLock<Option<Arc<Components>>>,
}

impl Playground {
    pub fn new(experiment: Experiment) -> Result<Self> {
        experiment.validate()?;
        let dataset = Arc::new(experiment.dataset()?);
        Self::start(experiment, dataset)
    }

    /// For large data. The rows take the place of any that the experiment has.
    pub fn from_arrays<T: Copy + Into<f64>>(
        experiment: Experiment,
        train: Rows<T>,
        test: Option<Rows<T>>,
    ) -> Result<Self> {
        Self::new(Experiment { data: experiment.data.with_arrays(train, test)?, ..experiment })
    }

    /// Fits the scaling and draws the starting weights.
    pub(crate) fn start(experiment: Experiment, dataset: Arc<Dataset>) -> Result<Self> {
        let data = &experiment.data;
        let framed = data.frame.map(lattice);
        let train = dataset.split().train;
        let (numbers, targets) = match &framed {
            Some((inputs, targets)) => (Some(inputs.view()), targets.view()),
            None => (dataset.inputs.numbers(train.clone()), dataset.targets_of(train)),
        };
        let (amounts, features) =
            ((dataset.task != Task::Classification).then_some(targets), data.features_of(&dataset)?);
        let encoder = match numbers {
            Some(numbers) => Encoder::fit(features, &dataset.categories, data.scaling, numbers, amounts),
            None => Encoder::of_pixels(dataset.inputs.ncols(), data.scaling, amounts),
        };
        let ranges = numbers.map_or_else(Vec::new, |numbers| encoder.ranges(numbers));
        let mut playground = Self::assemble(experiment, dataset, encoder)?;
        let Self { experiment, trainer, .. } = &mut playground;
        let mut network = trainer.network().clone();
        match &experiment.network.start_weights {
            Some(weights) => {
                network.parameters = network.checked_parameters("network.startWeights", weights)?
            }
            None => {
                let mut random = Stream::Weights.open(experiment.seed, 0);
                let loss = trainer.hyperparameters().loss;
                experiment.network.init.apply(
                    &mut network,
                    &trainer.samples().train,
                    &ranges,
                    loss,
                    &mut random,
                );
            }
        }
        trainer.set_parameters(network.parameters);
        Ok(playground)
    }

    /// Everything but the weights, which are left at zero.
    pub(super) fn assemble(experiment: Experiment, dataset: Arc<Dataset>, encoder: Encoder) -> Result<Self> {
        let network = experiment.blank_network(&dataset, encoder.inputs.len())?;
        let hyperparameters = experiment.hyperparameters(&network, &encoder)?;
        let Split { train, validation, test } =
            dataset.split().map(|rows| encode(&dataset, rows.clone(), &encoder, &hyperparameters));
        let samples = Arc::new(Split { train: train?, validation: validation?, test: test? });
        let scratch = Pass::new(&network);
        Ok(Self {
            trainer: Trainer::new(network, hyperparameters, samples),
            experiment,
            dataset,
            encoder,
            scratch,
            components: OnceLock::new(),
        })
    }

    /// Trains for this many epochs, or until a stop rule is met or the run diverges, and then measures.
    pub fn train_step(&mut self, epochs: u32) -> Result<Metrics> {
        if epochs > 0 {
            self.dataset.require_training_rows()?;
        }
        for _ in 0..epochs {
            if self.trainer.progress().state != State::Ready {
                break;
            }
            while !self.trainer.work() {}
        }
        Ok(self.trainer.metrics())
    }

    /// Layer by layer: `W[out][in]` by rows, then the biases.
    pub fn weights(&self) -> Vec<f32> {
        self.network().flatten(&self.network().parameters)
    }

    /// Weights that are set before any training become the starting weights.
    pub fn set_weights(&mut self, weights: &[f32]) -> Result<()> {
        self.trainer.set_parameters(self.network().checked_parameters("weights", weights)?);
        if self.trainer.progress().is_at_start() {
            self.experiment.network.start_weights = Some(Arc::new(weights.to_vec()));
        }
        Ok(())
    }

    pub fn set_weight(&mut self, id: WeightId, value: f32) -> Result<()> {
        let mut parameters = self.network().parameters.clone();
        parameters[self.network().check_id(id)?] = value;
        self.set_weights(&self.network().flatten(&parameters))
    }

    /// One real update on one row of the dataset.
    pub fn learn_from(&mut self, row: usize) -> Result<()> {
        self.trainer.learn_from(&self.sample(row)?);
        Ok(())
    }

    /// The example that was typed in, if it fits the network.
    pub(crate) fn example(&self) -> Option<Samples> {
        let Example { inputs, targets } = self.experiment.view.example.as_ref()?;
        let narrowed = |numbers: &[f64]| numbers.iter().map(|&number| number as f32).collect();
        let fits =
            (inputs.len(), targets.len()) == (self.network().sizes()[0], self.network().output().units);
        fits.then(|| Samples::one(narrowed(inputs), narrowed(targets)))
    }

    pub(crate) fn sample(&self, row: usize) -> Result<Samples> {
        if row >= self.dataset.len() {
            return Err(message!("There is no such point."));
        }
        encode(&self.dataset, row..row + 1, &self.encoder, self.trainer.hyperparameters())
    }

    /// How many rows are in view. The training rows come first.
    pub fn visible_rows(&self) -> usize {
        let View { hide_test_points, seal_test, .. } = self.experiment.view;
        if hide_test_points || seal_test { self.dataset.split().test.start } else { self.dataset.len() }
    }

    /// The rows that the network is judged by: the furthest from training that there are, and that are not sealed.
    pub fn scored_role(&self) -> Role {
        let rows = self.dataset.split();
        let is_open = |role: &Role| {
            !rows.of(*role).is_empty() && (*role != Role::Test || !self.experiment.view.seal_test)
        };
        [Role::Test, Role::Validation].into_iter().find(is_open).unwrap_or(Role::Train)
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    pub fn dataset(&self) -> &Dataset {
        &self.dataset
    }

    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub fn network(&self) -> &Network {
        self.trainer.network()
    }
}
