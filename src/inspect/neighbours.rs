//! How much a method with no training at all can learn from some rows, as a yardstick for a network that has stalled.

use ndarray::Axis;

use crate::net::Samples;

const MOST_ROWS: usize = 300;
const NEIGHBOURS: usize = 9;

/// The share of the targets' variance that the mean of each row's nearest neighbours explains.
pub fn explained_by_neighbours(samples: &Samples, inputs: usize) -> Option<f64> {
    let rows = samples.spread(MOST_ROWS.min(20_000 / inputs));
    let (places, targets) = (rows.numbers(), &rows.targets);
    let mean = targets.mean_axis(Axis(0)).filter(|_| rows.len() > 4 * NEIGHBOURS)?;
    let (mut missed, mut total) = (0.0, 0.0);
    for (row, (place, target)) in places.rows().into_iter().zip(targets.rows()).enumerate() {
        let distance =
            |other: usize| places.row(other).iter().zip(place).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
        let mut others: Vec<_> =
            (0..rows.len()).filter(|&other| other != row).map(|other| (distance(other), other)).collect();
        let (nearest, ..) = others.select_nth_unstable_by(NEIGHBOURS, |a, b| a.0.total_cmp(&b.0));
        for (output, &truth) in target.iter().enumerate() {
            let answer =
                nearest.iter().map(|&(_, other)| targets[[other, output]]).sum::<f32>() / NEIGHBOURS as f32;
            missed += f64::from(answer - truth).powi(2);
            total += f64::from(mean[output] - truth).powi(2);
        }
    }
    (total > 0.0).then(|| 1.0 - missed / total)
}
