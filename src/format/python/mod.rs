//! The trained network as Python scripts. The fixed text is in the `.py` files beside this one.

mod spelling;

use std::iter::zip;

use crate::data::{Point, Scale, Task};
use crate::json;
use crate::net::{Activation, Loss};
use crate::playground::Playground;
use crate::train::OptimizerKind;

/// A script that needs only numpy, and predicts.
pub fn numpy_script(playground: &Playground) -> String {
    let mut parts = common_parts(playground);
    parts.push(("activations", activations(playground, |activation| spelling::activation(activation).0)));
    fill(include_str!("numpy.py.in"), &parts)
}

/// A script that rebuilds the network in PyTorch, and trains on with the same settings.
pub fn pytorch_script(playground: &Playground) -> String {
    let hyperparameters = playground.trainer().hyperparameters();
    let network = playground.network();
    let dataset = playground.dataset();
    let sgd = hyperparameters.optimizer.kind == OptimizerKind::Sgd;
    let groups = hyperparameters.learning_rates.iter().zip(&hyperparameters.momenta).enumerate().map(
        |(index, (rate, momentum))| {
            let nesterov = python_bool(hyperparameters.optimizer.nesterov && *momentum > 0.0);
            let extras = if sgd {
                format!(r#", "momentum": {momentum}, "nesterov": {nesterov}"#)
            } else {
                String::new()
            };
            format!(r#"{{"params": model.layers[{index}].parameters(), "lr": {rate}{extras}}}"#)
        },
    );
    let loss = match (hyperparameters.loss, network.output().activation) {
        (Loss::Mse, _) => "F.mse_loss(ACTIVATIONS[-1](sums), targets)",
        (Loss::HalfSse, _) => "0.5 * (ACTIVATIONS[-1](sums) - targets).square().sum(dim=1).mean()",
        (Loss::CrossEntropy, Activation::Softmax) => "F.cross_entropy(sums, targets)",
        (Loss::CrossEntropy, _) => "F.binary_cross_entropy_with_logits(sums, targets)",
    };
    let targets = match (hyperparameters.readout, network.output().units) {
        (None, _) => "(points[:, 2:] - TARGET_CENTRE) / TARGET_SPREAD".into(),
        (Some(readout), 1) => format!("np.where(points[:, 2:] == 1, 1, {})", f64::from(readout.low)),
        (Some(readout), units) => {
            format!("np.where(points[:, 2:] == np.arange({units}), 1, {})", f64::from(readout.low))
        }
    };
    let points = |points: &[Point]| list(points.iter().map(json::write), 0);
    let mut parts = common_parts(playground);
    parts.extend([
        ("activations", activations(playground, |activation| spelling::activation(activation).1)),
        ("bias", python_bool(network.has_bias()).into()),
        ("optimizer", spelling::optimizer(hyperparameters.optimizer.kind).into()),
        ("groups", list(groups, 1)),
        ("loss", loss.into()),
        ("targets", targets),
        ("schedule", spelling::schedule(hyperparameters.schedule)),
        ("epoch", playground.trainer().progress().epoch.to_string()),
        ("batch_size", hyperparameters.batch_size.to_string()),
        ("shuffle", python_bool(hyperparameters.shuffle).into()),
        ("l1", hyperparameters.l1.to_string()),
        ("l2", hyperparameters.l2.to_string()),
        ("dropout", hyperparameters.dropout.to_string()),
        ("train", points(&dataset.train)),
        ("test", points(&dataset.test)),
    ]);
    fill(include_str!("pytorch.py.in"), &parts)
}

fn common_parts(playground: &Playground) -> Vec<(&'static str, String)> {
    let network = playground.network();
    let dataset = playground.dataset();
    let encoder = playground.encoder();
    let layers = zip(&network.parameters.weights, &network.parameters.biases).map(|(weights, biases)| {
        let numbers = |values: &[f32]| json::write(values).replace(',', ", ");
        let rows = (0..weights.rows()).map(|unit| numbers(weights.row(unit)));
        list([list(rows, 2), numbers(biases.row(0))].into_iter(), 1)
    });
    let scales = |part: fn(&Scale) -> f64| {
        json::write(&encoder.inputs.iter().map(|(_, scale)| part(scale)).collect::<Vec<_>>())
    };
    let decision = match (playground.trainer().hyperparameters().readout, network.output().units) {
        (None, _) => String::new(),
        (Some(readout), units) => {
            let on = format!("outputs > {}", f64::from(readout.threshold()));
            let rule = match (units, readout.hard_limiter) {
                (1, _) => format!("({on})[:, 0].astype(int)"),
                (_, true) => format!("np.where(({on}).sum(axis=1) == 1, outputs.argmax(axis=1), -1)"),
                _ => "outputs.argmax(axis=1)".into(),
            };
            fill(include_str!("classify.py.in"), &[("rule", rule)])
        }
    };
    let example = dataset.point(0).unwrap_or_default();
    let arguments = if dataset.task == Task::Curve {
        json::write(&example[0])
    } else {
        format!("{}, {}", json::write(&example[0]), json::write(&example[1]))
    };
    let data = [
        ("columns", list(dataset.columns.iter().map(|name| text(name)), 0)),
        ("classes", list(dataset.classes.iter().map(|name| text(name)), 0)),
        (
            "features",
            encoder
                .inputs
                .iter()
                .map(|(feature, _)| spelling::feature(*feature))
                .collect::<Vec<_>>()
                .join(", "),
        ),
        ("centres", scales(|scale| scale.centre)),
        ("spreads", scales(|scale| scale.spread)),
        ("target_centre", json::write(&encoder.target.centre)),
        ("target_spread", json::write(&encoder.target.spread)),
        ("layers", list(layers, 0)),
    ];
    vec![("data", fill(include_str!("data.py.in"), &data)), ("classify", decision), ("example", arguments)]
}

fn activations(playground: &Playground, spell: fn(Activation) -> &'static str) -> String {
    list(playground.network().layers().map(|layer| format!("lambda z: {}", spell(layer.activation))), 0)
}

/// A JSON string is a Python string too, with every quote and line break escaped.
fn text(name: &str) -> String {
    json::write(name)
}

fn python_bool(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

/// A Python list with an item on each line, `depth` levels in.
fn list(items: impl Iterator<Item = String>, depth: usize) -> String {
    let indent = "    ".repeat(depth);
    let opening = items.fold(String::from("["), |text, item| text + "\n    " + &indent + &item + ",");
    if opening == "[" { opening + "]" } else { opening + "\n" + &indent + "]" }
}

/// Fills each `$name$` in one pass, so that a user's text is never searched for gaps.
fn fill(template: &str, parts: &[(&str, String)]) -> String {
    let part = |name| {
        parts
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, value)| value.as_str())
            .expect("every gap has a part")
    };
    template
        .split('$')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 0 { piece } else { part(piece) })
        .collect::<Vec<_>>()
        .concat()
}
