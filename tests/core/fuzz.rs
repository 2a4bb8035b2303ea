//! Mutated tables, files, links, lessons and hand-ins must give a result or a message, and never a panic.
//! `FUZZ_SECONDS=180 cargo test fuzz` searches for longer, from a new seed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant, SystemTime};

use backprop_playground::data::table::{Selection, Table};
use backprop_playground::format::Saved;
use backprop_playground::inspect::diagnose;
use backprop_playground::lesson::{Attempt, Gradebook, HandIn, Lesson, Response};
use base64::Engine;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::diagnosis::survey;
use crate::formats::random_settings;
use crate::lessons::{hand_in, homework};
use crate::tables::FORMS;
use crate::{playground, trained_session};

const PIECES: [&str; 34] = [
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\r",
    "\"",
    "'",
    "#",
    "%",
    "@",
    ".",
    "-",
    "−",
    "，",
    "是",
    "0",
    "1",
    "9",
    "e308",
    "1e-320",
    "4294967295",
    "1e60",
    "NA",
    "null",
    "true",
    "[",
    "]",
    "{",
    "}",
    ":",
    "&",
    "=",
    "\u{FEFF}",
];

fn mutated(text: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..random.random_range(1..4) {
        let mut at = random.random_range(0..=letters.len());
        let mut end = (at + random.random_range(0..6)).min(letters.len());
        let mut piece: Vec<char> = PIECES.choose(random).unwrap().chars().collect();
        match random.random_range(0..5) {
            0 => piece.clear(),
            1 => piece = letters[random.random_range(0..=at)..at].iter().take(60).copied().collect(),
            // Swapping one number for another keeps the syntax whole, and so gets further.
            2 | 3 => {
                at += letters[at..].iter().take_while(|letter| !letter.is_ascii_digit()).count();
                end = at
                    + letters[at..]
                        .iter()
                        .take_while(|letter| letter.is_ascii_digit() || **letter == '.')
                        .count();
                piece = PIECES[16..23].choose(random).unwrap().chars().collect();
            }
            _ => {}
        }
        letters.splice(at..end, piece);
    }
    letters.into_iter().collect()
}

/// `attempt` says whether the input was accepted. Some must be and some not, or the search is shallow.
fn fuzz(samples: &[String], attempt: impl Fn(&str) -> bool) {
    let seconds =
        std::env::var("FUZZ_SECONDS").ok().map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let seed = seconds.map_or(1, |_| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs());
    let (mut random, start, mut outcomes) = (Random::seed_from_u64(seed), Instant::now(), [0; 2]);
    while seconds.map_or(outcomes[0] + outcomes[1] < 2000, |seconds| start.elapsed() < seconds) {
        let input = mutated(samples.choose(&mut random).unwrap(), &mut random);
        let accepted =
            catch_unwind(AssertUnwindSafe(|| attempt(&input))).unwrap_or_else(|_| panic!("on {input:?}"));
        outcomes[usize::from(accepted)] += 1;
    }
    println!("{} refused, {} accepted", outcomes[0], outcomes[1]);
    assert!(outcomes.iter().all(|&count| count > 10));
}

fn exercise(saved: backprop_playground::Result<Saved>) -> bool {
    let Ok(mut session) = saved.and_then(Saved::open_session) else { return false };
    for _ in 0..2 {
        let _ = session.train_until(session.playground().trainer().exact_epoch() + 1.0, &mut || false);
    }
    diagnose(session.playground().trainer(), session.run().history(), &survey(&session));
    session.playground().to_pytorch();
    session.playground().to_notebook();
    session.race().map(|race| race.curves());
    let _ = session.rewind(1.0);
    let _ = crate::attempt(&mut session, json!({ "openRaceRun": 1 }));
    Saved::from_json(&session.saved().to_json()).unwrap().open().unwrap();
    true
}

fn saved_samples() -> Vec<String> {
    let mut random = Random::seed_from_u64(3);
    (0..30).map(|_| trained_session(&random_settings(&mut random), 15).saved().to_json()).collect()
}

