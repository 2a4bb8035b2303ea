//! The defaults of each format version. Stored work leaves them out, so a released version's may never change.
//!
//! They repeat today's defaults on purpose: those are free to move on, and these are not.

use serde_json::{Value, json};

use crate::data::{Generator, Task};
use crate::message::Result;
use crate::net::{Activation, Loss};
use crate::settings::{Automatic, Experiment, Hidden, Sparse};
use crate::train::OptimizerKind;

/// The defaults that depend on no other setting, which are the same in versions 1 and 2.
fn fixed() -> Value {
    serde_json::from_str(include_str!("frozen.json")).expect("the frozen defaults are JSON")
}

/// The settings that follow from others, as a version has them.
fn automatic(version: u64, experiment: &Experiment) -> Automatic {
    use Generator::*;
    let Experiment { data, network, training, .. } = experiment;
    let of_task = match data.task {
        None | Some(Task::Classification) => Circle,
        Some(Task::Regression) => Plane,
        Some(Task::Curve) => Sine,
    };
    let generator = data.source().map(|_| data.generator.unwrap_or(of_task));
    let count = data.count.unwrap_or(match generator {
        Some(Checkerboard) => 800,
        Some(ThreeSpirals | Bumps) => 600,
        Some(RandomLabels | Sine | Stairs) => 60,
        _ => 400,
    });
    let is_split = !data.has_test_points()
        && match generator {
            Some(TwoSpirals | AndGate | OrGate | XorGate) => false,
            Some(Penguins | Iris | PenguinsAll | IrisAll | Wine | Diabetes) => true,
            Some(_) => count >= 50,
            None => data.listed_rows() >= 50,
        };
    let (is_wide, validation_share) =
        (data.is_wide(), if training.stop.patience.is_some() { 0.15 } else { 0.0 });
    let (layers, units) = match generator.or(data.based_on).filter(|_| version >= 2) {
        _ if experiment.is_perceptron() => (0, 0),
        _ if data.image_size().is_some() => (1, 128),
        _ if is_wide => (2, 64),
        Some(Circle | Blobs | Moons | AndGate | OrGate | XorGate | Penguins | Iris | Plane) => (1, 6),
        Some(Xor) => (2, 6),
        Some(Spiral | Checkerboard) => (3, 10),
        _ => (3, 8),
    };
    let hidden = network.hidden.clone().unwrap_or_else(|| {
        vec![Hidden { units, activation: if is_wide { Activation::Relu } else { Activation::Tanh } }; layers]
    });
    let widest = hidden.iter().map(|layer| layer.units).max().unwrap_or(0);
    let rates = match training.optimizer.kind {
        OptimizerKind::Adam | OptimizerKind::Rprop => [0.01, 0.003, 0.001],
        OptimizerKind::Rmsprop => [0.005, 0.001, 0.0003],
        OptimizerKind::Adagrad => [0.1, 0.03, 0.01],
        OptimizerKind::Adadelta => [1.0; 3],
        _ => [0.1; 3],
    };
    let batch_size = match training.optimizer.kind {
        OptimizerKind::Rprop => 100_000,
        OptimizerKind::Perceptron => 1,
        _ if is_wide => 32,
        _ => 16,
    };
    Automatic {
        generator,
        count,
        test_share: data.test_share.unwrap_or(if is_split { 0.25 } else { 0.0 }),
        validation_share: data.validation_share.unwrap_or(validation_share),
        hidden,
        loss: training.loss.unwrap_or(if experiment.suits(Loss::CrossEntropy) {
            Loss::CrossEntropy
        } else {
            Loss::Mse
        }),
        learning_rate: training
            .learning_rate
            .unwrap_or(rates[usize::from(widest > 24) + usize::from(widest > 80)]),
        l2: training.l2.unwrap_or(if network.hidden.is_none() && layers > 0 && data.is_table() {
            0.004
        } else {
            0.0
        }),
        batch_size: training.batch_size.unwrap_or(batch_size),
    }
}

/// A stored experiment, with whatever must be spelled out for it to mean today what it meant in its version.
pub fn thaw(stored: Sparse, version: u64) -> Result<Experiment> {
    let experiment = stored.into_experiment(|settings| {
        fill(settings, &fixed());
        for layer in
            settings.pointer_mut("/network/hidden").and_then(Value::as_array_mut).into_iter().flatten()
        {
            fill(layer, &json!({ "units": 8, "activation": "tanh" }));
        }
    })?;
    Ok(interpret(experiment, version))
}

/// The part of [`thaw`] that is left once the fixed defaults are in.
pub fn interpret(mut experiment: Experiment, version: u64) -> Experiment {
    let meant = automatic(version, &experiment);
    spell_out(&mut experiment, meant, Experiment::automatic);
    experiment
}

/// The reverse: with whatever must be spelled out for the version's defaults to give today's meaning.
pub fn freeze(mut experiment: Experiment, version: u64) -> Experiment {
    let meant = experiment.automatic();
    spell_out(&mut experiment, meant, |experiment| automatic(version, experiment));
    experiment
}

/// Leaves out each setting that [`thaw`] would fill in.
pub fn leave_out_defaults(settings: &mut Value) {
    leave_out(settings, &fixed());
}

/// Sets each setting on which `reader` would go wrong. The others stay automatic. Each may decide later ones.
fn spell_out(experiment: &mut Experiment, meant: Automatic, reader: impl Fn(&Experiment) -> Automatic) {
    if reader(experiment).generator != meant.generator {
        experiment.data.generator = meant.generator;
    }
    if reader(experiment).count != meant.count {
        experiment.data.count = Some(meant.count);
    }
    if reader(experiment).test_share != meant.test_share {
        experiment.data.test_share = Some(meant.test_share);
    }
    if reader(experiment).validation_share != meant.validation_share {
        experiment.data.validation_share = Some(meant.validation_share);
    }
    if reader(experiment).hidden != meant.hidden {
        experiment.network.hidden = Some(meant.hidden);
    }
    if reader(experiment).loss != meant.loss {
        experiment.training.loss = Some(meant.loss);
    }
    if reader(experiment).learning_rate != meant.learning_rate {
        experiment.training.learning_rate = Some(meant.learning_rate);
    }
    if reader(experiment).l2 != meant.l2 {
        experiment.training.l2 = Some(meant.l2);
    }
    if reader(experiment).batch_size != meant.batch_size {
        experiment.training.batch_size = Some(meant.batch_size);
    }
}

fn fill(settings: &mut Value, defaults: &Value) {
    if let (Value::Object(fields), Value::Object(defaults)) = (settings, defaults) {
        for (name, default) in defaults {
            fill(fields.entry(name).or_insert_with(|| default.clone()), default);
        }
    }
}

fn leave_out(settings: &mut Value, defaults: &Value) {
    if let Value::Object(fields) = settings {
        fields.retain(|name, value| *value != defaults[name]);
        fields.iter_mut().for_each(|(name, value)| leave_out(value, &defaults[name]));
    }
}
