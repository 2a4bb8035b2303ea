//! Summaries of a list of numbers.

use std::iter::zip;

use ndarray::{Array1, Array2};

/// The mean and the population variance, or zeros for an empty list.
pub fn mean_and_variance(values: &[f64]) -> (f64, f64) {
    let Some(&first) = values.first() else { return (0.0, 0.0) };
    // Summing distances from the first value keeps the digits of timestamps, and a constant exact.
    let mean = first + values.iter().map(|value| value - first).sum::<f64>() / values.len() as f64;
    (mean, values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / values.len() as f64)
}

/// The lowest and the highest finite value.
pub fn range(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    let finite = values.into_iter().filter(|value| value.is_finite());
    let (low, high) =
        finite.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    (low <= high).then_some((low, high))
}

/// Values beyond an end count in the bin at that end.
pub fn histogram(values: impl IntoIterator<Item = f64>, (low, high): (f64, f64), bins: usize) -> Vec<u32> {
    let mut counts = vec![0; bins];
    for value in values.into_iter().filter(|value| !value.is_nan()) {
        counts[(((value - low) / (high - low) * bins as f64) as usize).min(bins - 1)] += 1;
    }
    counts
}

/// The value that a `share` of a list lies below, between its two nearest members. It reorders the list.
///
/// # Panics
/// If the list is empty.
pub fn quantile(values: &mut [f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    let (_, &mut below, higher) = values.select_nth_unstable_by(place as usize, f64::total_cmp);
    let next = higher.iter().copied().min_by(f64::total_cmp);
    let above = next.filter(|_| place.fract() > 0.0).unwrap_or(below);
    if below == above { below } else { below + (above - below) * place.fract() }
}

/// The two orthonormal directions along which the rows reach furthest from zero, by power iteration.
/// Rows that lie on one line have none.
pub fn main_directions(mut rows: Array2<f32>) -> Option<[Array1<f32>; 2]> {
    let total: f32 = rows.iter().map(|x| x * x).sum();
    let mut next = || {
        let longest = rows.rows().into_iter().max_by(|a, b| a.dot(a).total_cmp(&b.dot(b)))?;
        let mut direction = (longest.dot(&longest) > 1e-9 * total).then(|| longest.to_owned())?;
        for _ in 0..20 {
            let reaches = rows.dot(&direction);
            direction.fill(0.0);
            zip(rows.rows(), reaches).for_each(|(row, reach)| direction.scaled_add(reach / total, &row));
            direction /= direction.dot(&direction).sqrt();
        }
        // The first row gets a negative coordinate, so that the picture does not flip from one moment to the next.
        direction *= -rows.row(0).dot(&direction).signum();
        for mut row in rows.rows_mut() {
            let reach = row.dot(&direction);
            row.scaled_add(-reach, &direction);
        }
        direction.iter().all(|x| x.is_finite()).then_some(direction)
    };
    Some([next()?, next()?])
}

/// [`mean_and_variance`] of a network's numbers.
pub fn spread_of(numbers: ndarray::ArrayView2<f32>) -> (f64, f64) {
    mean_and_variance(&numbers.iter().map(|&number| f64::from(number)).collect::<Vec<_>>())
}
