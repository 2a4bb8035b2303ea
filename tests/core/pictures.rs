//! Pictures: the sparse first layer, the pad, the gradient by pixel, and tables of pixels.

use backprop_playground::data::pad::picture_of;
use backprop_playground::format::Saved;
use backprop_playground::settings::Rows;
use backprop_playground::{Playground, read_table};
use serde_json::{Value, json};

use crate::{apply, assert_close, assert_refused, experiment, layers, playground, session_of, train};

const SIZE: [usize; 2] = [11, 9];
const PIXELS: usize = SIZE[0] * SIZE[1];

/// Each class lights its own third of the pixels most.
fn pictures(count: usize) -> (Vec<u8>, Vec<f64>) {
    let level = |at: usize| {
        let (picture, pixel, luck) = (at / PIXELS, at % PIXELS, (at * at * 31 + at * 7919) % 251);
        if luck < if pixel * 3 / PIXELS == picture % 3 { 120 } else { 25 } { (255 - luck) as u8 } else { 0 }
    };
    ((0..count * PIXELS).map(level).collect(), (0..count).map(|picture| (picture % 3) as f64).collect())
}

fn on_pictures(mut settings: Value, count: usize) -> Playground {
    let (inputs, labels) = pictures(count);
    settings["data"]["image"] = json!(SIZE);
    Playground::from_arrays(experiment(&settings), Rows { inputs: &inputs, labels: &labels }, None).unwrap()
}

#[test]
fn pictures_train_as_the_same_numbers_do_in_a_table() {
    let (inputs, labels) = pictures(150);
    let scaled: Vec<f64> = inputs.iter().map(|&level| f64::from(level) / 255.0).collect();
    // Every count of blocks in a band, and batches that end in padding or take several chunks.
    for (units, batch, optimizer) in
        [(0, 7, "sgd"), (3, 1, "sgd"), (10, 10, "adam"), (32, 100, "sgd"), (45, 33, "sgd"), (67, 5, "adam")]
    {
        let settings = json!({
            "data": { "scaling": "none" },
            "network": { "hidden": layers(usize::from(units > 0), units, "tanh"), "init": { "kind": "xavier" } },
            "training": { "optimizer": { "kind": optimizer }, "batchSize": batch, "l2": 0.001 },
        });
        let mut sparse = on_pictures(settings.clone(), 150);
        let mut dense =
            Playground::from_arrays(experiment(&settings), Rows { inputs: &scaled, labels: &labels }, None)
                .unwrap();
        let losses =
            [&mut sparse, &mut dense].map(|playground| playground.train_step(2).unwrap().train_loss as f32);
        assert_close("loss", &losses[..1], &losses[1..], 1e-4);
        assert_close("weights", &sparse.weights(), &dense.weights(), 2e-4);
        let levels: Vec<f64> = inputs.iter().map(|&level| level.into()).collect();
        assert_close("outputs", &sparse.predict(&levels).unwrap(), &dense.predict(&scaled).unwrap(), 1e-4);
    }
}

#[test]
fn the_gradient_by_pixel_is_the_slope_of_the_loss_and_a_nudge_along_it_fools() {
    let mut playground = on_pictures(json!({ "network": { "hidden": layers(2, 9, "tanh") } }), 90);
    playground.train_step(10).unwrap();
    let picture = &pictures(1).0[..];
    let gradient = playground.gradient_by_pixel(picture, 2).unwrap();
    let slope = |pixel: usize| {
        let [above, below] = [2.55, -2.55].map(|nudge| {
            let mut levels: Vec<f64> = picture.iter().map(|&level| level.into()).collect();
            levels[pixel] += nudge;
            -playground.probe(&levels).unwrap().outputs[2].ln()
        });
        ((above - below) / 0.02) as f32
    };
    assert_close("gradient", &gradient.to_vec(), &(0..PIXELS).map(slope).collect::<Vec<_>>(), 2e-3);
    let class_of = |pixels: &[u8]| playground.recognise(pixels).unwrap().map(|it| it.class);
    assert_eq!(
        [class_of(picture), class_of(&playground.nudged(picture, 2, 90).unwrap())],
        [Some(0), Some(2)]
    );
    assert_eq!(class_of(&[0; PIXELS]), None);
}

