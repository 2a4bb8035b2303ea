//! The one sentence names each fault, and stays silent on healthy runs.

use backprop_playground::inspect::{Findings, Survey, Trouble, diagnose, remedy};
use backprop_playground::read_table;
use backprop_playground::session::Session;
use serde_json::{Value, json};

use crate::{apply, layers, playground, train, trained_session};

pub fn survey(session: &Session) -> Findings {
    Survey::new(session.playground()).findings()
}

fn trouble(session: &Session) -> Option<Trouble> {
    diagnose(session.playground().trainer(), session.run().history(), &survey(session))
}

#[test]
fn each_fault_is_named_and_remedied_for_most_seeds() {
    let sgd = |rate: f64| json!({ "optimizer": { "kind": "sgd" }, "learningRate": rate });
    let xavier = |hidden: Value| json!({ "hidden": hidden, "init": { "kind": "xavier" } });
    let cases = [
        (Trouble::Diverged, json!({ "data": { "generator": "plane" }, "training": sgd(10.0) })),
        (Trouble::Unstable, json!({ "training": sgd(30.0) })),
        (Trouble::TooSimple, json!({ "network": { "hidden": layers(2, 4, "linear") } })),
        (Trouble::Symmetric, json!({ "network": { "init": { "kind": "zero" } } })),
        (
            Trouble::DeadUnits,
            json!({ "network": { "hidden": layers(3, 8, "relu") }, "training": { "learningRate": 1 } }),
        ),
        (
            Trouble::VanishingGradients,
            json!({ "network": xavier(layers(6, 6, "sigmoid")), "training": sgd(0.1) }),
        ),
        (
            Trouble::Saturated,
            json!({ "data": { "generator": "penguins", "scaling": "none", "features": ["ySquared"] }, "network": xavier(layers(1, 6, "tanh")) }),
        ),
        (
            Trouble::Stuck,
            json!({ "data": { "generator": "spiral" }, "network": { "hidden": layers(1, 2, "tanh") } }),
        ),
        (Trouble::OverRegularised, json!({ "training": { "l2": 0.1 } })),
        (Trouble::NoSlope, json!({ "network": { "hidden": layers(1, 6, "step") } })),
        (Trouble::Overfitting, json!({ "data": { "generator": "randomLabels", "testShare": 0.5 } })),
        (
            Trouble::Overfitting,
            json!({ "data": { "generator": "randomLabels", "count": 100, "validationShare": 0.4 } }),
        ),
    ];
    for (expected, mut settings) in cases {
        let (mut found, mut helped) = (Vec::new(), 0);
        for seed in 1..=10 {
            settings["seed"] = seed.into();
            let mut session = trained_session(&settings, 400);
            found.push(trouble(&session));
            let test_loss = |session: &Session| survey(session).scores.test.unwrap().loss;
            let (before, remedy) = (test_loss(&session), remedy(expected, session.playground()));
            apply(&mut session, json!({ "remedy": remedy }));
            train(&mut session, 400);
            helped += usize::from(test_loss(&session) < 0.8 * before);
        }
        assert!(
            found.iter().filter(|&&found| found == Some(expected)).count() >= 8,
            "{expected:?}: {found:?}"
        );
        assert!(helped >= 8, "The remedy for {expected:?} helped {helped} times");
    }
}

#[test]
fn noise_and_a_missed_class_are_named_and_no_remedy_is_in_force() {
    let of = |text: &str, scaling: &str| {
        let data = json!({ "points": read_table(text, None).unwrap().points, "scaling": scaling });
        trouble(&trained_session(&json!({ "data": data }), 150))
    };
    assert_eq!(of(include_str!("../fixtures/tables/noisy.csv"), "standard"), Some(Trouble::Noisy));
    // Only unscaled does the network miss the rare class.
    let rare = include_str!("../fixtures/tables/rare-class.csv");
    assert_eq!([of(rare, "none"), of(rare, "standard")], [Some(Trouble::MissedClass), None]);
    let usual = playground(&json!({}));
    assert!(remedy(Trouble::VanishingGradients, &usual).is_empty());
    assert!(!json!(remedy(Trouble::Saturated, &usual)).to_string().contains("scaling"));
}

#[test]
fn clean_points_that_are_hard_to_learn_are_never_called_noisy() {
    for (generator, hidden) in
        [("twoSpirals", 0), ("twoSpirals", 1), ("checkerboard", 0), ("threeSpirals", 0)]
    {
        let settings =
            json!({ "data": { "generator": generator }, "network": { "hidden": layers(hidden, 8, "tanh") } });
        let mut session = crate::session_of(playground(&settings));
        let found = [150, 260, 500].map(|epoch| {
            train(&mut session, epoch);
            trouble(&session)
        });
        assert!(
            found.iter().any(Option::is_some) && !found.contains(&Some(Trouble::Noisy)),
            "{settings}: {found:?}"
        );
    }
}

#[test]
fn healthy_runs_are_never_diagnosed() {
    let sets = [
        "circle",
        "xor",
        "blobs",
        "spiral",
        "moons",
        "checkerboard",
        "threeSpirals",
        "xorGate",
        "iris",
        "penguins",
        "plane",
        "bumps",
        "sine",
    ];
    let mut healthy: Vec<Value> =
        sets.iter().map(|generator| json!({ "data": { "generator": generator } })).collect();
    healthy.push(json!({ "network": { "hidden": layers(2, 8, "relu") }, "training": { "dropout": 0.1 } }));
    healthy.push(
        json!({ "data": { "noise": 0.4 }, "training": { "optimizer": { "kind": "sgd" }, "l2": 0.01 } }),
    );
    healthy.extend(
        ["first-network", "tuned-perceptron"].map(|name| json!(backprop_playground::preset(name).unwrap())),
    );
    for mut settings in healthy {
        for seed in 1..=4 {
            settings["seed"] = seed.into();
            let mut session = crate::session_of(playground(&settings));
            for epoch in (0..=400).step_by(8) {
                train(&mut session, epoch);
                assert_eq!(trouble(&session), None, "at epoch {epoch} of {settings}");
            }
        }
    }
}

#[test]
fn the_survey_counts_as_one_would_by_hand() {
    // The output is x, so the answer is class 1 wherever x > 0.5.
    let network = json!({ "hidden": layers(1, 2, "relu"), "output": { "activation": "linear" }, "startWeights": [1, -1, 0, 0, 1, 0, 0] });
    let data = json!({ "points": [[0, 0, 0], [1, 0, 0], [1, 0, 1], [1, 0, 1]], "features": ["x"], "scaling": "none" });
    let findings = survey(&crate::session_of(playground(&json!({ "data": data, "network": network }))));
    assert_eq!(findings.confusion, [[1, 1, 0], [0, 2, 0]]);
    assert_eq!(findings.wrong, [false, true, false, false]);
    assert_eq!(json!(findings.health), json!([["fine", "dead"]]));
    assert_eq!(findings.r_squared.train, Some(0.0));
}
