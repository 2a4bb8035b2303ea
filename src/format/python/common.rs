//! What the numpy and PyTorch scripts have in common.

use std::iter::zip;

use super::data::data_parts;
use super::spelling;
use super::syntax::{Part, fill, list, numbers, python_bool, text};
use crate::data::Scale;
use crate::net::Activation;
use crate::playground::Playground;
use crate::train::OptimizerKind;

/// A run of the script trains on about this many samples, which takes seconds.
const SAMPLES: usize = 50_000;

pub fn common_parts(playground: &Playground, activations: String) -> Vec<Part> {
    let (network, dataset) = (playground.network(), playground.dataset());
    let hyperparameters = playground.trainer().hyperparameters();
    let layers = zip(&network.parameters.weights, &network.parameters.biases).map(|(weights, biases)| {
        let rows = (0..weights.rows()).map(|unit| numbers(&weights.view().row(unit).to_vec()));
        list([list(rows, 2), numbers(biases.row(0))].into_iter(), 1)
    });
    let scales = |part: fn(Scale) -> f64| {
        numbers(
            &(0..network.output().units)
                .map(|unit| part(playground.encoder().target(unit)))
                .collect::<Vec<_>>(),
        )
    };
    let ignores_schedule = hyperparameters.optimizer.kind == OptimizerKind::Rprop;
    let mut parts = Vec::from(data_parts(dataset, playground.encoder()));
    parts.extend([
        ("classes", list(dataset.classes.iter().map(|name| text(name)), 0)),
        ("target_centre", scales(|scale| scale.centre)),
        ("target_spread", scales(|scale| scale.spread)),
        ("targets", targets(playground)),
        ("layers", list(layers, 0)),
        ("activations", activations),
        ("epoch", playground.trainer().progress().epoch.to_string()),
        ("batch_size", hyperparameters.batch_size.to_string()),
        ("shuffle", python_bool(hyperparameters.shuffle).into()),
        ("l1", hyperparameters.l1.to_string()),
        ("l2", hyperparameters.l2.to_string()),
        ("dropout", hyperparameters.dropout.to_string()),
        (
            "schedule",
            if ignores_schedule { "1".into() } else { spelling::schedule(hyperparameters.schedule) },
        ),
        ("more_epochs", (SAMPLES / dataset.train_count.max(1)).clamp(1, 100).to_string()),
    ]);
    parts.extend([
        ("common", fill(include_str!("common.py.in"), &parts)),
        ("score", score(playground, &parts)),
        ("main", fill(include_str!("main.py.in"), &parts)),
    ]);
    parts
}

/// A list with a lambda for each layer's activation.
pub fn for_each_layer(
    playground: &Playground,
    parameters: &str,
    spell: fn(Activation) -> &'static str,
) -> String {
    list(
        playground
            .network()
            .layers()
            .map(|layer| format!("lambda {parameters}: {}", spell(layer.activation))),
        0,
    )
}

fn targets(playground: &Playground) -> String {
    match (playground.trainer().hyperparameters().readout, playground.network().output().units) {
        (None, _) => "(labels - TARGET_CENTRE) / TARGET_SPREAD".into(),
        (Some(readout), 1) => format!("np.where(labels == 1, 1, {})", f64::from(readout.low)),
        (Some(readout), units) => {
            format!("np.where(labels == np.arange({units}), 1, {})", f64::from(readout.low))
        }
    }
}

fn score(playground: &Playground, parts: &[Part]) -> String {
    let Some(readout) = playground.trainer().hyperparameters().readout else {
        return fill(include_str!("regress.py.in"), parts);
    };
    let on = format!("outputs > {}", f64::from(readout.threshold()));
    let rule = match (playground.network().output().units, readout.hard_limiter) {
        (1, _) => format!("({on})[:, 0].astype(int)"),
        (_, true) => format!("np.where(({on}).sum(axis=1) == 1, outputs.argmax(axis=1), -1)"),
        _ => "outputs.argmax(axis=1)".into(),
    };
    let signature = parts.iter().filter(|(name, _)| matches!(*name, "parameters" | "arguments")).cloned();
    fill(include_str!("classify.py.in"), &signature.chain([("rule", rule)]).collect::<Vec<_>>())
}
