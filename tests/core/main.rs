//! The crate's tests, as one program so that they link once.

mod diagnosis;
mod drawing;
mod formats;
#[allow(dead_code)]
#[path = "../../examples/from_scratch.rs"]
mod from_scratch;
mod fuzz;
mod gradients;
mod keeping;
mod landscape;
mod learning;
mod lessons;
mod pictures;
mod race;
mod reference;
mod session;
mod settings;
mod tables;
mod trace;
mod undo;
mod validation;
mod views;
mod wide;
mod wide_tables;
mod worksheet;

use backprop_playground::session::Session;
use backprop_playground::{Experiment, Playground};
use serde_json::Value;

fn experiment(settings: &Value) -> Experiment {
    Experiment::from_json(&settings.to_string()).unwrap()
}

fn playground(settings: &Value) -> Playground {
    Playground::new(experiment(settings)).unwrap()
}

fn session_of(playground: Playground) -> Session {
    Session::new(playground, Default::default())
}

/// A command as the page writes it.
fn attempt(session: &mut Session, command: Value) -> backprop_playground::Result<()> {
    session.apply(serde_json::from_value(command).unwrap(), None)
}

fn apply(session: &mut Session, command: Value) {
    attempt(session, command).unwrap();
}

fn trained_session(settings: &Value, epochs: u32) -> Session {
    let mut session = session_of(playground(settings));
    train(&mut session, epochs);
    session
}

fn train(session: &mut Session, until: u32) {
    session.train_until(until.into(), &mut || true).unwrap();
    session.measure(&mut || true);
}

fn all_inputs(playground: &Playground) -> Vec<f64> {
    (0..playground.dataset().len()).flat_map(|row| playground.dataset().inputs.row(row)).collect()
}

fn layers(count: usize, units: usize, activation: &str) -> Value {
    vec![serde_json::json!({ "units": units, "activation": activation }); count].into()
}

fn numbers(list: &Value) -> Vec<f32> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap() as f32).collect()
}

#[track_caller]
fn assert_close(what: &str, actual: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(actual.len(), expected.len(), "{what}");
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!((actual - expected).abs() <= tolerance, "{what}[{index}] is {actual}, not {expected}");
    }
}

#[track_caller]
fn assert_refused<T>(outcome: backprop_playground::Result<T>, cause: &str) {
    let message = outcome.err().unwrap_or_else(|| panic!("nothing was said of {cause}")).to_string();
    assert!(message.contains(cause), "“{message}” does not name “{cause}”");
}
