//! The lesson's form, judging its goals, and marking hand-ins.

use backprop_playground::Message;
use backprop_playground::lesson::{Attempt, Gradebook, HandIn, Lesson, Response};
use backprop_playground::session::Session;
use serde_json::{Value, json};

use crate::{apply, assert_refused, experiment, layers, train};

fn scene(experiment: Value) -> Value {
    json!({ "format": "backprop-playground", "version": 2, "experiment": experiment })
}

fn lesson_of(steps: Value) -> Value {
    json!({ "format": "backprop-playground-lesson", "version": 1, "id": "a", "title": "Week 1", "marked": true, "steps": steps })
}

pub fn homework() -> Lesson {
    let moons = json!({ "data": { "generator": "moons" } });
    let goal = json!([{ "atLeast": ["testAccuracy", 0.95] }, { "atMost": ["weights", 40] }]);
    let steps = json!([
        { "scene": scene(json!({})), "text": "?", "question": { "kind": "number", "answer": 0.3, "tolerance": 0.05 }, "outcome": "It is 0.3." },
        { "scene": scene(moons), "text": "!", "show": ["units"], "goal": goal, "solution": [{ "width": 7 }] },
    ]);
    Lesson::from_json(&lesson_of(steps).to_string()).unwrap()
}

pub fn hand_in(name: &str, answer: f64, work: impl Fn(&mut Session, &mut Attempt)) -> String {
    let mut attempt = Attempt::new(homework().for_students());
    let mut session = attempt.open(0).unwrap();
    attempt.answer(Some(Response::Number(answer))).unwrap();
    attempt.go_to(1, &mut session).unwrap();
    work(&mut session, &mut attempt);
    attempt.hand_in(name, &session).unwrap().to_json()
}

/// Each file's points and flags.
fn marks(lesson: Lesson, files: &[String]) -> Vec<(usize, String)> {
    let mut gradebook = Gradebook::new(lesson).unwrap();
    files.iter().for_each(|file| gradebook.add("file", file));
    let flags = |flags: Vec<Message>| flags.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    gradebook.sheet().pupils.into_iter().map(|pupil| (pupil.points, flags(pupil.flags))).collect()
}

