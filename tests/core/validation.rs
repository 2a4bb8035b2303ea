//! Validation, early stopping, the sealed test, and what a score is held against.

use backprop_playground::data::Role;
use backprop_playground::draw::{Rendering, fitting_viewport};
use backprop_playground::inspect::{Appraisal, Survey};
use backprop_playground::train::State;
use backprop_playground::{Job, Playground};
use serde_json::{Value, json};

use crate::{apply, assert_refused, attempt, playground, trained_session};

fn patient(generator: &str) -> Value {
    json!({ "data": { "generator": generator }, "training": { "stop": { "patience": 5 } } })
}

#[test]
fn early_stopping_ends_on_the_best_weights_and_resumes_bit_for_bit() {
    let mut unstopped = playground(&json!({ "data": { "generator": "diabetes", "validationShare": 0.15 } }));
    let (mut best, mut epoch) = ((f64::MAX, 0, Vec::new()), 0);
    while epoch < best.1 + 5 {
        let loss = unstopped.train_step(1).unwrap().validation_loss.unwrap();
        epoch += 1;
        if loss < best.0 {
            best = (loss, epoch, unstopped.weights());
        }
    }
    let mut stopped = playground(&patient("diabetes"));
    stopped.train_step(epoch - 2).unwrap();
    let mut stopped = Playground::load(&stopped.save()).unwrap();
    let metrics = stopped.train_step(1000).unwrap();
    assert_eq!((metrics.state, metrics.epoch, metrics.validation_loss), (State::Goal, epoch, Some(best.0)));
    assert_eq!(stopped.weights(), best.2);
    assert_eq!(stopped.dataset().split().map(|rows| rows.len()).validation, 50);
}

#[test]
fn r_squared_is_as_worked_by_hand() {
    let data =
        json!({ "task": "regression", "points": [[1, 0, 1], [2, 0, 2], [3, 0, 6]], "scaling": "none" });
    let mut line =
        playground(&json!({ "data": data, "network": { "hidden": [], "startWeights": [1, 0, 0] } }));
    // The errors' squares add up to 9, and those from the mean to 14.
    assert!((line.train_step(0).unwrap().train_r2.unwrap() - 5.0 / 14.0).abs() < 1e-6);
}

#[test]
fn a_new_point_hardly_changes_the_validation_rows() {
    let mut session = trained_session(&patient("moons"), 2);
    let held = |playground: &Playground| {
        playground.dataset().split().validation.map(|row| playground.dataset().row(row)).collect::<Vec<_>>()
    };
    let before = held(session.playground());
    apply(
        &mut session,
        json!({ "addPoint": { "brush": { "x": 0, "y": 0, "radiusX": 1, "radiusY": 1 }, "label": 0 } }),
    );
    assert!(held(session.playground()).iter().filter(|row| !before.contains(row)).count() <= 1);
}

#[test]
fn a_sealed_test_is_in_no_finding() {
    let mut settings = patient("wine");
    settings["view"] = json!({ "sealTest": true });
    let playground = playground(&settings);
    let findings = Survey::new(&playground).findings();
    assert_eq!(
        (findings.scores.test, findings.r_squared.test, findings.scored),
        (None, None, Some(Role::Validation))
    );
    assert_eq!(
        findings.confusion.iter().flatten().sum::<u32>() as usize,
        playground.dataset().validation_count
    );
    assert_eq!(Appraisal::new(&playground).unwrap().verdicts().role, Role::Validation);
}

#[test]
fn baselines_and_importance_tell_a_useful_input_from_a_useless_one() {
    // The class is 1 for the middle third of the first column, which no straight line can cut out.
    let row = |index: usize| {
        [
            (index % 30) as f64,
            (index * 7 % 11) as f64,
            (index * 5 % 13) as f64,
            f64::from((10..20).contains(&(index % 30))),
        ]
    };
    let session =
        trained_session(&json!({ "data": { "points": (0..600).map(row).collect::<Vec<_>>() } }), 100);
    let mut appraisal = Appraisal::new(session.playground()).unwrap();
    let verdicts = appraisal.verdicts();
    assert!(
        (verdicts.guess - 2.0 / 3.0).abs() < 1e-6 && verdicts.linear < 0.7 && verdicts.network > 0.95,
        "{verdicts:?}"
    );
    assert!(verdicts.importance[0] > 0.3 && verdicts.importance[1].abs() < 0.05, "{verdicts:?}");
}

#[test]
fn the_plane_of_wide_data_holds_the_other_columns() {
    let mut session = trained_session(&patient("penguinsAll"), 3);
    apply(&mut session, json!({ "set": { "axes": { "columns": { "across": 3, "up": 0, "row": 7 } } } }));
    let (playground, mut row) = (session.playground(), session.playground().dataset().inputs.row(7));
    (row[3], row[0]) = (5000.0, 40.0);
    assert_eq!(
        playground.probe_plane([5000.0, 40.0]).unwrap().outputs,
        playground.probe(&row).unwrap().outputs
    );

    apply(&mut session, json!({ "set": { "axes": "components" } }));
    // The first component has about two thirds of the variance of the four measurements.
    let viewport = fitting_viewport(session.playground());
    assert!(viewport.x[0] < -2.0 && viewport.x[1] > 2.0);
    assert!(Rendering::overview(session.playground(), 20, false).run(&mut || true));
    assert_refused(attempt(&mut session, json!("addClass")), "only where the plane shows all");
    apply(&mut session, json!({ "clear": { "x": [0, 1], "y": [0, 1] } }));
    assert!(session.playground().dataset().is_planar() && session.playground().dataset().is_empty());
}
