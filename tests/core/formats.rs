//! Links and saved files.

use backprop_playground::Playground;
use backprop_playground::data::{Feature, Generator, Scaling};
use backprop_playground::format::Saved;
use backprop_playground::net::{Activation, InitKind};
use backprop_playground::train::{Metrics, OptimizerKind, ScheduleKind};
use base64::Engine;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::{assert_close, assert_refused, numbers, playground};

pub fn random_settings(random: &mut Random) -> Value {
    let generator = Generator::iter()
        .filter(|generator| !generator.is_wide() && generator.digits().is_none())
        .choose(random)
        .unwrap();
    let mut data = json!({ "scaling": Scaling::iter().choose(random), "testShare": random.random_range(0.0..0.9), "task": generator.task() });
    data["features"] = json!(
        Feature::iter()
            .filter(|&feature| feature == Feature::X || feature.suits(generator.task()) && random.random())
            .collect::<Vec<_>>()
    );
    if random.random() {
        (data["generator"], data["count"], data["noise"]) =
            (json!(generator), json!(random.random_range(1..90)), json!(random.random::<f64>()));
    } else {
        let points = generator.generate(30, 0.1, 1).points;
        let points = points.rows().map(|row| [row[0] / 3.0 + 1e9, row[1] * 1e-20, row[2]]);
        (data["points"], data["classes"]) =
            (json!(points.collect::<Vec<_>>()), json!(["<b>x", "\"); exit()\n是"]));
    }
    let hidden: Vec<_> = (0..random.random_range(0..4)).map(|_| json!({ "units": random.random_range(1..9), "activation": Activation::iter().take(9).choose(random) })).collect();
    json!({
        "seed": random.random::<u32>(),
        "data": data,
        "network": { "hidden": hidden, "bias": random.random::<bool>(), "init": { "kind": InitKind::iter().choose(random) } },
        "training": {
            "optimizer": { "kind": OptimizerKind::iter().filter(|&kind| kind != OptimizerKind::Perceptron).choose(random) },
            "schedule": { "kind": ScheduleKind::iter().choose(random), "period": 3 },
            "batchSize": random.random_range(1..100),
            "dropout": 0.3 * f64::from(random.random::<bool>()),
            "l1": 0.01 * f64::from(random.random::<bool>()),
        },
    })
}

#[test]
fn a_file_saved_at_any_moment_resumes_bit_for_bit() {
    let mut random = Random::seed_from_u64(1);
    for _ in 0..200 {
        let settings = random_settings(&mut random);
        let mut session = crate::session_of(playground(&settings));
        session.train_until(random.random_range(0.0..3.0), &mut || true).unwrap();
        let mut original = session.playground().clone();
        let mut loaded = Playground::load(&session.saved().to_json()).unwrap();
        assert_eq!(loaded.save(), original.save());
        if original.train_step(3).unwrap().state != backprop_playground::train::State::Diverged {
            loaded.train_step(3).unwrap();
            assert_eq!(loaded.save(), original.save(), "{settings}");
        }
    }
}

#[test]
fn a_link_to_a_simple_scene_fits_a_coarse_qr_code() {
    let scene =
        playground(&json!({ "data": { "generator": "spiral" }, "training": { "learningRate": 0.03 } }));
    let link =
        Saved::of(scene.experiment().clone()).to_link("https://example.github.io/backprop-playground/");
    // What a QR code of version 10, with 57 modules a side, holds.
    assert!(link.len() <= 271, "{link}");
}

#[test]
fn a_link_keeps_every_setting_point_and_weight() {
    let mut random = Random::seed_from_u64(2);
    for _ in 0..200 {
        let mut original = playground(&random_settings(&mut random));
        let start = original.weights();
        original.train_step(2).unwrap();
        let opened = Playground::from_link(&original.to_link("https://example.org/play/?a=1#old")).unwrap();
        assert_eq!(
            (opened.experiment(), opened.dataset(), opened.encoder()),
            (original.experiment(), original.dataset(), original.encoder())
        );
        assert_eq!(opened.weights(), original.weights());
        assert_eq!(
            Playground::from_link(&Saved::of(original.experiment().clone()).to_link("")).unwrap().weights(),
            start
        );
    }
}

#[test]
fn a_cut_damaged_oversized_or_newer_one_is_refused_by_name() {
    let (link, file) = (playground(&json!({})).to_link(""), playground(&json!({})).save());
    for cut in 4..link.len() {
        assert_refused(Playground::from_link(&link[..cut]), "cut short or damaged");
    }
    let flipped =
        format!("{}{}{}", &link[..300], if &link[300..301] == "A" { "B" } else { "A" }, &link[301..]);
    assert_refused(Playground::from_link(&flipped), "damaged");
    assert_refused(Playground::from_link(&link.replace("#v2=", "#v3=")), "newer version");
    assert_refused(Playground::from_link("https://example.org/"), "no playground");
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 40 << 20], 1);
    assert_refused(
        Playground::from_link(&format!("#v1={}", base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(bomb))),
        "32 MB",
    );

    assert_refused(Playground::load(&file[..file.len() / 2]), "cut short");
    assert_refused(
        Playground::load(&file.replace("\"version\":2", "\"version\":3,\"novelty\":0")),
        "newer version",
    );
    assert_refused(Playground::load(&file.replace("\"bias\":true", "\"bias\":false")), "run.weights");
    assert_refused(Playground::load("{\"a\":1}"), "not a file saved by");
    assert_refused(Playground::load(&" ".repeat(129 << 20)), "128 MB");
}

