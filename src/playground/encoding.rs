//! Rows as the network sees them.

use std::iter::zip;

use ndarray::ArrayView2;

use crate::data::{Encoder, Scale};
use crate::message::{Result, message};
use crate::net::Samples;
use crate::train::Hyperparameters;

/// Each row's scaled inputs, and then its targets.
pub fn encode(
    (inputs, targets): (ArrayView2<f64>, ArrayView2<f64>),
    encoder: &Encoder,
    hyperparameters: &Hyperparameters,
) -> Result<Samples> {
    let first_target = encoder.inputs.len();
    let mut samples = Samples::zeros((inputs.nrows(), first_target + hyperparameters.output_spreads.len()));
    for (mut sample, (row, targets)) in zip(samples.rows_mut(), zip(inputs.rows(), targets.rows())) {
        let by_rows = "arrays are stored by rows";
        let (encoded, outputs) = sample.as_slice_mut().expect(by_rows).split_at_mut(first_target);
        encoder.encode_row(row.as_slice().expect(by_rows), encoded);
        match hyperparameters.readout {
            Some(readout) => readout.write_targets(targets[0] as usize, outputs),
            None => zip(outputs, zip(&encoder.targets, targets))
                .for_each(|(out, (scale, &target))| *out = scale.apply(target)),
        }
    }
    if samples.iter().any(|number| number.abs() >= Scale::LARGEST) {
        return Err(message!(
            "Some values are too large for the network's 32-bit numbers. Set data.scaling to standard, or reset the network."
        ));
    }
    Ok(samples)
}
