//! Updates by hand: typed examples, the optimisers' working, exercises and the perceptron.

use backprop_playground::net::WeightId;
use backprop_playground::settings::{exercise, is_right};
use backprop_playground::{Playground, preset};
use serde_json::json;

use crate::{apply, assert_close, assert_refused, attempt, layers, playground, session_of, trained_session};

#[test]
fn mazurs_preset_gives_the_numbers_of_his_post() {
    let mut session = session_of(Playground::new(preset("mazur").unwrap()).unwrap());
    let passes = session.playground().trace(0).unwrap().passes();
    apply(&mut session, json!({ "set": { "example": { "inputs": [0.05, 0.1], "targets": [0.01, 0.99] } } }));
    assert_close("loss", &[passes.loss, passes.loss_after], &[0.298_371_1, 0.291_027_9], 2e-6);
    apply(&mut session, json!("learnFromExample"));
    let hidden = [0.149_780_72, 0.199_561_43, 0.249_751_14, 0.299_502_3, 0.35, 0.35];
    let output = [0.358_916_5, 0.408_666_2, 0.511_301_3, 0.561_370_1, 0.6, 0.6];
    assert_close("weights", &session.playground().weights(), &[hidden, output].concat(), 1e-6);
}

#[test]
fn a_sigmoid_is_right_far_out_on_its_tail() {
    for (z, expected) in
        [(-36.61_f64, 1.0 / (1.0 + 36.61_f64.exp())), (-60.0, (-60_f64).exp()), (-200.0, 0.0)]
    {
        let settings = json!({
            "data": { "points": [[1, 0, 0]], "scaling": "none" },
            "network": { "hidden": [], "startWeights": [z, 0, 0] },
        });
        let output = f64::from(playground(&settings).trace(0).unwrap().passes().layers[1].outputs[0]);
        assert!((output - expected).abs() <= 2e-5 * expected, "σ({z}) is not {output}");
    }
}

#[test]
fn adams_working_adds_up_as_in_the_paper() {
    let session = trained_session(&json!({ "training": { "l2": 0.1 } }), 1);
    let trace = session.playground().trace(3).unwrap();
    let it = trace.working(WeightId { layer: 0, unit: 1, input: 0 }).unwrap();
    let g = it.gradient + 0.1 * it.weight;
    let (m, v) = (0.9 * it.before[0] + 0.1 * g, 0.999 * it.before[1] + 0.001 * g * g);
    // 300 rows in batches of 16 make 19 updates, and this is the 20th.
    let [first, second] = [0.9_f32, 0.999].map(|beta| 1.0 - beta.powi(20));
    let updated = it.weight - 0.01 * (m / first) / ((v / second).sqrt() + 1e-8);
    let actual = [it.penalised, it.after[0], it.after[1], it.corrections[0] as f32, it.updated];
    assert_close("working", &actual, &[g, m, v, first, updated], 1e-6);
}

#[test]
fn a_test_point_is_never_learned_from() {
    let mut session = trained_session(&json!({}), 0);
    assert_refused(attempt(&mut session, json!({ "learnFrom": 399 })), "held back");
}

#[test]
fn exercises_differ_have_round_numbers_and_are_marked_to_four_decimals() {
    let weights = |seed| Playground::new(exercise(seed).unwrap()).unwrap().weights();
    assert_ne!(weights(1), weights(2));
    assert!((0..20).flat_map(weights).all(|w| w != 0.0 && (10.0 * w - (10.0 * w).round()).abs() < 1e-5));
    assert!(is_right(0.1498, 0.149_780_7) && !is_right(0.15, 0.149_780_7) && !is_right(f64::NAN, 0.0));
}

#[test]
fn the_perceptron_follows_rosenblatts_rule() {
    let points = [[2.0, 1.0, 1.0], [-1.0, 3.0, 0.0], [0.5, -2.0, 1.0], [1.0, 4.0, 0.0], [0.0, 0.0, 0.0]];
    let mut settings = json!({
        "data": { "points": points, "scaling": "none" },
        "network": { "init": { "kind": "zero" } },
        "training": { "optimizer": { "kind": "perceptron" }, "learningRate": 0.25, "shuffle": false },
    });
    let (mut perceptron, mut w) = (playground(&settings), [0.0_f32; 3]);
    for _ in 0..6 {
        for [x, y, t] in points {
            let error = t - f32::from(w[0] * x + w[1] * y + w[2] > 0.0);
            w = [w[0] + 0.25 * error * x, w[1] + 0.25 * error * y, w[2] + 0.25 * error];
        }
        perceptron.train_step(1).unwrap();
        assert_eq!(perceptron.weights(), w);
    }
    assert_eq!(perceptron.train_step(0).unwrap().train_accuracy, Some(1.0));
    settings["network"]["hidden"] = layers(1, 2, "step");
    assert_refused(Playground::new(crate::experiment(&settings)), "hidden layer");
}
