//! What users can count on a run to achieve.

use backprop_playground::data::Generator;
use backprop_playground::net::{InitKind, UNDECIDED};
use backprop_playground::train::{OptimizerKind, State};
use backprop_playground::{Experiment, Playground, preset};
use serde_json::json;
use strum::IntoEnumIterator;

use crate::{assert_close, layers, playground};

#[test]
fn each_tutorial_gets_every_point_right_for_99_percent_of_seeds() {
    for name in ["first-network", "tuned-perceptron"] {
        let is_right = |&seed: &u64| {
            let metrics = Playground::new(Experiment { seed, ..preset(name).unwrap() })
                .unwrap()
                .train_step(5000)
                .unwrap();
            (metrics.state, metrics.train_accuracy, metrics.test_accuracy)
                == (State::Goal, Some(1.0), Some(1.0))
        };
        assert!((1..=200).filter(is_right).count() >= 198, "{name}");
    }
}

#[test]
fn the_defaults_learn_each_separable_set() {
    for generator in [
        "circle",
        "xor",
        "blobs",
        "spiral",
        "moons",
        "checkerboard",
        "threeSpirals",
        "andGate",
        "orGate",
        "xorGate",
    ] {
        let learns = |&seed: &u64| {
            let metrics = playground(&json!({ "seed": seed, "data": { "generator": generator } }))
                .train_step(300)
                .unwrap();
            metrics.test_accuracy.or(metrics.train_accuracy).unwrap() >= 0.95
        };
        assert!((101..=110).filter(learns).count() >= 9, "{generator}");
    }
}

#[test]
fn the_default_rate_also_suits_a_wide_and_deep_network() {
    for (count, units) in [(8, 24), (8, 80), (6, 256)] {
        let metrics = playground(&json!({ "network": { "hidden": layers(count, units, "tanh") } }))
            .train_step(15)
            .unwrap();
        assert!(metrics.test_accuracy.unwrap() > 0.95, "{count} x {units}");
    }
}

#[test]
fn the_defaults_learn_in_any_units() {
    for (offset, scale) in [(1.7e12, 5.0), (0.0, 1e-30), (0.0, 1e30), (52_000.0, 9000.0)] {
        let moved = |generator: Generator, value: fn(f64) -> f64| -> Vec<[f64; 3]> {
            generator
                .generate(300, 0.0, 5)
                .points
                .rows()
                .map(|row| [offset + scale * row[0], row[1], value(row[2])])
                .collect()
        };
        let metrics = playground(&json!({ "data": { "points": moved(Generator::Circle, |class| class) } }))
            .train_step(300)
            .unwrap();
        assert!(metrics.test_accuracy.unwrap() > 0.95, "{offset} {scale}");

        let mut salaries = playground(
            &json!({ "data": { "task": "regression", "points": moved(Generator::Plane, |value| 5e4 + 2e4 * value) } }),
        );
        salaries.train_step(300).unwrap();
        assert_close("salary", &salaries.predict(&[offset + 2.0 * scale, 1.0]).unwrap(), &[56_000.0], 600.0);
    }
}

/// The blobs' centres lie 2.2·√2 either side of the best boundary, and at this noise their deviation is
/// √(0.8² + 1.8²), so no classifier beats Φ(1.58) = 94.3%.
#[test]
fn the_defaults_do_not_overfit_a_noisy_set_badly() {
    let accuracy = |seed: u64| {
        let data = json!({ "generator": "blobs", "noise": 0.9, "count": 2000, "testShare": 0.9 });
        playground(&json!({ "seed": seed, "data": data })).train_step(300).unwrap().test_accuracy.unwrap()
    };
    assert!((1..=5).map(accuracy).sum::<f64>() / 5.0 > 0.9);
}

#[test]
fn odd_data_trains() {
    for points in [
        json!([[1, 2, 0]]),
        json!([[1, 2, 1], [3, 4, 1]]),
        json!([[1, 1, 0], [1, 1, 1]]),
        json!([[7, 1, 0], [7, 2, 1]]),
        json!([[0, 0, 0]]),
    ] {
        for init in InitKind::iter() {
            let mut playground = playground(
                &json!({ "data": { "points": points, "testShare": 0.95 }, "network": { "init": { "kind": init } } }),
            );
            let [before, after] = [0, 50].map(|epochs| playground.train_step(epochs).unwrap());
            assert!(
                after.state == State::Ready && after.train_loss < before.train_loss + 1e-3,
                "{points} {init:?}"
            );
        }
    }
}

#[test]
fn divergence_keeps_finite_weights_however_the_run_is_cut() {
    for rate in [0.6, 3.0, 1e6] {
        let training = json!({ "optimizer": { "kind": "sgd" }, "learningRate": rate, "batchSize": 1000 });
        let settings = json!({ "data": { "generator": "plane", "scaling": "none" }, "network": { "hidden": layers(3, 4, "linear") }, "training": training });
        let (mut at_once, mut stepwise) = (playground(&settings), playground(&settings));
        let metrics = at_once.train_step(500).unwrap();
        assert!(metrics.state == State::Diverged && metrics.train_loss.is_finite());
        assert_eq!((0..500).map(|_| stepwise.train_step(1).unwrap()).last(), Some(metrics));
        assert_eq!(at_once.weights(), stepwise.weights());
    }
}

