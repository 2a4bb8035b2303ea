//! The geometry behind the pictures.

use backprop_playground::Job;
use backprop_playground::draw::{
    ErrorPlot, Evaluation, PictureRequest, Rendering, Subject, Theme, Viewport, boundary, error_plot, ticks,
};
use backprop_playground::session::Session;
use backprop_playground::train::{EpochRecord, History, Stop};
use serde_json::json;

use crate::{layers, playground};

#[test]
fn the_boundary_follows_the_line_that_the_weights_describe() {
    let playground = playground(
        &json!({ "data": { "scaling": "none" }, "network": { "hidden": [], "startWeights": [2, -1, 0.5] } }),
    );
    let viewport = Viewport { x: [-4.0, 4.0], y: [-4.0, 4.0] };
    let mut evaluation = Evaluation::new(
        &playground,
        playground.trainer().hyperparameters().readout,
        viewport.grid(20, 20),
        &[],
        &[],
    );
    evaluation.finish();
    let ends = boundary(&evaluation, 20);
    let inner: Vec<_> = ends.chunks(2).filter(|end| (0.1..0.9).contains(&end[1])).collect();
    assert!(inner.len() > 30);
    for end in inner {
        let [x, y] = viewport.position_at(end[0].into(), end[1].into());
        assert!((2.0 * x - y + 0.5).abs() < 1e-3, "({x}, {y})");
    }
}

#[test]
fn ticks_are_round_and_told_apart() {
    let labels = |low, high| ticks(low, high, 6).into_iter().map(|tick| tick.label).collect::<Vec<_>>();
    assert_eq!(labels(-0.25, 0.25), ["−0.2", "−0.1", "0", "0.1", "0.2"]);
    assert_eq!(labels(1.7e9, 1.7e9 + 12.0), ["1700000000", "1700000005", "1700000010"]);
    assert_eq!(labels(0.0, 1.1e-30), ["0", "5e−31", "1.0e−30"]);
    assert!(
        labels(1.0, 1.0).is_empty()
            && labels(0.0, f64::INFINITY).is_empty()
            && labels(f64::NAN, 1.0).is_empty()
    );
}

/// plotters hangs or panics on any other.
#[test]
fn a_plot_always_has_finite_ranges_that_are_not_empty() {
    for errors in [&[][..], &[0.0], &[1.0, 1.0], &[0.0, f32::MAX], &[f32::NAN], &[f32::INFINITY, 1e-45]] {
        for (log, goal) in [(false, None), (true, None), (true, Some(0.0)), (false, Some(1e120))] {
            let stop = Stop { goal, ..Stop::default() };
            let scene = playground(&json!({ "training": { "stop": stop } }));
            let mut history = History::default();
            (0..).zip(errors).for_each(|(epoch, &train)| {
                history.push(EpochRecord {
                    measures: None,
                    validation: None,
                    epoch,
                    train,
                    test: Some(train),
                })
            });
            for (low, high) in error_plot(
                &ErrorPlot { log, ..ErrorPlot::default() },
                &Session::new(scene, history),
                Theme::Light,
            )
            .ranges()
            {
                assert!(low < high && (high - low).is_finite(), "{errors:?} {log} {goal:?}");
            }
        }
    }
}

#[test]
fn dragging_keeps_the_held_position_under_the_pointer() {
    let view = Viewport { x: [0.0, 10.0], y: [100.0, 200.0] };
    assert_eq!(view.dragged([0.25, 0.5], [0.75, 0.25], 1.0), Viewport { x: [-5.0, 5.0], y: [75.0, 175.0] });
    assert_eq!(view.dragged([0.25, 0.0], [0.25, 0.0], 2.0), Viewport { x: [1.25, 6.25], y: [150.0, 200.0] });
}

#[test]
fn the_hidden_plane_shows_a_straight_boundary_that_parts_the_classes() {
    let mut moons = playground(
        &json!({ "data": { "generator": "moons" }, "network": { "hidden": layers(2, 6, "tanh") } }),
    );
    assert_eq!(moons.train_step(200).unwrap().train_accuracy, Some(1.0));
    let viewport = Viewport::around(None, 0.0);
    let request =
        PictureRequest { subject: Subject::Hidden, viewport, side: 200, units: Vec::new(), dark: false };
    let lines = Rendering::new(&moons, request).drawing().lines;
    // One sigmoid on a plane draws a line, so each piece points the way of the first. The outermost are stretched.
    let inner = lines
        .as_chunks::<4>()
        .0
        .iter()
        .filter(|piece| piece.iter().all(|share| (0.05..0.95).contains(share)));
    let spots: Vec<[f32; 2]> = inner.map(|piece| [piece[0], piece[1]]).collect();
    let ([x0, y0], [x1, y1]) = (spots[0], spots[spots.len() - 1]);
    assert!(spots.len() > 50 && (x1 - x0).hypot(y1 - y0) > 0.5);
    assert!(spots.iter().all(|[x, y]| ((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)).abs() < 0.01));
}
