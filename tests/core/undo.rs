//! Every command is one step, and a step brings back all that the command replaced.

use backprop_playground::session::Session;
use serde_json::{Value, json};

use crate::session::{add_point, brush};
use crate::{apply, layers, train, trained_session};

fn state(session: &Session) -> (String, usize) {
    (session.playground().save(), session.pins().len())
}

fn every_kind_of_command() -> Vec<Value> {
    vec![
        json!("pin"),
        json!({ "set": { "logError": true } }),
        json!("addClass"),
        json!({ "setWeight": { "id": { "layer": 0, "unit": 1, "input": 0 }, "value": 2.5 } }),
        json!({ "learnFrom": 3 }),
        json!({ "set": { "learningRate": 0.2 } }),
        json!({ "spray": { "brush": brush(1.0, 1.0), "label": 0 } }),
        json!({ "movePoint": { "row": 0, "to": brush(9.0, 9.0) } }),
        json!({ "erase": brush(9.0, 9.0) }),
        json!("reset"),
        json!("reroll"),
        json!("reroll"),
        json!({ "set": { "hidden": layers(1, 3, "relu") } }),
        json!({ "set": { "hidden": layers(1, 4, "relu") } }),
        json!({ "set": { "testShare": 0.5 } }),
        json!("regenerate"),
        json!({ "unpin": 0 }),
        json!({ "set": { "generator": "sine" } }),
        json!({ "clear": { "x": [0, 1], "y": [0, 1] } }),
    ]
}

#[test]
fn undo_and_redo_walk_through_every_kind_of_command() {
    let mut session = trained_session(&json!({}), 3);
    let mut states = vec![state(&session)];
    for command in every_kind_of_command() {
        apply(&mut session, command.clone());
        assert!(!states.contains(&state(&session)), "{command} changed nothing");
        states.push(state(&session));
    }
    for (step, expected) in states.iter().enumerate().rev().skip(1) {
        session.undo().unwrap();
        assert!(state(&session) == *expected, "before step {step}");
    }
    assert!(!session.status().can_undo);
    for expected in &states[1..] {
        session.redo().unwrap();
        assert!(state(&session) == *expected);
    }
}

#[test]
fn a_network_trained_between_two_like_commands_comes_back_with_its_curve() {
    let noise = |noise: f64| json!({ "set": { "noise": noise } });
    let width = |units: u8| json!({ "set": { "width": units } });
    for [first, second] in [
        [width(5), width(6)],
        [noise(0.1), noise(0.2)],
        [json!("reroll"), json!("reroll")],
        [noise(0.1), json!("reset")],
    ] {
        let mut session = trained_session(&json!({}), 0);
        apply(&mut session, first);
        train(&mut session, 7);
        let trained = (session.saved().to_json(), session.run().rewind_epochs());
        apply(&mut session, second);
        assert_eq!(session.status().epoch, 0);
        session.undo().unwrap();
        assert!((session.saved().to_json(), session.run().rewind_epochs()) == trained);
    }
}

#[test]
fn only_one_drag_is_undone_as_one() {
    let mut session = trained_session(&json!({}), 0);
    for (noise, drag) in [(0.1, 1), (0.2, 1), (0.3, 2), (0.4, 2)] {
        session
            .apply(serde_json::from_value(json!({ "set": { "noise": noise } })).unwrap(), Some(drag))
            .unwrap();
    }
    for expected in [0.2, 0.0] {
        session.undo().unwrap();
        assert_eq!(session.playground().experiment().data.noise, expected);
    }
}

#[test]
fn undoing_a_point_lets_the_network_be() {
    let mut session = trained_session(&json!({}), 2);
    apply(&mut session, add_point(1.0, 1.0, 0));
    train(&mut session, 9);
    let weights = session.playground().weights();
    session.rewind(4.0).unwrap();
    session.undo().unwrap();
    assert_eq!((session.playground().dataset().len(), session.playground().weights()), (400, weights));
}

#[test]
fn going_on_from_a_rewind_can_be_undone_to_reach_the_later_run() {
    let ways: [fn(&mut Session); 5] = [
        |session| train(session, 3),
        |session| apply(session, json!({ "set": { "learningRate": 0.3 } })),
        |session| apply(session, add_point(1.0, 1.0, 0)),
        |session| apply(session, json!("addClass")),
        |session| apply(session, json!("reset")),
    ];
    for (way, go_on) in ways.into_iter().enumerate() {
        for epoch in [0.0, 2.0] {
            let mut session = trained_session(&json!({}), 30);
            let later = (session.playground().save(), session.run().history().clone());
            session.rewind(epoch).unwrap();
            assert!(!session.status().can_undo);
            go_on(&mut session);
            assert!(!session.status().rewound);
            session.undo().unwrap();
            session.rewind(30.0).unwrap();
            assert!(
                (session.playground().save(), session.run().history().clone()) == later,
                "way {way} from epoch {epoch}"
            );
        }
    }
}
