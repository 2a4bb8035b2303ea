//! What the Layers view, the error plot and the plane are told.

use backprop_playground::draw::{Viewport, tight_viewport, weight_vector};
use backprop_playground::inspect::activation_graph;
use backprop_playground::net::Activation;
use serde_json::json;

use crate::{apply, assert_refused, attempt, layers, playground, train, trained_session};

#[test]
fn histograms_show_saturation_and_vanishing_gradients() {
    let spreads = |activation, scale| {
        let init = json!({ "kind": "normal", "scale": scale });
        playground(&json!({ "network": { "hidden": layers(6, 8, activation), "init": init } }))
            .layer_spreads()
    };
    let counts = &spreads("tanh", 10.0)[2].activations.counts;
    assert_eq!(counts.iter().sum::<u32>(), 8 * 256);
    assert!(counts[0] + counts[counts.len() - 1] > 8 * 256 * 85 / 100);
    // Each layer passes on at most a quarter of its weights' size.
    let faded = spreads("sigmoid", 0.3);
    assert!(faded[0].median_delta < 0.01 * faded[5].median_delta);
}

#[test]
fn the_most_telling_units_are_not_the_saturated_ones() {
    let first_layer = [90.0, 0.0, 0.0, 90.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.0, 0.0];
    let weights = [&first_layer[..], &[1.0; 5]].concat();
    let settings = json!({ "network": { "hidden": layers(1, 4, "tanh"), "startWeights": weights } });
    assert_eq!(playground(&settings).most_telling_units(0), [2, 3]);
}

#[test]
fn an_activations_graph_has_its_slope() {
    for [z, a, slope] in activation_graph(Activation::Tanh) {
        assert!((a - z.tanh()).abs() < 1e-6 && (slope - z.cosh().powi(-2)).abs() < 2e-6);
    }
}

#[test]
fn another_plotted_error_gives_the_past_in_that_measure() {
    let mut changed = trained_session(&json!({}), 5);
    apply(&mut changed, json!({ "set": { "error": "worst" } }));
    let always = trained_session(&json!({ "training": { "error": "worst" } }), 5);
    assert_eq!(changed.run().history(), always.run().history());
}

#[test]
fn a_pin_is_labelled_with_the_settings_of_its_run() {
    let mut session = trained_session(&json!({}), 5);
    apply(&mut session, json!({ "set": { "learningRate": 0.3 } }));
    apply(&mut session, json!("pin"));
    train(&mut session, 6);
    apply(&mut session, json!("pin"));
    let labels = session.pin_labels();
    assert_eq!((&*labels[0].differences[0].value, labels[1].differences.len()), ("0.01", 0));
}

#[test]
fn classes_are_renamed_and_removed() {
    let points = [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 0, 1]];
    let mut session = trained_session(&json!({ "data": { "points": points } }), 3);
    apply(&mut session, json!({ "renameClass": { "class": 2, "name": " owl " } }));
    assert_eq!(session.status().epoch, 3);
    assert_refused(attempt(&mut session, json!({ "renameClass": { "class": 0, "name": "owl" } })), "already");
    apply(&mut session, json!({ "removeClass": 1 }));
    let dataset = session.playground().dataset();
    assert_eq!(dataset.classes, ["A", "owl"]);
    assert_eq!(dataset.points().collect::<Vec<_>>(), [[0.0; 3], [2.0, 0.0, 1.0]]);
    assert_refused(attempt(&mut session, json!({ "removeClass": 0 })), "two classes");
}

#[test]
fn fitting_fits_the_points_that_were_drawn_in_a_frame() {
    let data = json!({ "points": [[1, 1, 0], [2, 2, 1]], "frame": [[-6, -6, 0], [6, 6, 1]] });
    let Viewport { x, .. } = tight_viewport(&playground(&json!({ "data": data })));
    assert!(0.5 < x[0] && x[0] < 1.0 && 2.0 < x[1] && x[1] < 2.5);
}

#[test]
fn the_weight_vector_stands_on_the_boundary_and_points_to_class_1() {
    let network = json!({ "hidden": [], "startWeights": [0, 2, -2] });
    let neuron = playground(&json!({ "data": { "scaling": "none" }, "network": network }));
    let [foot, tip] = weight_vector(&neuron, Viewport { x: [-5.0, 5.0], y: [-5.0, 5.0] }).unwrap();
    assert!((foot[0] - 0.5).hypot(foot[1] - 0.4) < 1e-6 && tip[0] == foot[0] && tip[1] < foot[1]);
}