/// These files never change. A later version must open them as they are.
#[test]
fn version_1_samples_open_whole() {
    let expected: Value = serde_json::from_str(include_str!("../fixtures/v1/expected.json")).unwrap();
    for opened in [
        Playground::load(include_str!("../fixtures/v1/file.json")),
        Playground::from_link(include_str!("../fixtures/v1/link.txt")),
    ] {
        let mut opened = opened.unwrap();
        assert_eq!((opened.dataset().len(), opened.train_step(0).unwrap().epoch), (7, 20));
        assert_eq!(opened.dataset().classes, ["cat", "狗", "<b>x"]);
        assert_close("outputs", &opened.predict(&[25.0, 4.0]).unwrap(), &numbers(&expected["outputs"]), 1e-6);
    }
    // A short link leans on the built-in sets, the initialisers and the defaults, so those must stay as they are.
    for case in expected["shortLinks"].as_array().unwrap() {
        let mut opened = Playground::from_link(case["link"].as_str().unwrap()).unwrap();
        let metrics = opened.train_step(2).unwrap();
        assert_close(
            case["name"].as_str().unwrap(),
            &[metrics.train_loss as f32, metrics.test_loss.unwrap_or(0.0) as f32],
            &numbers(&case["losses"]),
            1e-4,
        );
    }
}

/// These links leave out whatever was at its default, so they change if version 1's defaults are not kept.
#[test]
fn sparse_version_1_links_keep_their_defaults() {
    let losses = |metrics: Metrics| [metrics.train_loss as f32, metrics.test_loss.unwrap_or(0.0) as f32];
    let cases: Vec<Value> = serde_json::from_str(include_str!("../fixtures/v1/sparse-links.json")).unwrap();
    for case in cases {
        let name = case["name"].as_str().unwrap();
        let mut opened = Playground::from_link(case["link"].as_str().unwrap()).unwrap();
        let summary = opened.summary();
        assert_eq!(
            json!([
                [summary.train_count, summary.test_count],
                summary.sizes,
                summary.batch_size,
                summary.loss
            ]),
            json!([case["counts"], case["sizes"], case["batchSize"], case["loss"]]),
            "{name}"
        );
        assert_eq!(Some(summary.learning_rate), case["learningRate"].as_f64(), "{name}");
        let expected = numbers(&case["losses"]);
        assert_close(name, &losses(opened.train_step(2).unwrap()), &expected, 1e-3 * expected[0]);
    }

    let case: Value = serde_json::from_str(include_str!("../fixtures/v1/sparse-trained.json")).unwrap();
    let mut opened = Playground::from_link(case["link"].as_str().unwrap()).unwrap();
    assert_close("losses", &losses(opened.train_step(0).unwrap()), &numbers(&case["losses"]), 1e-6);
    assert_close(
        "outputs",
        &opened.predict(&[1.0, 2.0, -3.0, 0.5]).unwrap(),
        &numbers(&case["outputs"]),
        1e-6,
    );
}

/// As the samples of version 1, these never change.
#[test]
fn version_2_samples_open_whole() {
    let expected: Value = serde_json::from_str(include_str!("../fixtures/v2/expected.json")).unwrap();
    let session = Saved::from_json(include_str!("../fixtures/v2/file.json")).unwrap().open_session().unwrap();
    assert_eq!(
        (session.pins().len(), session.run().rewind_epochs(), session.status().best_epoch.is_some()),
        (1, vec![0, 1, 2], true)
    );
    assert_eq!(session.race().unwrap().standings().lanes[0].finishes.len(), 1);
    for mut opened in
        [session.playground().clone(), Playground::from_link(expected["link"].as_str().unwrap()).unwrap()]
    {
        assert_close(
            "outputs",
            &opened.predict(&[3.0, f64::NAN, 2.0]).unwrap(),
            &numbers(&expected["outputs"]),
            1e-6,
        );
    }
    for case in expected["sparseLinks"].as_array().unwrap() {
        let mut opened = Playground::from_link(case["link"].as_str().unwrap()).unwrap();
        let (loss, expected) =
            (opened.train_step(2).unwrap().train_loss as f32, case["loss"].as_f64().unwrap() as f32);
        assert_eq!(json!(opened.summary().sizes), case["sizes"], "{}", case["name"]);
        assert_close(case["name"].as_str().unwrap(), &[loss], &[expected], 1e-3 * expected);
    }
}

#[test]
fn a_default_that_has_changed_is_spelled_out_for_old_work_alone() {
    let open = |version: u8| {
        let experiment = json!({ "data": { "generator": "checkerboard" } });
        Playground::load(
            &json!({ "format": "backprop-playground", "version": version, "experiment": experiment })
                .to_string(),
        )
        .unwrap()
    };
    assert_eq!(
        (open(1).network().sizes(), open(2).network().sizes()),
        (&[2, 8, 8, 8, 1][..], &[2, 10, 10, 10, 1][..])
    );
    assert!(
        open(1).experiment().training.learning_rate.is_none()
            && open(2).experiment().network.hidden.is_none()
    );
    assert_eq!(Playground::from_link(&open(1).to_link("")).unwrap().weights(), open(1).weights());
}
