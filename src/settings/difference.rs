//! How one experiment differs from another, in the settings and controls that a person knows.

use std::iter::zip;

use super::change::Setting;
use super::experiment::{Data, Experiment, Hidden as Layer};
use super::view::Control;
use crate::data::Feature;

impl Experiment {
    /// Every setting but those of the data and the view, as it turns out. Each comes before those that follow from it.
    pub fn as_settings(&self) -> Vec<Setting> {
        let (Self { data, network, training, .. }, automatic) = (self, self.automatic());
        let usual_features =
            || [Feature::X, Feature::Y].into_iter().filter(|it| it.suits(data.resolved_task())).collect();
        let settings = [
            Setting::Optimizer(training.optimizer.kind),
            training
                .layer_momenta
                .clone()
                .map_or(Setting::Momentum(training.optimizer.momentum), Setting::LayerMomenta),
            Setting::Nesterov(training.optimizer.nesterov),
            Setting::Features(data.features.clone().unwrap_or_else(usual_features)),
            Setting::Scaling(data.scaling),
            Setting::Hidden(automatic.hidden),
            Setting::Bias(network.bias),
            Setting::HardLimiter(network.hard_limiter),
            Setting::HoldBiases(training.hold_biases),
            Setting::Init(network.init.kind),
            Setting::InitScale(network.init.scale),
            Setting::InitTries(network.init.tries),
        ];
        let output = [
            network.output.units.map(Setting::OutputUnits),
            network.output.activation.map(Setting::OutputActivation),
        ];
        let rate = Setting::LearningRate(Some(automatic.learning_rate));
        let later = [
            Setting::Loss(automatic.loss),
            training.layer_rates.clone().map_or(rate, |rates| Setting::LayerRates(Some(rates))),
            Setting::Schedule(training.schedule),
            Setting::BatchSize(automatic.batch_size),
            Setting::Shuffle(training.shuffle),
            Setting::L1(training.l1),
            Setting::L2(automatic.l2),
            Setting::Dropout(training.dropout),
            Setting::Error(training.error),
            Setting::Stop(training.stop),
        ];
        settings.into_iter().chain(output.into_iter().flatten()).chain(later).collect()
    }

    /// What a person would set to get from here to `other`. A default that follows by itself is not among it.
    pub fn settings_towards(&self, other: &Self) -> Vec<Setting> {
        let mut now = self.clone();
        let is_needed = |setting: &Setting| {
            let is_needed = !now.as_settings().contains(setting);
            if is_needed {
                now = now.with(setting.clone());
            }
            is_needed
        };
        other.as_settings().into_iter().filter(is_needed).collect()
    }

    /// The controls that it takes to get from here to `other`.
    pub fn controls_towards(&self, other: &Self) -> Vec<Control> {
        let layers = self.automatic().hidden;
        let mut controls: Vec<Control> =
            self.settings_towards(other).iter().flat_map(|it| controls_of(it, &layers)).collect();
        if self.network.output != other.network.output {
            controls.push(Control::Output);
        }
        if other.network.start_weights.is_some() && self.network.start_weights != other.network.start_weights
        {
            controls.push(Control::Init);
        }
        controls.sort_unstable();
        controls.dedup();
        controls
    }

    /// Whether both learn from and are tested on the same rows, however those are named and encoded.
    pub fn has_the_rows_of(&self, other: &Self) -> bool {
        let rows = |experiment: &Self| {
            let (data, automatic) = (&experiment.data, experiment.automatic());
            let Data { points, test_points, pictures, test_pictures, noise, targets, .. } = data.clone();
            let seed = data.seed.unwrap_or(experiment.seed);
            let made = (automatic.generator, automatic.count, noise, automatic.test_share, seed);
            (points, test_points, pictures, test_pictures, targets, data.resolved_task(), made)
        };
        rows(self) == rows(other)
    }
}

fn controls_of(setting: &Setting, layers: &[Layer]) -> Vec<Control> {
    use Setting::*;
    vec![match setting {
        Hidden(new) => {
            let changes = [
                (Control::Layers, new.len() != layers.len()),
                (Control::Units, zip(new, layers).any(|(new, old)| new.units != old.units)),
                (Control::Activation, zip(new, layers).any(|(new, old)| new.activation != old.activation)),
            ];
            return changes
                .into_iter()
                .filter_map(|(control, is_changed)| is_changed.then_some(control))
                .collect();
        }
        Optimizer(_) | Momentum(_) | LayerMomenta(_) | Nesterov(_) => Control::Optimizer,
        Features(_) => Control::Features,
        Scaling(_) => Control::Scaling,
        Init(_) | InitScale(_) | InitTries(_) => Control::Init,
        Loss(_) => Control::Loss,
        LearningRate(_) | LayerRates(_) => Control::LearningRate,
        Schedule(_) => Control::Schedule,
        BatchSize(_) | Shuffle(_) => Control::BatchSize,
        L1(_) | L2(_) | Dropout(_) => Control::Regularization,
        Error(_) | Stop(_) => Control::Stop,
        _ => Control::Output,
    }]
}
