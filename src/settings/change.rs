//! Changing an experiment one setting at a time, as the page, its lessons and its races do.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::experiment::{Data, Experiment, Hidden, Output};
use super::view::{Axes, Example};
use crate::data::{Dataset, Feature, Generator, Scaling};
use crate::limits;
use crate::net::{Activation, InitKind, Loss};
use crate::train::{ErrorMeasure, Optimizer, OptimizerKind, Schedule, Stop};

/// For tables, in epochs.
pub const PATIENCE: u32 = 20;

/// A setting with its new value. In JavaScript that is `{ learningRate: 0.1 }`, and `null` restores a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Setting {
    Generator(Generator),
    Noise(f64),
    Count(usize),
    TestShare(f64),
    ValidationShare(f64),
    DataSeed(u64),
    Features(Vec<Feature>),
    Scaling(Scaling),

    /// Of the starting weights and the run. The points stay as they are.
    Seed(u64),
    Hidden(Vec<Hidden>),
    /// Of every hidden layer.
    Activation(Activation),
    /// The units of every hidden layer.
    Width(usize),
    /// The number of hidden layers, each like the first.
    Depth(usize),
    OutputActivation(Activation),
    OutputUnits(usize),
    Bias(bool),
    HardLimiter(bool),
    Init(InitKind),
    InitScale(f64),
    InitTries(usize),

    Loss(Loss),
    Optimizer(OptimizerKind),
    Momentum(f64),
    Nesterov(bool),
    LearningRate(Option<f64>),
    LayerRates(Option<Vec<f64>>),
    LayerMomenta(Vec<f64>),
    Schedule(Schedule),
    BatchSize(usize),
    Shuffle(bool),
    HoldBiases(bool),
    L1(f64),
    L2(f64),
    Dropout(f64),
    Error(ErrorMeasure),
    Stop(Stop),

    HideTestPoints(bool),
    HardColors(bool),
    LogError(bool),
    Example(Option<Example>),
    Axes(Axes),
    SealTest(bool),
}

impl Experiment {
    /// With one setting changed. Others that this makes meaningless go back to their defaults.
    pub fn with(&self, setting: Setting) -> Self {
        let mut new = self.clone();
        new.set(setting);
        new.adapt_to_changes_since(self);
        new
    }

    /// With other points, under the settings that still make sense for them.
    pub fn with_data(&self, data: Data) -> Self {
        let mut new = Self { data, ..self.clone() };
        new.adapt_to_changes_since(self);
        new
    }

