//! Working with a live run: slicing, editing, rewinding and undoing.

use backprop_playground::session::{Brush, Session};
use backprop_playground::train::{History, State};
use backprop_playground::{Playground, preset};
use serde_json::json;

use crate::diagnosis::survey;
use crate::{assert_refused, layers, playground, train, trained_session};

fn brush(x: f64, y: f64) -> Brush {
    Brush { x, y, radius_x: 0.1, radius_y: 0.1 }
}

#[test]
fn the_result_does_not_depend_on_how_the_run_was_sliced_or_watched() {
    for batch in [1, 7, 100, 1000] {
        let training = json!({ "batchSize": batch, "dropout": 0.1, "l1": 1e-4, "schedule": { "kind": "cosine", "period": 9 }, "stop": { "goal": 1e-9 } });
        let settings = json!({ "network": { "hidden": layers(2, 90, "tanh") }, "training": training });
        let (mut whole, mut sliced) = (playground(&settings), Session::new(playground(&settings)));
        whole.train_step(4).unwrap();
        for turn in 0.. {
            sliced.train_until(4.0, &mut || false).unwrap();
            if turn % 5 == 0 {
                survey(&sliced);
                sliced.playground().trace([0.0; 3]).unwrap();
                sliced.edit(&json!({ "view": { "hardColors": turn % 2 == 0 } }).to_string()).unwrap();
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
    session.add_point(brush(40.0, 40.0), 1.0).unwrap();
    let after = session.playground();
    assert_eq!(
        (after.weights(), after.encoder(), &after.dataset().test),
        (before.weights(), before.encoder(), &before.dataset().test)
    );
    assert_eq!(after.dataset().train.last(), Some(&[40.0, 40.0, 1.0]));
    assert_eq!(after.trainer().progress().epoch, 5);
}

#[test]
fn a_new_class_grows_the_output_layer_without_changing_an_answer() {
    for start in [Playground::new(preset("first-network").unwrap()).unwrap(), playground(&json!({}))] {
        let mut session = Session::new(start);
        train(&mut session, 50);
        let grid: Vec<f64> = (0..400).map(|index| 6.0 * f64::from(index).sin()).collect();
        let answers = session.playground().clone().classify(&grid).unwrap();
        for class in [2, 3] {
            session.add_point(brush(9.0, -9.0 * f64::from(class)), class.into()).unwrap();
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
    session.clear([-6.0, 6.0], [-6.0, 6.0]).unwrap();
    for (index, (x, y, class)) in
        [(-3.0, 0.0, 0), (3.0, 0.01, 1), (-3.0, 3.0, 1), (-3.0, 5.0, 0), (3.0, 3.0, 0), (3.0, 5.0, 1)]
            .into_iter()
            .enumerate()
    {
        session.add_point(brush(x, y), class.into()).unwrap();
        train(&mut session, 200 * index as u32);
    }
    assert_eq!(survey(&session).scores.train.unwrap().accuracy, Some(1.0));
}

#[test]
fn an_epoch_still_ends_after_most_points_are_erased_in_the_middle_of_it() {
    let mut session = trained_session(&json!({}), 0);
    session.train_until(0.9, &mut || true).unwrap();
    session.erase(Brush { radius_x: 4.5, radius_y: 4.5, ..brush(0.0, 0.0) }).unwrap();
    train(&mut session, 1);
    assert_eq!(session.playground().trainer().progress().epoch, 1);
}

#[test]
fn live_settings_keep_the_weights_and_leave_a_mark() {
    let mut session = trained_session(&json!({}), 0);
    let changes = [
        ("learningRate", json!({ "training": { "learningRate": 0.02 } })),
        ("optimizer", json!({ "training": { "optimizer": { "kind": "sgd" } } })),
        ("loss", json!({ "training": { "loss": "mse" } })),
        ("l2", json!({ "training": { "l2": 0.01 } })),
        ("batchSize", json!({ "training": { "batchSize": 5 } })),
        ("activation", json!({ "network": { "hidden": layers(3, 8, "relu") } })),
    ];
    for (epoch, (setting, patch)) in (1..).zip(changes) {
        train(&mut session, epoch);
        let weights = session.playground().weights();
        session.edit(&patch.to_string()).unwrap();
        let mark = session.history().marks().last().unwrap();
        assert_eq!(
            (session.playground().weights(), mark.epoch, mark.setting.as_str()),
            (weights, epoch, setting)
        );
    }
}

#[test]
fn reset_gives_the_same_start_and_a_reroll_another_on_the_same_points() {
    let (fresh, mut session) = (playground(&json!({})), trained_session(&json!({}), 3));
    session.reset().unwrap();
    assert_eq!(session.playground().weights(), fresh.weights());
    session.reroll().unwrap();
    assert_ne!(session.playground().weights(), fresh.weights());
    assert_eq!(session.dataset(), fresh.dataset());
}

#[test]
fn undo_and_redo_walk_through_every_kind_of_change() {
    let mut session = trained_session(&json!({}), 3);
    let changes: [fn(&mut Session) -> backprop_playground::Result<()>; 7] = [
        |session| session.edit(r#"{"data":{"classes":["a","b"]}}"#),
        |session| session.spray(brush(1.0, 1.0), 0.0),
        |session| session.move_point(0, brush(9.0, 9.0)),
        |session| session.erase(brush(9.0, 9.0)),
        |session| session.edit(r#"{"data":{"testShare":0.5}}"#),
        |session| session.edit(r#"{"data":{"generator":"sine"}}"#),
        |session| session.clear([0.0, 1.0], [0.0, 1.0]),
    ];
    let state = |session: &Session| (session.dataset().clone(), session.playground().weights());
    let mut states = vec![state(&session)];
    for change in changes {
        change(&mut session).unwrap();
        session.end_gesture();
        assert!(!states.contains(&state(&session)));
        states.push(state(&session));
    }
    for expected in states.iter().rev().skip(1) {
        session.undo().unwrap();
        assert!(state(&session) == *expected);
    }
    for expected in &states[1..] {
        session.redo().unwrap();
        assert!(state(&session) == *expected);
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut session = trained_session(&json!({}), 3);
    let before = session.saved(true).to_json();
    assert_refused(session.edit(r#"{"data":{"features":[]}}"#), "data.features");
    assert_refused(session.add_point(brush(0.0, 0.0), 40.0), "32 classes");
    assert!(session.saved(true).to_json() == before && !session.can_undo());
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
    assert_eq!(session.history().records().last().unwrap().epoch, 300);
    train(&mut session, 600);
    assert_eq!(session.playground().weights(), end);
}

#[test]
fn history_and_timeline_stay_bounded() {
    let session = trained_session(&json!({ "data": { "generator": "xorGate" } }), 100_000);
    let records = session.history().records();
    assert!(
        (History::CAPACITY / 2..=History::CAPACITY).contains(&records.len())
            && session.moments().len() <= 257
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
    session.train_on();
    train(&mut session, 20);
    assert_eq!(progress(&session), (20, State::Ready));
}
