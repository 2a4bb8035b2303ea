//! Bad settings and arguments are refused by name, and change nothing.

use backprop_playground::{Experiment, Playground, preset};
use serde_json::json;

use crate::{assert_refused, layers, playground};

#[test]
fn each_bad_setting_is_named() {
    let cases = [
        (json!({ "training": { "rate": 1 } }), "training.rate is an unknown field"),
        (json!({ "training": { "learningRate": null } }), "training.learningRate must be a finite number"),
        (json!({ "training": { "learningRate": -1 } }), "training.learningRate must be from 0"),
        (json!({ "training": { "batchSize": 0 } }), "training.batchSize"),
        (json!({ "training": { "batchSize": 2.5 } }), "training.batchSize must be a whole number"),
        (json!({ "training": { "layerRates": [1] } }), "training.layerRates has 1 numbers"),
        (json!({ "training": { "optimizer": { "kind": "adam", "momentum": 0.5 } } }), "Momentum is for sgd"),
        (
            json!({ "training": { "loss": "crossEntropy" }, "data": { "task": "regression" } }),
            "training.loss",
        ),
        (
            json!({ "network": { "hidden": layers(1, 2, "gelu") } }),
            "network.hidden[0].activation cannot be “gelu”",
        ),
        (json!({ "network": { "hidden": layers(1, 2, "softmax") } }), "network.hidden[0].activation"),
        (json!({ "network": { "hidden": layers(1, 257, "tanh") } }), "units must be from 1 to 256"),
        (json!({ "network": { "hidden": layers(17, 2, "tanh") } }), "must be from 0 to 16"),
        (
            json!({ "network": { "output": { "units": 1 } }, "data": { "generator": "iris" } }),
            "network.output.units",
        ),
        (json!({ "network": { "startWeights": [1] } }), "network.startWeights has 1 numbers"),
        (json!({ "data": { "points": [[1, 2, 0], [1, 2]] } }), "data.points[1] must be an array of 3"),
        (json!({ "data": { "points": [[1, 2, 0.5]] } }), "data.points[0] has the class 0.5"),
        (json!({ "data": { "points": [[1, 2, 32]] } }), "32 classes"),
        (json!({ "data": { "points": [[1e99, 2, 0]] } }), "data.points[0]"),
        (json!({ "data": { "points": [[1e50, 2, 0]], "scaling": "none" } }), "data.scaling"),
        (json!({ "data": { "points": vec![[0, 0, 0]; 100_001] } }), "limit of 100000"),
        (json!({ "data": { "count": 4e9 } }), "data.count"),
        (json!({ "data": { "points": [[1, 2, null]] } }), "data.points[0] has a gap"),
        (json!({ "data": { "points": [[1, "2", 0]] } }), "data.points[0][1] must be a finite number"),
        (json!({ "data": { "points": [[1]] } }), "data.points[0] must be an array of 2"),
        (json!({ "data": { "points": [[1, 2]], "targets": 2 } }), "at least one input"),
        (
            json!({ "data": { "points": [[1, 2, 0]], "targets": 2, "task": "classification" } }),
            "data.targets",
        ),
        (json!({ "data": { "points": [vec![0; 34]], "targets": 33 } }), "data.targets must be from 1 to 32"),
        (json!({ "data": { "points": [vec![0; 1026]] } }), "limit of 1024"),
        (json!({ "data": { "points": [vec![0; 5000]] } }), "limit of 1024"),
        (json!({ "data": { "points": [[1, 2, 3, 0]], "testPoints": [[1, 2, 0]] } }), "data.testPoints[0]"),
        (
            json!({ "data": { "points": [[1, 2, 3, 0]], "columns": ["a"] } }),
            "data.columns must be an array of 4",
        ),
        (json!({ "data": { "points": [[1, 2, 3, 0]], "features": ["x"] } }), "data.features needs two"),
        (json!({ "data": { "points": [[1, 2]], "task": "curve" } }), "data.points[0] must be an array of 3"),
        (json!({ "data": { "scaling": 3 } }), "data.scaling must be a string"),
        (json!({ "data": 3 }), "data must be an object"),
        (json!({ "data": { "features": [] } }), "data.features"),
        (json!({ "data": { "testShare": 1 } }), "data.testShare"),
        (json!([]), "experiment must be an object"),
    ];
    for (settings, cause) in cases {
        assert_refused(Experiment::from_json(&settings.to_string()).and_then(Playground::new), cause);
    }
    assert_refused(preset("nope"), "first-network");
}

#[test]
fn bad_arguments_leave_the_playground_as_it_was() {
    let mut playground = playground(&json!({}));
    let before = playground.save();
    assert_refused(playground.set_weights(&[1.0]), "needs 25");
    assert_refused(playground.set_weights(&[f32::NAN; 177]), "weights[0]");
    assert_refused(playground.predict(&[1.0]), "whole rows of 2");
    assert_refused(playground.classify(&[1.0, f64::INFINITY]), "inputs[1]");
    assert_eq!(playground.save(), before);
}

#[test]
fn an_empty_plane_predicts_but_does_not_train() {
    let mut empty = playground(&json!({ "data": { "points": [] } }));
    assert_eq!(empty.predict(&[0.0, 0.0]).unwrap().len(), 1);
    assert_refused(empty.train_step(1), "no training points");
}
