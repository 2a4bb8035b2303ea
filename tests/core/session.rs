//! Working with a live run: slicing, editing and rewinding.

use backprop_playground::session::Session;
use backprop_playground::train::{History, State};
use backprop_playground::{Playground, preset};
use serde_json::{Value, json};

use crate::diagnosis::survey;
use crate::{apply, assert_refused, attempt, layers, playground, train, trained_session};

pub fn brush(x: f64, y: f64) -> Value {
    json!({ "x": x, "y": y, "radiusX": 0.1, "radiusY": 0.1 })
}

pub fn add_point(x: f64, y: f64, label: u8) -> Value {
    json!({ "addPoint": { "brush": brush(x, y), "label": label } })
}

#[test]
fn the_result_does_not_depend_on_how_the_run_was_sliced_or_watched() {
    for batch in [1, 7, 100, 1000] {
        let training = json!({ "batchSize": batch, "dropout": 0.1, "l1": 1e-4, "schedule": { "kind": "cosine", "period": 9 }, "stop": { "goal": 1e-9 } });
        let settings = json!({ "network": { "hidden": layers(2, 90, "tanh") }, "training": training });
        let (mut whole, mut sliced) = (playground(&settings), crate::session_of(playground(&settings)));
        whole.train_step(4).unwrap();
        for turn in 0.. {
            sliced.train_until(4.0, &mut || false).unwrap();
            if turn % 5 == 0 {
                survey(&sliced);
                sliced.playground().trace(0).unwrap();
                apply(&mut sliced, json!({ "set": { "hardColors": turn % 2 == 0 } }));
            }
            if sliced.playground().trainer().progress().epoch == 4 {
                break;
            }
        }
        assert_eq!(sliced.playground().weights(), whole.weights(), "batch {batch}");
    }
}

#[test]
fn a_new_point_keeps_the_weights_the_scaling_and_the_split() {
    let mut session = trained_session(&json!({}), 5);
    let before = session.playground().clone();
    apply(&mut session, add_point(40.0, 40.0, 1));
    let after = session.playground();
    assert_eq!(
        (after.weights(), after.encoder(), after.dataset().inputs.numbers(301..401)),
        (before.weights(), before.encoder(), before.dataset().inputs.numbers(300..400))
    );
    assert_eq!((after.dataset().train_count, after.dataset().point(300)), (301, [40.0, 40.0, 1.0]));
    assert_eq!(after.trainer().progress().epoch, 5);
}

#[test]
fn a_new_class_grows_the_output_layer_without_changing_an_answer() {
    for start in [Playground::new(preset("first-network").unwrap()).unwrap(), playground(&json!({}))] {
        let mut session = crate::session_of(start);
        train(&mut session, 50);
        let grid: Vec<f64> = (0..400).map(|index| 6.0 * f64::from(index).sin()).collect();
        let answers = session.playground().clone().classify(&grid).unwrap();
        for class in [2, 3] {
            apply(&mut session, add_point(9.0, -9.0 * f64::from(class), class));
            assert_eq!(session.playground().network().output().units, class as usize + 1);
            assert_eq!(session.playground().clone().classify(&grid).unwrap(), answers);
        }
        session.undo().unwrap();
        assert_eq!(session.playground().clone().classify(&grid).unwrap(), answers);
    }
}

#[test]
fn points_drawn_after_training_began_are_learnt_even_if_the_first_two_were_level() {
    let mut session = trained_session(&json!({}), 0);
    apply(&mut session, json!({ "clear": { "x": [-6, 6], "y": [-6, 6] } }));
    for (index, (x, y, class)) in
        [(-3.0, 0.0, 0), (3.0, 0.01, 1), (-3.0, 3.0, 1), (-3.0, 5.0, 0), (3.0, 3.0, 0), (3.0, 5.0, 1)]
            .into_iter()
            .enumerate()
    {
        apply(&mut session, add_point(x, y, class));
        train(&mut session, 200 * index as u32);
    }
    assert_eq!(survey(&session).scores.train.unwrap().accuracy, Some(1.0));
}

#[test]
fn an_epoch_still_ends_after_most_points_are_erased_in_the_middle_of_it() {
    let mut session = trained_session(&json!({}), 0);
    session.train_until(0.9, &mut || true).unwrap();
    apply(&mut session, json!({ "erase": { "x": 0, "y": 0, "radiusX": 4.5, "radiusY": 4.5 } }));
    train(&mut session, 1);
    assert_eq!(session.playground().trainer().progress().epoch, 1);
}

#[test]
fn live_settings_keep_the_weights_and_leave_a_mark() {
    let mut session = trained_session(&json!({}), 0);
    let changes = [
        ("learningRate", json!(0.02)),
        ("optimizer", json!("sgd")),
        ("loss", json!("mse")),
        ("l2", json!(0.01)),
        ("batchSize", json!(5)),
        ("activation", json!("relu")),
    ];
    for (epoch, (setting, value)) in (1..).zip(changes) {
        train(&mut session, epoch);
        let weights = session.playground().weights();
        apply(&mut session, json!({ "set": { setting: value } }));
        let mark = session.run().history().marks().last().unwrap();
        assert_eq!(
            (session.playground().weights(), mark.epoch, mark.setting.as_str()),
            (weights, epoch, setting)
        );
    }
}

#[test]
fn reset_gives_the_same_start_and_a_reroll_another_on_the_same_points() {
    let (fresh, mut session) = (playground(&json!({})), trained_session(&json!({}), 3));
    apply(&mut session, json!("reset"));
    assert_eq!(session.playground().weights(), fresh.weights());
    apply(&mut session, json!("reroll"));
    assert_ne!(session.playground().weights(), fresh.weights());
    assert_eq!(session.playground().dataset(), fresh.dataset());
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut session = trained_session(&json!({}), 3);
    let before = session.saved().to_json();
    assert_refused(attempt(&mut session, json!({ "set": { "features": [] } })), "data.features");
    assert_refused(attempt(&mut session, add_point(0.0, 0.0, 40)), "32 classes");
    assert!(session.saved().to_json() == before && !session.status().can_undo);
}

#[test]
fn rewinding_and_training_on_repeats_the_run_bit_for_bit() {
    let mut session = trained_session(&json!({}), 600);
    let end = session.playground().weights();
    session.rewind(200.0).unwrap();
    assert_eq!(session.playground().weights(), trained_session(&json!({}), 200).playground().weights());
    session.rewind(600.0).unwrap();
    assert_eq!(session.playground().weights(), end);
    session.rewind(200.0).unwrap();
    train(&mut session, 300);
    assert_eq!(session.run().history().records().last().unwrap().epoch, 300);
    train(&mut session, 600);
    assert_eq!(session.playground().weights(), end);
}

#[test]
fn history_and_timeline_stay_bounded() {
    let session = trained_session(&json!({ "data": { "generator": "xorGate" } }), 100_000);
    let records = session.run().history().records();
    assert!(
        (History::CAPACITY / 2..=History::CAPACITY).contains(&records.len())
            && session.run().rewind_epochs().len() <= 257
    );
    assert!(records[0].epoch == 0 && records[records.len() - 1].epoch > 99_000);
}

#[test]
fn a_stop_rule_holds_until_one_chooses_to_train_on() {
    let mut session = trained_session(&json!({ "training": { "stop": { "epochs": 5 } } }), 20);
    let progress = |session: &Session| {
        (session.playground().trainer().progress().epoch, session.playground().trainer().progress().state)
    };
    assert_eq!(progress(&session), (5, State::Goal));
    session.train_on().unwrap();
    train(&mut session, 20);
    assert_eq!(progress(&session), (20, State::Ready));
}