    fn set(&mut self, setting: Setting) {
        let layers = self.automatic().hidden.into_iter();
        let Self { seed, data, network, training, view } = self;
        match setting {
            Setting::Generator(generator) => {
                // A table is easily overfitted, so it comes with early stopping, which goes again with it.
                if generator.is_wide() || generator.digits().is_some() || data.is_wide() || view.seal_test {
                    training.stop.patience = generator.is_wide().then_some(PATIENCE);
                    (view.axes, view.seal_test, data.features) = (None, false, None);
                }
                // Digits that were drawn stay with either set of digits.
                let are_digits = generator.digits().and(data.generator.and_then(Generator::digits)).is_some();
                let pictures = data.pictures.take().filter(|_| are_digits);
                *data = Data { generator: Some(generator), pictures, ..data.without_points() }
            }
            Setting::Noise(noise) => data.noise = noise,
            Setting::Count(count) => data.count = Some(count),
            Setting::TestShare(share) => {
                data.test_share = Some(share);
                // A new share is drawn from all the points.
                if let (Some(points), Some(tests)) = (&data.points, &data.test_points) {
                    (data.points, data.test_points) = (Some(points.followed_by(tests)), None);
                }
                if let (Some(pictures), Some(tests)) = (&data.pictures, &data.test_pictures) {
                    (data.pictures, data.test_pictures) =
                        (Some([&pictures[..], tests].concat().into()), None);
                }
            }
            Setting::ValidationShare(share) => data.validation_share = Some(share),
            Setting::DataSeed(seed) => data.seed = Some(seed),
            Setting::Features(features) => data.features = Some(features),
            Setting::Scaling(scaling) => data.scaling = scaling,

            Setting::Seed(next) => (data.seed, *seed) = (data.seed.or(Some(*seed)), next),
            Setting::Hidden(hidden) => network.hidden = Some(hidden),
            Setting::Activation(activation) => {
                network.hidden = Some(layers.map(|layer| Hidden { activation, ..layer }).collect())
            }
            Setting::Width(units) => {
                network.hidden = Some(layers.map(|layer| Hidden { units, ..layer }).collect())
            }
            Setting::Depth(depth) => {
                let first = { layers }.next().unwrap_or_default();
                network.hidden = Some(vec![first; depth.min(limits::HIDDEN_LAYERS + 1)])
            }
            Setting::OutputActivation(activation) => {
                let units =
                    network.output.units.filter(|&units| units > 1 || activation != Activation::Softmax);
                network.output = Output { units, activation: Some(activation) };
            }
            Setting::OutputUnits(units) => {
                let activation =
                    network.output.activation.filter(|&activation| activation != Activation::Softmax);
                network.output = Output { units: Some(units), activation };
            }
            Setting::Bias(bias) => network.bias = bias,
            Setting::HardLimiter(on) => network.hard_limiter = on,
            Setting::Init(kind) => network.init.kind = kind,
            Setting::InitScale(scale) => network.init.scale = scale,
            Setting::InitTries(tries) => network.init.tries = tries,

            Setting::Loss(loss) => training.loss = Some(loss),
            Setting::Optimizer(kind) if kind == training.optimizer.kind => {}
            Setting::Optimizer(kind) => {
                // The perceptron rule brings its own network, and its own way through the points.
                if kind == OptimizerKind::Perceptron {
                    (network.hidden, network.output) = (None, Output::default());
                    (training.batch_size, training.loss) = (None, None);
                }
                (training.optimizer, training.layer_momenta) =
                    (Optimizer { kind, ..Optimizer::default() }, None)
            }
            Setting::Momentum(momentum) => {
                (training.optimizer.momentum, training.layer_momenta) = (momentum, None)
            }
            Setting::Nesterov(on) => training.optimizer.nesterov = on,
            Setting::LearningRate(rate) => (training.learning_rate, training.layer_rates) = (rate, None),
            Setting::LayerRates(None) => (training.layer_rates, training.layer_momenta) = (None, None),
            Setting::LayerRates(rates) => training.layer_rates = rates,
            Setting::LayerMomenta(momenta) => training.layer_momenta = Some(momenta),
            Setting::Schedule(schedule) => training.schedule = schedule,
            Setting::BatchSize(size) => training.batch_size = Some(size),
            Setting::Shuffle(on) => training.shuffle = on,
            Setting::HoldBiases(on) => training.hold_biases = on,
            Setting::L1(strength) => training.l1 = strength,
            Setting::L2(strength) => training.l2 = Some(strength),
            Setting::Dropout(rate) => training.dropout = rate,
            Setting::Error(measure) => training.error = measure,
            Setting::Stop(stop) => training.stop = stop,

            Setting::HideTestPoints(on) => view.hide_test_points = on,
            Setting::HardColors(on) => view.hard_colors = on,
            Setting::LogError(on) => view.log_error = on,
            Setting::Example(example) => view.example = example,
            Setting::Axes(axes) => view.axes = Some(axes),
            Setting::SealTest(on) => view.seal_test = on,
        }
    }

    /// Whether a trained network of `other` still makes sense here, the points apart.
    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        let start = |experiment: &Self| {
            let Self { seed, data, network, .. } = experiment;
            let widths: Vec<usize> = experiment.automatic().hidden.iter().map(|layer| layer.units).collect();
            (
                *seed,
                network.init,
                network.bias,
                data.features.clone(),
                data.resolved_task(),
                widths,
                experiment.automatic().validation_share,
            )
        };
        start(self) == start(other)
    }

    fn adapt_to_changes_since(&mut self, old: &Self) {
        // A network that was made for two inputs could not tell ten digits apart, and the reverse would be absurd.
        if self.data.image_size().is_some() != old.data.image_size().is_some() {
            (self.network, self.training) = Default::default();
            self.training.stop.patience =
                self.data.source().filter(|source| source.is_wide()).map(|_| PATIENCE);
            return;
        }
        if self.data.resolved_task() != old.data.resolved_task() {
            self.network.output = Output::default();
            self.data.features = None;
        }
        if self.training.loss == old.training.loss {
            self.training.loss = self.training.loss.filter(|&loss| self.suits(loss));
        }
        if !self.starts_like(old) || self.network.output != old.network.output {
            self.network.start_weights = None;
        }
        let layers = self.automatic().hidden.len() + 1;
        if layers != old.automatic().hidden.len() + 1 {
            for list in
                [&mut self.training.layer_rates, &mut self.training.layer_momenta].into_iter().flatten()
            {
                let for_output = list.pop().unwrap_or_default();
                list.resize(layers - 1, list.last().copied().unwrap_or(for_output));
                list.push(for_output);
            }
        }
    }

    /// Lets the output layer grow, and drops starting weights that no longer fit, when the classes change.
    pub(crate) fn make_room_for(&mut self, dataset: &Dataset, old: &Dataset) {
        if dataset.classes.len() != old.classes.len() {
            self.network.start_weights = None;
            if self.output_layer(dataset).is_err() {
                self.network.output.units = None;
            }
        }
    }
}

impl Data {
    /// The settings that hold for any points.
    pub fn without_points(&self) -> Self {
        Self {
            noise: self.noise,
            seed: self.seed,
            scaling: self.scaling,
            features: self.features.clone(),
            ..Self::default()
        }
    }
}
