//! Trains on the spiral and predicts, without a browser: `cargo run --release --example spiral`.

use std::time::Instant;

use backprop_playground::data::Generator;
use backprop_playground::{Experiment, Playground};

fn main() -> backprop_playground::Result<()> {
    let mut experiment = Experiment::default();
    experiment.data.generator = Some(Generator::Spiral);
    let mut playground = Playground::new(experiment)?;

    let start = Instant::now();
    let metrics = playground.train_step(1000)?;
    println!("{metrics:#?}\nin {:.0?}", start.elapsed());
    println!("At (0.5, 0.5) the output is {:?}.", playground.predict(&[0.5, 0.5])?);
    Ok(())
}