#[test]
fn tables() {
    fuzz(&FORMS.map(String::from), |text| {
        Table::parse(text, None).is_ok_and(|table| {
            let _ = table.preview(&Selection { x: Some(2), y: Some(0), label: Some(1), ..Selection::default() });
            table.read(&Selection::default()).is_ok_and(|reading| {
                let data = json!({ "task": table.roles(&Selection::default()).unwrap().task, "points": reading.points, "classes": reading.classes, "categories": reading.categories });
                playground(&json!({})).with_table(crate::experiment(&json!({ "data": data })).data).unwrap();
                true
            })
        })
    });
}

#[test]
fn files() {
    let mut samples = saved_samples();
    samples.push(include_str!("../fixtures/v1/file.json").into());
    samples.push(include_str!("../fixtures/v2/file.json").into());
    let pictures = json!([[0, "AP-AAQ"], [1, "_wAAgA"]]);
    let on_pictures = json!({ "data": { "image": [2, 2], "pictures": pictures }, "network": { "hidden": [{ "units": 2 }] } });
    samples.extend(vec![trained_session(&on_pictures, 2).saved().to_json(); 5]);
    samples.extend(vec![crate::keeping::busy_session().saved().to_json(); 10]);
    fuzz(&samples, |text| exercise(Saved::from_json(text)));
}

#[test]
fn links() {
    let pack = |json: &str| {
        base64::prelude::BASE64_URL_SAFE_NO_PAD
            .encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1))
    };
    let mut samples: Vec<String> =
        saved_samples()[..3].iter().map(|json| format!("#v2={}", pack(json))).collect();
    samples.push("#dataset=spiral&noise=20&networkShape=4,2&seed=0.5&percTrainData=70&batchSize=10&learningRate=0.1&sinX=true".into());
    samples.push("#problem=regression&regDataset=reg-gauss&regularization=L1&regularizationRate=0.01&networkShape=3&seed=1".into());
    fuzz(&samples, |url| exercise(Saved::from_link(url)));
}

/// Takes every step, with a hint, an answer and the solution, and hands in.
fn go_through(mut attempt: Attempt) -> bool {
    let Ok(mut session) = attempt.open(attempt.step()) else { return false };
    for step in 0..attempt.lesson().steps.len() {
        let _ = attempt.go_to(step, &mut session);
        attempt.take_hint();
        let _ = attempt.answer(Some(Response::Number(1.0)));
        let _ = attempt.show_solution(&mut session);
        let _ = session.train_until(1.0, &mut || false);
        session.report(&mut || true);
        let _ = attempt.standing(&session);
    }
    if let (Ok(work), Ok(mut gradebook)) =
        (attempt.hand_in("A", &session), Gradebook::new(attempt.lesson().clone()))
    {
        gradebook.add("file", &work.to_json());
        gradebook.csv();
    }
    true
}

#[test]
fn lessons() {
    let built_in = [
        include_str!("../../www/lessons/data/11-perceptron.json"),
        include_str!("../../www/lessons/data/24-mazur.json"),
        include_str!("../../www/lessons/data/36-optimiser-race.json"),
    ];
    let samples: Vec<String> = built_in.map(String::from).into_iter().chain([homework().to_json()]).collect();
    fuzz(&samples, |text| Lesson::from_json(text).is_ok_and(|lesson| go_through(Attempt::new(lesson))));
}

#[test]
fn attempts() {
    let samples = [include_str!("../fixtures/lessons-v1/attempt.json").into()];
    fuzz(&samples, |text| Attempt::from_json(text).is_ok_and(go_through));
}

#[test]
fn hand_ins() {
    let file = hand_in("A", 0.3, |session, _| crate::train(session, 3));
    let samples = [HandIn::read(&file).unwrap().to_text(), file];
    fuzz(&samples, |text| {
        let mut gradebook = Gradebook::new(homework()).unwrap();
        HandIn::texts_in(text).iter().for_each(|text| gradebook.add("file", text));
        gradebook.csv();
        gradebook.sheet().pupils.iter().all(|pupil| pupil.flags.is_empty())
    });
}
