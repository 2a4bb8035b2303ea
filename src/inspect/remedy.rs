//! The change of settings that a trouble calls for.

use super::diagnosis::Trouble;
use crate::data::Scaling;
use crate::net::{Activation, InitKind};
use crate::playground::Playground;
use crate::settings::{Experiment, Hidden, Setting};
use crate::train::OptimizerKind;

/// Only what would change something. Some troubles have no remedy among the settings.
pub fn remedy(trouble: Trouble, playground: &Playground) -> Vec<Setting> {
    let experiment = playground.experiment();
    let Experiment { data, .. } = experiment;
    let (now, usual) = (experiment.automatic(), experiment.with(Setting::LearningRate(None)).automatic());
    let slower = Setting::LearningRate(Some(usual.learning_rate.min(now.learning_rate / 10.0)));
    let is_hasty = now.learning_rate > usual.learning_rate;
    let scaled = (data.scaling == Scaling::None).then_some(Setting::Scaling(Scaling::Standard));
    let widest = now.hidden.iter().map(|layer| layer.units).max().unwrap_or(0);
    let layers = |count, units| Setting::Hidden(vec![Hidden { units, activation: Activation::Tanh }; count]);
    let settings = match trouble {
        Trouble::Diverged | Trouble::Unstable => vec![scaled.filter(|_| !is_hasty).unwrap_or(slower)],
        Trouble::TooSimple => vec![layers(2, 8)],
        Trouble::Symmetric => vec![Setting::Init(InitKind::Xavier)],
        Trouble::DeadUnits if is_hasty => vec![slower],
        Trouble::DeadUnits => vec![Setting::Activation(Activation::LeakyRelu)],
        Trouble::Saturated if is_hasty && scaled.is_none() => vec![slower],
        Trouble::Saturated => vec![scaled.unwrap_or(Setting::Init(InitKind::Xavier))],
        Trouble::NoSlope => vec![Setting::Activation(Activation::Tanh)],
        Trouble::VanishingGradients => {
            vec![
                Setting::Activation(Activation::Tanh),
                Setting::Optimizer(OptimizerKind::Adam),
                Setting::LearningRate(None),
            ]
        }
        Trouble::OverRegularised => vec![Setting::L2(0.0), Setting::L1(0.0)],
        Trouble::Stuck if now.learning_rate < usual.learning_rate / 10.0 => {
            vec![Setting::LearningRate(Some(usual.learning_rate))]
        }
        Trouble::Stuck if widest < 16 => vec![layers(3, 16)],
        Trouble::Overfitting if now.l2 < 0.02 => vec![Setting::L2(0.02)],
        Trouble::Stuck
        | Trouble::Overfitting
        | Trouble::NotSeparable
        | Trouble::Noisy
        | Trouble::NoPattern
        | Trouble::MissedClass => Vec::new(),
    };
    let changes = |setting: &Setting| {
        let next = experiment.with(setting.clone());
        let is_only_spelled_out =
            matches!(setting, Setting::Activation(_) | Setting::L2(_)) && next.automatic() == now;
        next != *experiment && !is_only_spelled_out
    };
    settings.into_iter().filter(changes).collect()
}
