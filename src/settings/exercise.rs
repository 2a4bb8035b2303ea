//! Exercises in backpropagation, with numbers that suit a calculator.

use std::sync::Arc;

use rand::RngExt;

use super::experiment::Experiment;
use super::presets::preset;
use crate::message::Result;
use crate::random::Stream;

/// A 2-2-1 network of sigmoids, and one point.
pub fn exercise(seed: u64) -> Result<Experiment> {
    let mut random = Stream::Data.open(seed, 0);
    let mut tenths = |most: i32| {
        let sign = if random.random_bool(0.6) { 1 } else { -1 };
        f64::from(sign * random.random_range(1..=most)) / 10.0
    };
    let mut experiment = preset("mazur")?;
    let Experiment { data, network, training, .. } = &mut experiment;
    data.points = Some(vec![[tenths(20), tenths(20), f64::from(tenths(1) > 0.0)]].into());
    network.output.units = Some(1);
    network.start_weights = Some(Arc::new((0..9).map(|_| tenths(9) as f32).collect()));
    (data.targets, data.classes) = (1, vec!["0".into(), "1".into()]);
    training.hold_biases = false;
    Ok(experiment)
}

/// Whether an answer is right to four decimals, give or take the rounding of the numbers that led to it.
pub fn is_right(answer: f64, truth: f64) -> bool {
    (answer - truth).abs() <= 1e-4 * truth.abs().max(1.0)
}
