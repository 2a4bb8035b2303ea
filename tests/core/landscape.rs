//! The loss landscape, against losses that are computed here in 64 bits.

use backprop_playground::Job;
use backprop_playground::draw::{Landscape, LandscapeRequest};
use backprop_playground::inspect::Slice;
use backprop_playground::net::WeightId;
use backprop_playground::session::Session;
use serde_json::{Value, json};

use crate::{apply, layers, trained_session};

const LINE: [[f64; 3]; 4] = [[-1.0, -1.2, 0.0], [0.0, 0.9, 0.0], [1.0, 3.1, 0.0], [3.0, 7.0, 0.0]];

fn line(training: &Value) -> Value {
    json!({
        "data": { "task": "curve", "points": LINE, "scaling": "none" },
        "network": { "hidden": [], "startWeights": [-1, 3] },
        "training": training,
    })
}

fn line_loss([slope, intercept]: [f64; 2]) -> f64 {
    LINE.iter().map(|[x, y, _]| (slope * x + intercept - y).powi(2)).sum::<f64>() / 4.0
}

fn line_gradient([slope, intercept]: [f64; 2]) -> [f64; 2] {
    let sum =
        |by: fn(f64) -> f64| LINE.iter().map(|&[x, y, _]| (slope * x + intercept - y) * by(x) / 2.0).sum();
    [sum(|x| x), sum(|_| 1.0)]
}

fn surveyed(session: &Session, request: LandscapeRequest) -> Landscape {
    let mut landscape = Landscape::new(session.run(), request).unwrap().unwrap();
    landscape.finish();
    landscape
}

#[track_caller]
fn assert_heights(landscape: &Landscape, expected: impl Fn([f64; 2]) -> f64) {
    let (viewport, last) = (landscape.legend().viewport, landscape.losses().nrows() as f64 - 1.0);
    for ((row, column), loss) in landscape.losses().indexed_iter() {
        let expected = expected(viewport.position_at(column as f64 / last, row as f64 / last));
        assert!((loss - expected).abs() < 1e-4 * expected.max(1.0), "{loss} is not {expected}");
    }
}

#[test]
fn a_lines_landscape_is_its_squared_error_with_the_penalty() {
    let session = trained_session(&line(&json!({ "l2": 0.3 })), 0);
    assert_heights(&surveyed(&session, Default::default()), |at| line_loss(at) + 0.15 * at[0] * at[0]);
}

#[test]
fn a_slice_by_two_weights_holds_the_others() {
    let points = [[1.0, 2.0, 1.0], [-1.0, 0.5, 0.0], [0.3, -2.0, 1.0]];
    let settings = json!({ "data": { "points": points, "scaling": "none" }, "network": { "hidden": layers(1, 1, "tanh") } });
    let session = trained_session(&settings, 5);
    let w: Vec<f64> = session.playground().weights().into_iter().map(f64::from).collect();
    let weights = Some([WeightId { layer: 0, unit: 0, input: 1 }, WeightId { layer: 1, unit: 0, input: 1 }]);
    assert_heights(&surveyed(&session, LandscapeRequest { weights, ..Default::default() }), |[u, v]| {
        let loss = |&[x, y, t]: &[f64; 3]| {
            let p = 1.0 / (1.0 + (-(w[3] * (w[0] * x + u * y + w[2]).tanh() + v)).exp());
            -(t * p.ln() + (1.0 - t) * (1.0 - p).ln())
        };
        points.iter().map(loss).sum::<f64>() / 3.0
    });
}

#[test]
fn the_path_the_gradient_and_the_trails_are_those_of_gradient_descent() {
    let training = json!({ "optimizer": { "kind": "sgd" }, "learningRate": 0.05 });
    let session = trained_session(&line(&training), 10);
    let mut landscape = surveyed(&session, LandscapeRequest { compares: true, ..Default::default() });
    let (viewport, routes) = (landscape.legend().viewport, landscape.routes(session.run(), None).unwrap());
    let descent = |momentum: f64| {
        let (mut at, mut velocity) = ([-1.0, 3.0], [0.0; 2]);
        std::iter::repeat_with(move || {
            let (before, gradient) = (at, line_gradient(at));
            velocity = [0, 1].map(|axis| momentum * velocity[axis] + gradient[axis]);
            at = [0, 1].map(|axis| at[axis] - 0.05 * velocity[axis]);
            before
        })
    };
    assert_eq!((routes.path.len(), routes.trails.len()), (11, 4));
    for (route, momentum) in [(&routes.path, 0.0), (&routes.trails[0], 0.0), (&routes.trails[1], 0.9)] {
        for (&[across, down], [u, v]) in route.iter().zip(descent(momentum)) {
            let at = viewport.position_at(across, down);
            assert!((at[0] - u).hypot(at[1] - v) < 1e-4, "{at:?} is not {u}, {v}");
        }
    }
    let expected = line_gradient(routes.position);
    assert!((0..2).all(|axis| (routes.gradient[axis] - expected[axis]).abs() < 1e-3));
}

#[test]
fn the_main_directions_hold_the_share_of_the_two_largest_moves() {
    let path: [&[f32]; 4] = [&[3.0, 0.0, 0.0], &[0.0, 0.0, 2.0], &[0.0, 1.0, 0.0], &[0.0; 3]];
    let share = Slice::along(&path).unwrap().share_of(&path).unwrap();
    assert!((share - 13.0 / 14.0).abs() < 1e-5);
    assert!(Slice::along(&[&[2.0, 2.0, 2.0], &[1.0, 1.0, 1.0], &[0.0; 3]]).is_none());
}

#[test]
fn a_new_starting_point_begins_a_new_run_that_can_be_undone() {
    let mut session = trained_session(&line(&json!({})), 5);
    let trained = session.playground().weights();
    let id = |input| json!({ "layer": 0, "unit": 0, "input": input });
    apply(&mut session, json!({ "startFrom": [[id(0), 4], [id(1), -2]] }));
    assert_eq!((session.playground().weights(), session.status().epoch), (vec![4.0, -2.0], 0));
    session.undo().unwrap();
    assert_eq!(session.run().path_to(&trained).len(), 6);
}

#[test]
fn a_diverged_or_empty_run_is_surveyed_without_a_panic() {
    let session = trained_session(&line(&json!({ "optimizer": { "kind": "sgd" }, "learningRate": 1e6 })), 50);
    let mut landscape = surveyed(&session, LandscapeRequest { compares: true, ..Default::default() });
    assert!(landscape.routes(session.run(), None).is_some() && !landscape.relief().contours().is_empty());
    let empty = crate::session_of(crate::playground(&json!({ "data": { "points": [] } })));
    assert!(Landscape::new(empty.run(), Default::default()).unwrap().is_none());
}
