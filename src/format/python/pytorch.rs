//! The script that rebuilds the network in PyTorch.

use super::common::{common_parts, for_each_layer};
use super::spelling;
use super::syntax::{fill, list, python_bool};
use crate::net::{Activation, Loss};
use crate::playground::Playground;
use crate::train::OptimizerKind;

pub fn script(playground: &Playground) -> String {
    let hyperparameters = playground.trainer().hyperparameters();
    let network = playground.network();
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
    let activations = for_each_layer(playground, "z", |activation| spelling::activation(activation).1);
    let mut parts = common_parts(playground, activations);
    parts.extend([
        ("bias", python_bool(network.has_bias()).into()),
        ("optimizer", spelling::optimizer(hyperparameters.optimizer.kind).into()),
        ("groups", list(groups, 1)),
        ("loss", loss),
    ]);
    fill(include_str!("pytorch.py.in"), &parts) + "\n"
}
