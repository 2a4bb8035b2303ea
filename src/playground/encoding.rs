//! Rows as the network sees them.

use std::iter::zip;
use std::ops::Range;

use ndarray::Array2;

use crate::data::{Dataset, Encoder, Scale};
use crate::message::{Result, message};
use crate::net::{Inputs, Samples};
use crate::train::Hyperparameters;

const BY_ROWS: &str = "arrays are stored by rows";

pub fn encode(
    dataset: &Dataset,
    rows: Range<usize>,
    encoder: &Encoder,
    hyperparameters: &Hyperparameters,
) -> Result<Samples> {
    let mut targets = Array2::zeros((rows.len(), hyperparameters.output_spreads.len()));
    for (mut outputs, labels) in zip(targets.rows_mut(), dataset.targets_of(rows.clone()).rows()) {
        match hyperparameters.readout {
            Some(readout) => {
                readout.write_targets(labels[0] as usize, outputs.as_slice_mut().expect(BY_ROWS))
            }
            None => zip(outputs, zip(&encoder.targets, labels))
                .for_each(|(out, (scale, &target))| *out = scale.apply(target)),
        }
    }
    let inputs = match dataset.inputs.numbers(rows.clone()) {
        Some(numbers) => {
            let mut encoded = Array2::zeros((rows.len(), encoder.inputs.len()));
            for (mut inputs, row) in zip(encoded.rows_mut(), numbers.rows()) {
                encoder.encode_row(row.as_slice().expect(BY_ROWS), inputs.as_slice_mut().expect(BY_ROWS));
            }
            Inputs::Numbers(within_range(encoded)?)
        }
        None => Inputs::Pixels(dataset.inputs.pictures()[rows].to_vec()),
    };
    Ok(Samples { inputs, targets: within_range(targets)? })
}

fn within_range(numbers: Array2<f32>) -> Result<Array2<f32>> {
    if numbers.iter().any(|number| number.abs() >= Scale::LARGEST) {
        return Err(message!(
            "Some values are too large for the network's 32-bit numbers. Set data.scaling to standard, or reset the network."
        ));
    }
    Ok(numbers)
}