#[test]
fn a_drawing_is_fitted_into_20_pixels_and_centred_by_its_mass_wherever_it_was() {
    let seven = |left: f64, top: f64, side: f64| {
        vec![[[0.0, 0.0], [0.7, 0.0], [0.3, 1.0]].map(|[x, y]| [left + side * x, top + side * y]).to_vec()]
    };
    for strokes in [seven(0.02, 0.02, 0.15), seven(0.8, 0.8, 0.18), seven(0.1, 0.0, 1.0)] {
        let pixels = picture_of(&strokes, [28, 28], true);
        let total: f64 = pixels.iter().map(|&level| f64::from(level)).sum();
        let mean = |of: fn(usize) -> usize| {
            (0..784).map(|at| of(at) as f64 * f64::from(pixels[at])).sum::<f64>() / total
        };
        assert_close("centre", &[mean(|at| at % 28) as f32, mean(|at| at / 28) as f32], &[14.0; 2], 0.1);
        let rows = pixels.chunks(28).filter(|row| row.iter().any(|&level| level > 127)).count();
        assert!((19..=21).contains(&rows), "{rows}");
    }
    let untidied = picture_of(&seven(0.02, 0.02, 0.15), [28, 28], false);
    assert!(
        untidied[..28 * 7].iter().any(|&level| level > 0)
            && untidied[28 * 7..].iter().all(|&level| level == 0)
    );
}

#[test]
fn an_added_picture_is_kept_undone_and_saved_and_moves_no_other_row() {
    let mut session = session_of(on_pictures(json!({}), 60));
    train(&mut session, 2);
    let tests = |playground: &Playground| {
        playground.dataset().inputs.pictures()[playground.dataset().split().test].to_vec()
    };
    let before = session.playground().clone();
    apply(&mut session, json!({ "addPicture": { "pixels": vec![9; PIXELS], "label": 1 } }));
    let opened = Saved::from_json(&session.saved().to_json()).unwrap().open().unwrap();
    assert_eq!(
        (opened.dataset().train_count, opened.weights(), tests(&opened)),
        (46, before.weights(), tests(&before))
    );
    assert_eq!(opened.dataset().row(45), [vec![9.0; PIXELS], vec![1.0]].concat());
    session.undo().unwrap();
    assert_eq!(session.playground().dataset(), before.dataset());
}

#[test]
fn a_long_epoch_is_plotted_while_it_lasts() {
    let mut session =
        session_of(on_pictures(json!({ "network": { "hidden": layers(1, 256, "relu") } }), 9000));
    session.train_until(0.6, &mut || true).unwrap();
    let curve = session.run().history().curve();
    assert_eq!(curve.iter().map(|(epoch, _)| (epoch * 8.0) as usize).collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    assert!(curve[4].1.train < curve[0].1.train / 4.0);
}

#[test]
fn a_table_of_pixels_is_read_as_pictures() {
    let table = |brightest: usize| {
        let names: Vec<String> = (0..64).map(|pixel| format!("pixel{pixel}")).collect();
        let level =
            |row: usize, pixel: usize| if pixel % 8 == row % 7 + 1 { brightest } else { 0 }.to_string();
        let row = |row| {
            format!(
                "{},{}",
                9 - row % 3,
                (0..64).map(|pixel| level(row, pixel)).collect::<Vec<_>>().join(",")
            )
        };
        format!(
            "label,{}\n{}\n7,{}",
            names.join(","),
            (0..30).map(row).collect::<Vec<_>>().join("\n"),
            ["x"; 64].join(",")
        )
    };
    let reading = read_table(&table(255), None).unwrap();
    assert_eq!((reading.image, reading.points.len(), reading.skipped[0].line), (Some([8, 8]), 30, 32));
    assert_eq!(reading.classes, ["7", "8", "9"]);
    let first = reading.points.rows().next().unwrap();
    assert_eq!((&first[..3], first[64]), (&[0.0, 255.0, 0.0][..], 2.0));
    assert_eq!(read_table(&table(16), None).unwrap().image, None);
}

#[test]
fn bad_pictures_are_refused_by_their_cause() {
    let attempt = |data: Value| Playground::new(experiment(&json!({ "data": data })));
    assert_refused(attempt(json!({ "image": [2, 1], "points": [[0, 256, 0]] })), "from 0 to 255");
    assert_refused(attempt(json!({ "image": [2, 1], "points": [[0.5, 1, 0]] })), "Multiply them by 255");
    assert_refused(attempt(json!({ "image": [2, 2], "points": [[0, 9, 0]] })), "2 pixels");
    assert_refused(attempt(json!({ "image": [40, 40], "points": [] })), "1024 pixels");
    assert_refused(attempt(json!({ "image": [2, 2] })), "needs data.points");
    assert_refused(attempt(json!({ "pictures": [[0, "AAAA"]] })), "data.image is missing");
    assert_refused(attempt(json!({ "generator": "digits" })), "loadDigits");
    assert!(
        playground(&json!({ "data": { "image": [2, 1], "points": [[0, 9, 0]] } })).network().reads_pictures()
    );
}
