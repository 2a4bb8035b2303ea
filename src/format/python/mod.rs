//! The trained network as Python scripts. The fixed text is in the `.py.in` files beside this one.

mod spelling;

use std::iter::zip;
use std::ops::Range;

use serde::Serialize;

use crate::data::{Scale, Task};
use crate::json;
use crate::net::{Activation, Loss};
use crate::playground::Playground;
use crate::train::OptimizerKind;

impl Playground {
    /// A script that needs only numpy, and predicts.
    pub fn to_numpy(&self) -> String {
        numpy_script(self)
    }

    /// A script that rebuilds the network in PyTorch, and trains on with the same settings.
    pub fn to_pytorch(&self) -> String {
        pytorch_script(self)
    }
}

fn numpy_script(playground: &Playground) -> String {
    let mut parts = common_parts(playground);
    parts.push(("activations", activations(playground, |activation| spelling::activation(activation).0)));
    fill(include_str!("numpy.py.in"), &parts)
}

fn pytorch_script(playground: &Playground) -> String {
    let hyperparameters = playground.trainer().hyperparameters();
    let network = playground.network();
    let dataset = playground.dataset();
    let ignores_schedule = hyperparameters.optimizer.kind == OptimizerKind::Rprop;
    let sgd = hyperparameters.optimizer.kind == OptimizerKind::Sgd;
    let groups = hyperparameters.learning_rates.iter().zip(&hyperparameters.momenta).enumerate().map(
        |(index, (rate, momentum))| {
            let nesterov = python_bool(hyperparameters.optimizer.nesterov && *momentum > 0.0);
            let extras = if sgd {
                format!(r#", "momentum": {momentum}, "nesterov": {nesterov}"#)
            } else {
                String::new()
            };
            let learned = if hyperparameters.hold_biases { "weight" } else { "parameters()" };
            format!(r#"{{"params": model.layers[{index}].{learned}, "lr": {rate}{extras}}}"#)
        },
    );
    let loss = match (hyperparameters.loss, network.output().activation) {
        (Loss::Mse, _) => "(spread * (ACTIVATIONS[-1](z) - targets)).square().mean()",
        (Loss::HalfSse, _) => "0.5 * (spread * (ACTIVATIONS[-1](z) - targets)).square().sum(dim=1).mean()",
        (Loss::CrossEntropy, Activation::Softmax) => "F.cross_entropy(z, targets)",
        (Loss::CrossEntropy, _) => "F.binary_cross_entropy_with_logits(z, targets)",
    };
    let loss = if playground.experiment().is_perceptron() {
        // Its value is the loss, and its gradient is the perceptron rule.
        let rule = "((ACTIVATIONS[-1](z) - targets).detach() * (z - z.detach())).sum(dim=1).mean()";
        format!("{loss}.detach() + {rule}")
    } else {
        loss.into()
    };
    let targets = match (hyperparameters.readout, network.output().units) {
        (None, _) => "(labels - TARGET_CENTRE) / TARGET_SPREAD".into(),
        (Some(readout), 1) => format!("np.where(labels == 1, 1, {})", f64::from(readout.low)),
        (Some(readout), units) => {
            format!("np.where(labels == np.arange({units}), 1, {})", f64::from(readout.low))
        }
    };
    let points = |rows: Range<usize>| list(rows.map(|row| numbers(&dataset.row(row))), 0);
    let mut parts = common_parts(playground);
    parts.extend([
        ("activations", activations(playground, |activation| spelling::activation(activation).1)),
        ("bias", python_bool(network.has_bias()).into()),
        ("optimizer", spelling::optimizer(hyperparameters.optimizer.kind).into()),
        ("groups", list(groups, 1)),
        ("loss", loss),
        ("targets", targets),
        (
            "schedule",
            if ignores_schedule { "1".into() } else { spelling::schedule(hyperparameters.schedule) },
        ),
        ("epoch", playground.trainer().progress().epoch.to_string()),
        ("batch_size", hyperparameters.batch_size.to_string()),
        ("shuffle", python_bool(hyperparameters.shuffle).into()),
        ("l1", hyperparameters.l1.to_string()),
        ("l2", hyperparameters.l2.to_string()),
        ("dropout", hyperparameters.dropout.to_string()),
        ("train", points(dataset.split().train)),
        ("test", points(dataset.split().test)),
    ]);
    fill(include_str!("pytorch.py.in"), &parts)
}

fn common_parts(playground: &Playground) -> Vec<(&'static str, String)> {
    let network = playground.network();
    let dataset = playground.dataset();
    let encoder = playground.encoder();
    let layers = zip(&network.parameters.weights, &network.parameters.biases).map(|(weights, biases)| {
        let rows = (0..weights.rows()).map(|unit| numbers(&weights.view().row(unit).to_vec()));
        list([list(rows, 2), numbers(biases.row(0))].into_iter(), 1)
    });
    let scales =
        |scales: &[Scale], part: fn(&Scale) -> f64| numbers(&scales.iter().map(part).collect::<Vec<_>>());
    let targets: Vec<Scale> = (0..network.output().units).map(|unit| encoder.target(unit)).collect();
    let (parameters, arguments, features) = match &encoder.features {
        Some(features) => {
            let features: Vec<_> = features.iter().map(|&feature| spelling::feature(feature)).collect();
            ("x, y=0", "x, y", format!("x, y = columns\n    columns = [{}]\n    ", features.join(", ")))
        }
        None if encoder.one_hot.is_empty() => ("*columns", "*columns", String::new()),
        None => {
            let input = |&(column, category): &(usize, Option<usize>)| {
                category.map_or(format!("columns[{column}]"), |category| {
                    format!("abs(columns[{column}] - {category}) < 0.5")
                })
            };
            (
                "*columns",
                "*columns",
                format!("columns = {}\n    ", list(encoder.one_hot.iter().map(input), 1)),
            )
        }
    };
    let signature = [("parameters", parameters.to_owned()), ("arguments", arguments.to_owned())];
    let decision = match (playground.trainer().hyperparameters().readout, network.output().units) {
        (None, _) => String::new(),
        (Some(readout), units) => {
            let on = format!("outputs > {}", f64::from(readout.threshold()));
            let rule = match (units, readout.hard_limiter) {
                (1, _) => format!("({on})[:, 0].astype(int)"),
                (_, true) => format!("np.where(({on}).sum(axis=1) == 1, outputs.argmax(axis=1), -1)"),
                _ => "outputs.argmax(axis=1)".into(),
            };
            fill(include_str!("classify.py.in"), &[&signature[..], &[("rule", rule)]].concat())
        }
    };
    let example = if dataset.is_empty() { vec![0.0; encoder.width()] } else { dataset.inputs.row(0) };
    let example = numbers(&example[..if dataset.task == Task::Curve { 1 } else { example.len() }]);
    let data = [
        ("columns", list(dataset.columns.iter().map(|name| text(name)), 0)),
        ("classes", list(dataset.classes.iter().map(|name| text(name)), 0)),
        ("features", features),
        (
            "categories",
            json::write(
                &dataset.categories.iter().map(|names| names.clone().unwrap_or_default()).collect::<Vec<_>>(),
            ),
        ),
        (
            "caps",
            numbers(
                &encoder.inputs.iter().map(|scale| scale.cap.unwrap_or(Scale::LARGEST)).collect::<Vec<_>>(),
            ),
        ),
        ("fills", numbers(&encoder.fills)),
        ("centres", scales(&encoder.inputs, |scale| scale.centre)),
        ("spreads", scales(&encoder.inputs, |scale| scale.spread)),
        ("target_centre", scales(&targets, |scale| scale.centre)),
        ("target_spread", scales(&targets, |scale| scale.spread)),
        ("layers", list(layers, 0)),
    ];
    let example = example.trim_matches(['[', ']']).to_owned();
    let parts =
        [("data", fill(include_str!("data.py.in"), &data)), ("classify", decision), ("example", example)];
    [&signature[..], &parts].concat()
}

fn activations(playground: &Playground, spell: fn(Activation) -> &'static str) -> String {
    list(playground.network().layers().map(|layer| format!("lambda z: {}", spell(layer.activation))), 0)
}

fn numbers(values: &[impl Serialize]) -> String {
    json::write(values).replace(',', ", ").replace("null", "np.nan")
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