fn edited(file: &str, pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(file).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn a_class_is_marked_from_its_weights_and_what_is_odd_is_flagged() {
    let trained = |session: &mut Session, _: &mut Attempt| train(session, 200);
    let after = |command: Value| {
        move |session: &mut Session, _: &mut Attempt| {
            apply(session, command.clone());
            train(session, 200);
        }
    };
    let original = hand_in("Original", 0.3, trained);
    let files = [
        hand_in("Honest", 0.35, trained),
        hand_in("Idle", 0.36, |_, _| {}),
        hand_in("Large", 0.3, after(json!({ "set": { "width": 10 } }))),
        hand_in("Locked", 0.3, after(json!({ "set": { "activation": "relu" } }))),
        hand_in("Other data", 0.3, after(json!({ "set": { "generator": "blobs" } }))),
        edited(&original, "/name", json!("Copy")),
        original,
        edited(&hand_in("idle ", 0.3, trained), "/steps/1/work/run/weights", json!("AAAA")),
        edited(&hand_in("Lost", 0.3, trained), "/lesson", json!("b")),
        "PK".into(),
    ];
    let expected = [
        (2, ""),
        (0, "This name is on 2 hand-ins."),
        (1, ""),
        (1, "Step 2: a locked setting was changed: activation."),
        (1, "Step 2: the data were changed."),
        (2, "Step 2: the same network as Original."),
        (2, "Step 2: the same network as Copy."),
        (1, "Step 2: the network is damaged, or does not fit the data. This name is on 2 hand-ins."),
        (0, "It is for another lesson, “Week 1”."),
        (0, "This is not a hand-in."),
    ];
    assert_eq!(marks(homework(), &files), expected.map(|(points, flags)| (points, flags.to_owned())));
}

#[test]
fn the_network_that_met_the_goal_is_handed_in_even_after_a_reset() {
    let file = hand_in("A", 0.3, |session, attempt| {
        train(session, 200);
        session.report(&mut || true);
        assert!(attempt.standing(session).unwrap().tells);
        apply(session, json!("reset"));
        session.report(&mut || true);
        let standing = attempt.standing(session).unwrap();
        assert_eq!((standing.tells, standing.has_proof), (false, true));
    });
    let text = HandIn::read(&file).unwrap().to_text();
    assert_eq!(marks(homework(), &HandIn::texts_in(&format!("Hello.\n{text}\nBye."))), [(2, String::new())]);
}

#[test]
fn a_forged_scaling_cannot_shrink_the_loss() {
    let steps = json!([{ "scene": scene(json!({ "data": { "generator": "bumps" } })), "goal": [{ "atMost": ["testLoss", 0.001] }] }]);
    let lesson = Lesson::from_json(&lesson_of(steps).to_string()).unwrap();
    let attempt = Attempt::new(lesson.clone());
    let mut session = attempt.open(0).unwrap();
    train(&mut session, 1);
    let zeros = vec![0.0; session.playground().weights().len()];
    let mut flat = session.playground().clone();
    flat.set_weights(&zeros).unwrap();
    let file = attempt.hand_in("A", &crate::session_of(flat)).unwrap().to_json();
    let forged = edited(&file, "/steps/0/work/run/scaling/targets/0/spread", json!(1e100));
    assert_eq!(marks(lesson, &[forged]), [(0, String::new())]);
}

#[test]
fn the_students_copy_has_no_answer_and_is_the_same_edition() {
    let copy = homework().for_students();
    assert!(!["answer", "It is", "solution"].iter().any(|secret| copy.to_json().contains(secret)));
    assert_eq!(Lesson::from_link(&copy.to_link("https://a.b/#c")).unwrap().edition(), homework().edition());
    let changed = Lesson::from_json(&homework().to_json().replace("0.95", "0.9")).unwrap();
    let (points, flags) = marks(changed, &[hand_in("A", 0.3, |_, _| {})]).remove(0);
    assert_eq!((points, flags.contains("another version")), (0, true));
}

#[test]
fn a_flawed_lesson_is_refused_by_its_step_and_cause() {
    let read = |second: Value| {
        Lesson::from_json(&lesson_of(json!([{ "scene": scene(json!({})) }, second])).to_string())
    };
    assert_refused(
        read(json!({ "question": { "kind": "choice", "choices": ["a", " "] } })),
        "Step 2: One of the choices is empty",
    );
    assert_refused(
        read(json!({ "question": { "kind": "choice", "choices": ["a", "b"], "answer": 2 } })),
        "from 1 to 2",
    );
    assert_refused(read(json!({ "text": "x".repeat(5001) })), "5000 characters");
    assert_refused(read(json!({ "goal": [{ "atLeast": ["luck", 1] }] })), "“luck”");
    assert_refused(read(json!({ "scene": scene(json!({ "seed": -1 })) })), "Step 2: seed");
    assert_refused(
        read(json!({ "goal": [{ "atMost": ["validationLoss", 1] }] })).unwrap().check(),
        "does not have",
    );
    assert_refused(Lesson::from_json(&lesson_of(json!([{}])).to_string()), "first step");
    assert_refused(
        Lesson::from_json(&homework().to_json().replacen(r#""version":1"#, r#""version":2"#, 1)),
        "newer version",
    );
}

#[test]
fn a_default_that_follows_an_offered_setting_is_no_change_of_its_own() {
    let scene = experiment(&json!({}));
    let work = experiment(
        &json!({ "network": { "hidden": layers(1, 100, "tanh") }, "training": { "optimizer": { "kind": "rprop" } } }),
    );
    assert_eq!(json!(scene.controls_towards(&work)), json!(["units", "optimizer"]));
}

#[test]
fn a_lesson_an_attempt_and_a_hand_in_of_version_1_open() {
    let lesson = Lesson::from_link(include_str!("../fixtures/lessons-v1/link.txt")).unwrap();
    assert_eq!(
        lesson.edition(),
        Lesson::from_json(include_str!("../fixtures/lessons-v1/lesson.json")).unwrap().edition()
    );
    let files = [
        include_str!("../fixtures/lessons-v1/hand-in.json"),
        include_str!("../fixtures/lessons-v1/hand-in.txt"),
    ];
    for file in files {
        assert_eq!(marks(lesson.clone(), &[file.into()]), [(2, String::new())]);
    }
    let mut attempt = Attempt::from_json(include_str!("../fixtures/lessons-v1/attempt.json")).unwrap();
    let mut session = attempt.open(0).unwrap();
    attempt.go_to(1, &mut session).unwrap();
    assert_eq!((session.status().epoch, attempt.standing(&session).unwrap().done), (200, vec![true, true]));
}
