//! What is saved with a piece of work, and what is handed over when a change replaces it.

use backprop_playground::format::Saved;
use backprop_playground::session::{Entry, Session};
use serde_json::json;

use crate::session::{add_point, brush};
use crate::{apply, train, trained_session};

/// With a pin, a race, a drawn point, and rewind points under two learning rates.
pub fn busy_session() -> Session {
    let mut session =
        trained_session(&json!({ "data": { "count": 20 }, "network": { "hidden": [{ "units": 2 }] } }), 2);
    apply(&mut session, json!("pin"));
    apply(&mut session, add_point(1.0, 2.0, 1));
    let plan =
        json!({ "lanes": [{ "optimizer": "sgd" }, { "width": 3 }], "seeds": 1, "epochs": 2, "goal": 0.1 });
    session.start_race(serde_json::from_value(plan).unwrap()).unwrap();
    let outcome = Entry::new(session.race().unwrap().contestant(1).unwrap()).unwrap().outcome();
    session.finish_entry(1, outcome).unwrap();
    apply(&mut session, json!({ "set": { "learningRate": 0.2 } }));
    train(&mut session, 4);
    session
}

#[test]
fn pins_the_race_and_rewind_points_survive_a_file_and_an_autosave() {
    let mut original = busy_session();
    let latest = original.playground().save();
    original.rewind(1.0).unwrap();
    let parted = original.saved().into_parts(&[]);
    let joined = parted.parts.iter().fold(parted.document.clone(), |text, part| {
        text.replace(&json!({ "part": part.key }).to_string(), part.text.as_ref().unwrap())
    });
    for text in [original.saved().to_json(), joined] {
        let mut opened = Saved::from_json(&text).unwrap().open_session().unwrap();
        assert!(opened.saved().to_json() == original.saved().to_json());
        assert_eq!((opened.run().rewind_epochs(), opened.pins().len()), (vec![0, 1, 2, 3, 4], 1));
        assert_eq!(opened.playground().summary().learning_rate, 0.01);
        opened.rewind(4.0).unwrap();
        assert!(opened.playground().save() == latest);
        apply(&mut opened, json!({ "openRaceRun": 1 }));
        assert_eq!(opened.playground().network().sizes(), [2, 3, 1]);
    }
}

#[test]
fn the_same_points_are_one_part_and_are_not_written_twice() {
    let parted = busy_session().saved().into_parts(&[]);
    let tables: Vec<String> =
        parted.parts.into_iter().filter(|part| !part.optional).map(|part| part.key).collect();
    assert!(tables.len() == 2 && tables[0] == tables[1], "the race has the same points: {tables:?}");
    assert!(
        busy_session()
            .saved()
            .into_parts(&tables)
            .parts
            .iter()
            .all(|part| part.optional == part.text.is_some())
    );
}

fn replaced(session: &mut Session) -> Vec<(u32, usize)> {
    let runs = std::iter::from_fn(|| session.take_replaced());
    runs.map(|run| (run.status().epoch, run.playground().dataset().len())).collect()
}

#[test]
fn whatever_would_be_lost_is_handed_over_once() {
    let mut session = trained_session(&json!({}), 0);
    let erase = |x: f64| json!({ "erase": brush(x, 9.0) });
    let weight =
        |value: u8| json!({ "setWeight": { "id": { "layer": 0, "unit": 0, "input": 0 }, "value": value } });
    let steps = [
        (0, json!("reroll"), vec![]),
        (5, json!({ "set": { "learningRate": 0.02 } }), vec![]),
        (0, json!("reset"), vec![(5, 400)]),
        (0, add_point(8.0, 9.0, 0), vec![]),
        (0, add_point(9.0, 9.0, 0), vec![]),
        (0, erase(8.0), vec![(0, 402)]),
        (3, erase(9.0), vec![]),
        (0, weight(1), vec![(3, 400)]),
        (0, weight(2), vec![]),
        (0, add_point(8.0, 9.0, 1), vec![]),
        (0, json!({ "set": { "generator": "moons" } }), vec![(3, 401)]),
    ];
    for (epochs, command, expected) in steps {
        if epochs > 0 {
            train(&mut session, epochs);
        }
        apply(&mut session, command.clone());
        assert_eq!(replaced(&mut session), expected, "{command}");
    }
    train(&mut session, 9);
    session.rewind(2.0).unwrap();
    train(&mut session, 4);
    session.undo().unwrap();
    assert_eq!(replaced(&mut session), [(9, 400), (4, 400)]);
}

#[test]
fn a_pause_stays_a_rewind_point_through_a_long_run() {
    let mut session = trained_session(&json!({ "data": { "generator": "xorGate" } }), 37);
    let paused = session.playground().weights();
    session.train_on().unwrap();
    train(&mut session, 20_000);
    session.rewind(37.0).unwrap();
    assert_eq!(session.playground().weights(), paused);
}
