use backprop_playground::session::{Entry, Race, RacePlan};
use backprop_playground::train::State;
use serde_json::{Value, json};

use crate::{layers, playground};

fn finished_race(base: &Value, lanes: [Value; 2], seeds: usize, epochs: u32, goal: f64) -> Race {
    let plan = RacePlan { lanes: serde_json::from_value(json!(lanes)).unwrap(), seeds, epochs, goal };
    let mut race = Race::new(&playground(base), plan).unwrap();
    for entry in 0..race.entry_count() {
        race.record(entry, Entry::new(race.contestant(entry).unwrap()).unwrap().outcome()).unwrap();
    }
    race
}

#[test]
fn nguyen_widrow_fits_a_sine_in_under_a_tenth_of_the_epochs_of_uniform_weights() {
    let training =
        json!({ "optimizer": { "kind": "sgd", "momentum": 0.9 }, "learningRate": 0.03, "batchSize": 1000 });
    let base = json!({ "data": { "generator": "sine", "testShare": 0 }, "network": { "hidden": layers(1, 10, "tanh") }, "training": training });
    let inits = ["nguyenWidrow", "uniform"].map(|kind| json!({ "init": kind }));
    let lanes = finished_race(&base, inits, 9, 30_000, 0.01).standings().lanes;
    assert!(10.0 * lanes[0].median_epochs.unwrap() < lanes[1].median_epochs.unwrap(), "{lanes:?}");
}

#[test]
fn a_race_equals_the_same_runs_made_one_by_one() {
    let rates = [0.003, 0.03];
    let race =
        finished_race(&json!({ "seed": 40 }), rates.map(|rate| json!({ "learningRate": rate })), 3, 30, 0.05);
    for ((lane, curve), rate) in race.standings().lanes.iter().zip(race.curves()).zip(rates) {
        let mut final_losses = Vec::new();
        for (finish, seed) in lane.finishes.iter().zip(40..) {
            let alone = |stop: Value| {
                playground(
                    &json!({ "seed": seed, "data": { "seed": 40 }, "training": { "learningRate": rate, "stop": stop } }),
                )
            };
            let at_goal = alone(json!({ "goal": 0.05 })).train_step(30).unwrap();
            assert_eq!(finish.reached, (at_goal.state == State::Goal).then_some(at_goal.epoch));
            let mut to_the_end = alone(json!({}));
            final_losses.push(to_the_end.train_step(30).unwrap().train_loss as f32);
            assert_eq!(
                race.run(finish.entry, &Default::default()).unwrap().playground().weights(),
                to_the_end.weights()
            );
        }
        final_losses.sort_by(f32::total_cmp);
        assert_eq!(curve.last().unwrap()[2] as f32, final_losses[1]);
    }
}
