//! The crate's own speed on the engine benchmark's networks: `cargo bench`.

use std::time::Instant;

use backprop_playground::{Experiment, Playground, Result};
use serde_json::json;

fn per_second(mut work: impl FnMut() -> Result<usize>) -> Result<f64> {
    let (start, mut done) = (Instant::now(), 0);
    while start.elapsed().as_millis() < 700 {
        done += work()?;
    }
    Ok(done as f64 / start.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    println!(
        "| points | hidden units | batch | train, M/s | predict, M/s |\n| --- | --- | --- | --- | --- |"
    );
    [1000, 10_000].into_iter().try_for_each(measure)
}

/// Trains on `count` points, and predicts ten times as many.
fn measure(count: usize) -> Result<()> {
    let xy: Vec<f64> = (0..20 * count).map(|index| (index as f64).sin()).collect();
    for (hidden, batch) in [(&[2][..], 1), (&[4, 2], 10), (&[8; 6], 10), (&[64; 2], 32), (&[256; 2], 128)] {
        let settings = json!({
            "data": { "generator": "xor", "count": count, "testShare": 0 },
            "network": { "hidden": hidden.iter().map(|units| json!({ "units": units })).collect::<Vec<_>>(), "output": { "activation": "tanh" } },
            "training": { "loss": "halfSse", "optimizer": { "kind": "sgd" }, "learningRate": 0.01, "batchSize": batch, "shuffle": false },
        });
        let mut playground = Playground::new(Experiment::from_json(&settings.to_string())?)?;
        let train = per_second(|| playground.train_step(20).map(|_| 20 * count))?;
        let predict = per_second(|| playground.predict(&xy).map(|outputs| outputs.len()))?;
        println!("| {count} | {hidden:?} | {batch} | {:.2} | {:.2} |", train / 1e6, predict / 1e6);
    }
    Ok(())
}
