//! The Backprop tab's numbers.

use backprop_playground::inspect::LayerNumbers;
use backprop_playground::net::{Activation, Loss, WeightId};
use backprop_playground::train::OptimizerKind;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::{assert_close, numbers, playground};

#[test]
fn traced_numbers_equal_pytorchs() {
    let cases: Value = serde_json::from_str(include_str!("../reference/pytorch-extra.json")).unwrap();
    for case in cases["traces"].as_array().unwrap() {
        let mut playground = playground(&case["experiment"]);
        playground.set_weights(&numbers(&case["weights"])).unwrap();
        let trace = playground.trace(0).unwrap();
        let passes = trace.passes();
        let gather = |part: fn(&LayerNumbers) -> &Vec<f32>| {
            passes.layers[1..].iter().flat_map(part).copied().collect()
        };
        let lists: [(&str, Vec<f32>); 5] = [
            ("sums", gather(|layer| &layer.pre_activations)),
            ("outputs", gather(|layer| &layer.outputs)),
            ("deltas", gather(|layer| &layer.deltas)),
            ("gradients", trace.network().flatten(trace.gradient())),
            ("updated", trace.network().flatten(trace.updated())),
        ];
        for (key, actual) in lists {
            assert_close(&format!("{} {key}", case["name"]), &actual, &numbers(&case[key]), 1e-5);
        }
        assert_close("loss", &[passes.loss], &[case["loss"].as_f64().unwrap() as f32], 1e-5);
    }
}

#[test]
fn the_traced_update_is_one_real_training_step() {
    for (turn, activation) in Activation::iter().take(9).enumerate() {
        for kind in OptimizerKind::iter().filter(|&kind| kind != OptimizerKind::Perceptron) {
            let training = json!({ "optimizer": { "kind": kind }, "loss": Loss::iter().cycle().nth(turn), "l2": 0.01, "dropout": 0.1 * (turn % 2) as f64 });
            let network = json!({ "hidden": [{ "units": 5, "activation": activation }] });
            let mut playground = playground(
                &json!({ "data": { "points": [[0.3, -0.8, 1]], "scaling": "none" }, "network": network, "training": training }),
            );
            playground.train_step(3).unwrap();
            let (trace, mut applied) = (playground.trace(0).unwrap(), playground.clone());
            applied.learn_from(0).unwrap();
            playground.train_step(1).unwrap();
            assert_eq!(trace.network().flatten(trace.updated()), playground.weights());
            assert_eq!(applied.weights(), playground.weights());
        }
    }
}

#[test]
fn each_chain_multiplies_out_to_its_gradient_and_passes_its_check() {
    for (turn, activation) in Activation::iter().take(9).enumerate() {
        let hidden =
            json!([{ "units": 3, "activation": activation }, { "units": 4, "activation": activation }]);
        let training = json!({ "loss": Loss::iter().cycle().nth(turn), "dropout": 0.2 * (turn % 2) as f64 });
        let playground = playground(
            &json!({ "data": { "generator": if turn < 4 { "iris" } else { "moons" } }, "network": { "hidden": hidden }, "training": training }),
        );
        let trace = playground.trace(7).unwrap();
        for (layer, shape) in playground.network().layers().enumerate() {
            for (unit, input) in
                (0..shape.units).flat_map(|unit| (0..=shape.inputs).map(move |input| (unit, input)))
            {
                let chain = trace.chain(WeightId { layer, unit, input }).unwrap();
                let delta =
                    chain.output_gradient_and_slope.map_or(chain.delta, |(gradient, slope)| gradient * slope);
                assert_close("product", &[delta * chain.input], &[chain.gradient], 1e-5);
                assert!(chain.check.agrees, "{activation:?} {chain:?}");
            }
        }
    }
}

/// With one linear weight, L = (w·x − t)², so a step overshoots to a higher loss once the rate passes 1 / x².
#[test]
fn the_slice_shows_an_overshoot() {
    for (rate, loss_after) in [(0.125, 0.0), (0.5, 9.0)] {
        let data =
            json!({ "task": "regression", "points": [[2, 0, 1]], "features": ["x"], "scaling": "none" });
        let network = json!({ "hidden": [], "bias": false, "startWeights": [1] });
        let playground = playground(
            &json!({ "data": data, "network": network, "training": { "optimizer": { "kind": "sgd" }, "learningRate": rate } }),
        );
        let chain = playground.trace(0).unwrap().chain(WeightId { layer: 0, unit: 0, input: 0 }).unwrap();
        assert_eq!((chain.gradient, chain.loss_after), (4.0, loss_after));
        assert!(chain.slice[0].0 < chain.updated);
    }
}