#[test]
fn l1_gives_exact_zeros_with_every_optimiser() {
    for kind in OptimizerKind::iter().filter(|&kind| kind != OptimizerKind::Perceptron) {
        let zeros = |l1: f64| {
            let mut playground = playground(
                &json!({ "network": { "hidden": crate::layers(3, 8, "tanh") }, "training": { "optimizer": { "kind": kind }, "l1": l1, "batchSize": 1000 } }),
            );
            playground.train_step(1000).unwrap();
            playground.weights().iter().filter(|&&weight| weight == 0.0).count()
        };
        assert!(zeros(0.0) == 0 && zeros(0.01) > 40, "{kind:?}");
    }
}

#[test]
fn dropout_silences_its_share_in_training_and_none_in_prediction() {
    let with = |dropout: f64| {
        playground(
            &json!({ "network": { "hidden": layers(2, 250, "tanh") }, "training": { "dropout": dropout } }),
        )
    };
    let kept = with(0.2).trace(0).unwrap().passes().layers.swap_remove(1).kept;
    assert!(kept.iter().all(|&factor| factor == 0.0 || factor == 1.25));
    assert!((32..=68).contains(&kept.iter().filter(|&&factor| factor == 0.0).count()));
    assert_eq!(with(0.2).predict(&[1.0, 1.0]), with(0.0).predict(&[1.0, 1.0]));
}

#[test]
fn the_hard_limiter_is_undecided_unless_one_output_is_on() {
    let network = json!({ "hidden": [], "output": { "units": 2, "activation": "linear" }, "bias": false, "hardLimiter": true, "startWeights": [1, 0, 0, 1] });
    let mut playground = playground(&json!({ "data": { "scaling": "none" }, "network": network }));
    assert_eq!(
        playground.classify(&[0.9, 0.1, 0.1, 0.9, 0.1, 0.2, 0.9, 0.8]).unwrap(),
        [0, 1, UNDECIDED, UNDECIDED]
    );
}

#[test]
fn each_scaling_is_fitted_on_the_training_points_alone() {
    for (scaling, expected) in
        [("none", 6.0), ("maxAbs", 0.75), ("range", 1.0 / 3.0), ("standard", 2.0 / 8_f32.sqrt())]
    {
        let data = json!({ "points": [[2, 0, 0], [2, 0, 0], [8, 0, 1]], "testPoints": [[99, 0, 1]], "features": ["x"], "scaling": scaling });
        let network = json!({ "hidden": [], "output": { "activation": "linear" }, "startWeights": [1, 0] });
        assert_close(
            scaling,
            &playground(&json!({ "data": data, "network": network })).predict(&[6.0, 0.0]).unwrap(),
            &[expected],
            1e-6,
        );
    }
}

#[test]
fn starting_weights_have_their_textbook_variance() {
    for (kind, variance) in [
        ("zero", 0.0),
        ("uniform", 0.25 / 3.0),
        ("normal", 0.25),
        ("xavier", 0.01),
        ("he", 0.02),
        ("bestOfN", 0.01),
    ] {
        let start =
            playground(&json!({ "network": { "hidden": layers(2, 100, "tanh"), "init": { "kind": kind } } }));
        let spread = start.starting_spread().unwrap()[1];
        assert!(
            spread.mean.abs() < 0.02 && (spread.variance - variance).abs() <= 0.06 * variance,
            "{kind}: {spread:?}"
        );
    }
}

#[test]
fn nguyen_widrow_gives_each_unit_the_length_beta() {
    let weights =
        playground(&json!({ "data": { "scaling": "range" }, "network": { "hidden": layers(1, 9, "tanh") } }))
            .weights();
    let lengths: Vec<f32> = weights[..18].chunks(2).map(|row| row[0].hypot(row[1])).collect();
    assert_close("length", &lengths, &[0.7 * 3.0 * 2.0; 9], 1e-4);
    let biases: Vec<f32> = weights[18..27].iter().map(|bias| bias.abs() / 4.2).collect();
    assert_close("bias", &biases, &[1.0, 0.75, 0.5, 0.25, 0.0, 0.25, 0.5, 0.75, 1.0], 1e-4);
}

#[test]
fn stepwise_search_starts_lower_than_the_uniform_weights_it_begins_with() {
    let loss = |kind| {
        playground(&json!({ "data": { "generator": "blobs" }, "network": { "hidden": crate::layers(3, 8, "tanh"), "init": { "kind": kind } } }))
            .train_step(0)
            .unwrap()
            .train_loss
    };
    assert!(loss("stepwise") < 0.6 * loss("uniform"));
}

#[test]
fn noise_leaves_the_starting_weights_alone() {
    let with = |noise: f64| {
        playground(&json!({ "data": { "noise": noise }, "network": { "init": { "kind": "xavier" } } }))
    };
    assert_eq!(with(0.0).weights(), with(0.5).weights());
    assert_ne!(with(0.0).dataset().inputs, with(0.5).dataset().inputs);
}
