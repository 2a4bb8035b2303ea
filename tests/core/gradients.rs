//! Backpropagation against finite differences of the loss.

use backprop_playground::net::{Activation, Loss};
use serde_json::json;
use strum::IntoEnumIterator;

use crate::{assert_close, playground};

/// With plain SGD at rate 1 on the full batch, one epoch subtracts exactly the gradient.
fn check_gradient(network: &serde_json::Value, loss: Loss, count: usize, every: usize) {
    let settings = json!({
        "data": { "generator": "threeSpirals", "count": count, "testShare": 0 },
        "network": network,
        "training": { "loss": loss, "optimizer": { "kind": "sgd" }, "learningRate": 1, "batchSize": 1000 },
    });
    let mut playground = playground(&settings);
    let start = playground.weights();
    playground.train_step(1).unwrap();
    let gradient: Vec<f32> =
        start.iter().zip(playground.weights()).map(|(before, after)| before - after).step_by(every).collect();
    let mut loss_with = |index: usize, nudge: f32| {
        let mut weights = start.clone();
        weights[index] += nudge;
        playground.set_weights(&weights).unwrap();
        playground.train_step(0).unwrap().train_loss as f32
    };
    let estimate: Vec<f32> = (0..start.len())
        .step_by(every)
        .map(|index| (loss_with(index, 1e-3) - loss_with(index, -1e-3)) / 2e-3)
        .collect();
    let largest = gradient.iter().fold(0.0, |largest, part| part.abs().max(largest));
    assert!(largest > 5e-3, "{settings} has no gradient to check");
    assert_close(&settings.to_string(), &gradient, &estimate, 3e-4 + 4e-3 * largest);
}

#[test]
fn every_activation_and_loss_has_the_right_gradient() {
    // A step has no slope to check.
    for activation in Activation::iter().filter(|&activation| activation != Activation::Step) {
        for loss in Loss::iter() {
            let hidden = if activation == Activation::Softmax { Activation::Tanh } else { activation };
            let output = if loss.suits(activation) { activation } else { Activation::Softmax };
            let hidden = json!([{ "units": 5, "activation": hidden }, { "units": 3, "activation": hidden }]);
            let init = json!({ "kind": "normal", "scale": 0.7 });
            check_gradient(
                &json!({ "hidden": hidden, "output": { "activation": output }, "init": init }),
                loss,
                7,
                1,
            );
        }
    }
}

#[test]
fn every_kernel_tile_and_chunk_boundary_has_the_right_gradient() {
    for (units, count) in (1..=12).chain([33, 67]).zip([1, 2, 3, 4, 5, 8, 9, 13, 17, 28, 63, 64, 65, 150]) {
        let network =
            json!({ "hidden": [{ "units": units }, { "units": units + 2 }], "bias": units % 3 != 0 });
        check_gradient(&network, Loss::CrossEntropy, count, 1 + units * units / 50);
    }
}
