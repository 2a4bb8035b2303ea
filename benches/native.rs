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
    let xy: Vec<f64> = (0..20_000).map(|index| f64::from(index).sin()).collect();
    println!("| hidden units | batch | train, M/s | predict, M/s |\n| --- | --- | --- | --- |");
    for (hidden, batch) in [(&[2][..], 1), (&[4, 2], 10), (&[8; 6], 10), (&[64; 2], 32), (&[256; 2], 128)] {
        let settings = json!({
            "data": { "generator": "xor", "count": 1000, "testShare": 0 },
            "network": { "hidden": hidden.iter().map(|units| json!({ "units": units })).collect::<Vec<_>>(), "output": { "activation": "tanh" } },
            "training": { "loss": "halfSse", "optimizer": { "kind": "sgd" }, "learningRate": 0.01, "batchSize": batch, "shuffle": false },
        });
        let mut playground = Playground::new(Experiment::from_json(&settings.to_string())?)?;
        let train = per_second(|| playground.train_step(20).map(|_| 20_000))?;
        let predict = per_second(|| playground.predict(&xy).map(|outputs| outputs.len()))?;
        println!("| {hidden:?} | {batch} | {:.2} | {:.2} |", train / 1e6, predict / 1e6);
    }
    Ok(())
}
