//! Any number of inputs and targets, and gaps.

use backprop_playground::Playground;
use backprop_playground::format::points_csv;
use serde_json::{Value, json};

use crate::{assert_close, assert_refused, playground};

/// The outputs are the scaled inputs themselves.
fn identity(data: Value, width: usize) -> Playground {
    let weights: Vec<u8> = (0..width * width).map(|at| u8::from(at % (width + 1) == 0)).collect();
    playground(&json!({ "data": data, "network": { "hidden": [], "bias": false, "startWeights": weights } }))
}

#[test]
fn a_gap_is_filled_with_the_training_rows_median() {
    let points = json!([[1, 10, null, 0, 0, 0], [2, null, null, 0, 0, 0], [90, 30, null, 0, 0, 0]]);
    let data = json!({ "points": points, "testPoints": [[500, 500, 500, 0, 0, 0]], "targets": 3, "scaling": "none" });
    let mut filled = identity(data, 3);
    assert_eq!(
        filled.predict(&[f64::NAN, f64::NAN, f64::NAN, 7.0, 8.0, 9.0]).unwrap(),
        [2.0, 20.0, 0.0, 7.0, 8.0, 9.0]
    );
    let squares = 1.0 + 100.0 + 4.0 + 400.0 + 8100.0 + 900.0;
    assert_close("loss", &[filled.train_step(0).unwrap().train_loss as f32], &[squares / 9.0], 1e-3);
}

#[test]
fn each_target_is_scaled_by_itself_and_reported_in_its_own_units() {
    // The targets' spreads are 1 and 1000, and the second input runs against its target.
    let data = json!({ "points": [[0, 5, 10, 1000], [4, 3, 12, 3000]], "targets": 2 });
    let mut scaled = identity(data, 2);
    assert_eq!(scaled.predict(&[0.0, 5.0, 4.0, 3.0]).unwrap(), [10.0, 3000.0, 12.0, 1000.0]);
    assert_eq!(scaled.train_step(0).unwrap().train_loss, 2000.0 * 2000.0 / 2.0);
}

fn wide_points(inputs: usize) -> Vec<Vec<Option<f64>>> {
    let row = |row: usize| {
        let numbers: Vec<f64> = (0..inputs)
            .map(|column| ((row * (7 + column * column)) as f64).sin() * 10_f64.powi(column as i32 % 4))
            .collect();
        let class = f64::from(numbers[0] > 0.0);
        let is_gap = |column: usize| column > 0 && (row + column).is_multiple_of(11);
        numbers
            .iter()
            .enumerate()
            .map(|(column, &number)| (!is_gap(column)).then_some(number))
            .chain([Some(class)])
            .collect()
    };
    (0..600).map(row).collect()
}

#[test]
fn the_defaults_learn_any_width_and_it_survives_a_file_and_a_link() {
    for inputs in [1, 2, 3, 13] {
        let mut original = playground(&json!({ "data": { "points": wide_points(inputs) } }));
        assert!(original.train_step(60).unwrap().test_accuracy.unwrap() > 0.9, "{inputs}");
        let rows: Vec<f64> = crate::all_inputs(&original);
        let one_by_one: Vec<i32> =
            rows.chunks(inputs).flat_map(|row| original.classify(row).unwrap()).collect();
        assert_eq!(original.classify(&rows).unwrap(), one_by_one);
        for copy in [Playground::load(&original.save()), Playground::from_link(&original.to_link(""))] {
            let mut copy = copy.unwrap();
            assert_eq!(
                (copy.predict(&rows), copy.experiment()),
                (original.predict(&rows), original.experiment())
            );
        }
    }
}

#[test]
fn the_widest_and_deepest_network_runs() {
    let data = json!({ "points": [vec![1.0; 1056], vec![-1.0; 1056]], "targets": 32 });
    let mut widest =
        playground(&json!({ "data": data, "network": { "hidden": crate::layers(16, 256, "tanh") } }));
    let [before, after] = [0, 30].map(|epochs| widest.train_step(epochs).unwrap().train_loss);
    assert!(after < before / 10.0, "{before} {after}");
    assert_eq!(widest.predict(&[0.5; 2048]).unwrap().len(), 64);
    assert_refused(widest.predict(&[0.5; 1025]), "whole rows of 1024");
}

#[test]
fn a_wide_table_is_exported_with_its_gaps() {
    let data = json!({ "points": [[1, null, 3, 4, 5]], "testPoints": [[6, 7, 8, 9, 10]], "targets": 2 });
    assert_eq!(
        points_csv(playground(&json!({ "data": data })).dataset()),
        "x1,x2,x3,value1,value2,set\n1.0,,3.0,4.0,5.0,train\n6.0,7.0,8.0,9.0,10.0,test\n"
    );
}
