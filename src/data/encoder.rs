//! From the user's numbers to the network's: gaps are filled, features computed, and all is scaled.

use std::iter::zip;

use ndarray::{ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;
use wide::f32x4;

use super::dataset::Task;
use super::scale::{Scale, Scaling};
use crate::limits;
use crate::statistics::{quantile, range};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Feature {
    X,
    Y,
    XSquared,
    YSquared,
    XTimesY,
    SinX,
    SinY,
}

impl Feature {
    #[inline(always)]
    pub fn at(self, x: f64, y: f64) -> f64 {
        match self {
            Self::X => x,
            Self::Y => y,
            Self::XSquared => x * x,
            Self::YSquared => y * y,
            Self::XTimesY => x * y,
            Self::SinX => x.sin(),
            Self::SinY => y.sin(),
        }
    }

    /// A curve's y is its target, so it cannot also be an input.
    pub fn suits(self, task: Task) -> bool {
        task != Task::Curve || matches!(self, Self::X | Self::XSquared | Self::SinX)
    }
}

/// Fitted to the training rows alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encoder {
    /// The network's inputs, where there are two columns. Otherwise each column is an input.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub features: Option<Vec<Feature>>,
    /// For each column, what stands in for a gap: its median.
    pub fills: Vec<f64>,
    /// For each input of the network.
    pub inputs: Vec<Scale>,
    /// For each target that is an amount.
    pub targets: Vec<Scale>,
}

impl Encoder {
    /// `amounts` has the targets, unless they are classes.
    pub fn fit(
        features: Option<Vec<Feature>>,
        scaling: Scaling,
        inputs: ArrayView2<f64>,
        amounts: Option<ArrayView2<f64>>,
    ) -> Self {
        let mut encoder = Self { features, fills: medians(inputs), inputs: Vec::new(), targets: Vec::new() };
        let count = encoder.features.as_ref().map_or(inputs.ncols(), Vec::len);
        encoder.inputs =
            (0..count).map(|input| Scale::fit(scaling, &encoder.unscaled(input, inputs))).collect();
        if let Some(amounts) = amounts {
            encoder.targets =
                amounts.columns().into_iter().map(|column| Scale::fit(scaling, &column.to_vec())).collect();
        }
        encoder
    }

    /// The numbers in one row of the user's.
    pub fn width(&self) -> usize {
        self.fills.len()
    }

    /// How an output is read. One that stands for a class is left as it is.
    pub fn target(&self, output: usize) -> Scale {
        self.targets.get(output).copied().unwrap_or(Scale::NONE)
    }

    #[inline(always)]
    fn filled(&self, row: &[f64], column: usize) -> f64 {
        if row[column].is_nan() { self.fills[column] } else { row[column] }
    }

    /// One input of the network, before it is scaled.
    #[inline(always)]
    fn value(&self, input: usize, row: &[f64]) -> f64 {
        match &self.features {
            Some(features) => features[input].at(self.filled(row, 0), self.filled(row, 1)),
            None => self.filled(row, input),
        }
    }

    fn unscaled(&self, input: usize, rows: ArrayView2<f64>) -> Vec<f64> {
        let numbers = rows.to_slice().expect("inputs are stored by rows");
        numbers.chunks_exact(self.width()).map(|row| self.value(input, row)).collect()
    }

    pub fn encode_row(&self, row: &[f64], out: &mut [f32]) {
        for (input, (out, scale)) in zip(out, &self.inputs).enumerate() {
            *out = scale.apply(self.value(input, row));
        }
    }

    /// The lowest and highest value that each input of the network takes on these rows.
    pub fn ranges(&self, rows: ArrayView2<f64>) -> Vec<(f32, f32)> {
        let of_input = |(input, scale): (usize, &Scale)| {
            range(self.unscaled(input, rows))
                .map_or((-1.0, 1.0), |(low, high)| (scale.apply(low), scale.apply(high)))
        };
        self.inputs.iter().enumerate().map(of_input).collect()
    }

    /// Writes one input's value for each of `rows`, four to a block, held to [`Scale::LARGEST`].
    #[inline(always)]
    pub fn encode_input(&self, input: usize, rows: &[f64], blocks: &mut [f32x4]) {
        let (scale, width) = (self.inputs[input], self.width());
        let gap = |column: usize| scale.apply(self.fills[column]);
        // The plane's own coordinates get loops of their own, free of the choice of feature and of width.
        match self.features.as_ref().map(|features| features[input]) {
            Some(Feature::X) => fill_blocks(blocks, rows, 2, gap(0), |row| scale.apply(row[0])),
            Some(Feature::Y) => fill_blocks(blocks, rows, 2, gap(1), |row| scale.apply(row[1])),
            Some(_) => fill_blocks(blocks, rows, 2, 0.0, |row| scale.apply(self.value(input, row))),
            None => fill_blocks(blocks, rows, width, gap(input), |row| scale.apply(row[input])),
        }
    }

    /// Whether an encoder that was read from a file can serve data of this shape.
    pub fn fits(&self, features: Option<&[Feature]>, columns: usize, amounts: usize) -> bool {
        (self.features.as_deref(), self.width(), self.targets.len()) == (features, columns, amounts)
            && self.inputs.len() == features.map_or(columns, <[_]>::len)
            && self.inputs.iter().chain(&self.targets).all(|scale| scale.is_sound())
            && self.fills.iter().all(|fill| fill.abs() <= limits::MAGNITUDE)
    }
}

/// `gap` takes the place of a value that is NaN. The last block's padding repeats the last row.
#[inline(always)]
fn fill_blocks(blocks: &mut [f32x4], rows: &[f64], width: usize, gap: f32, value: impl Fn(&[f64]) -> f32) {
    let held = |four: [f32; 4]| {
        let four = f32x4::new(four);
        four.is_nan()
            .select(gap.into(), four)
            .fast_min(Scale::LARGEST.into())
            .fast_max((-Scale::LARGEST).into())
    };
    let whole = rows.chunks_exact(4 * width);
    let (count, rest) = (whole.len(), whole.remainder());
    for (block, rows) in zip(&mut *blocks, whole) {
        *block = held([0, 1, 2, 3].map(|lane| value(&rows[lane * width..][..width])));
    }
    if !rest.is_empty() {
        blocks[count] = held([0, 1, 2, 3].map(|lane| value(&rest[(lane * width).min(rest.len() - width)..])));
    }
}

/// Each column's median, leaving gaps out, or 0 if there is nothing else.
pub fn medians(rows: ArrayView2<f64>) -> Vec<f64> {
    let median = |column: ArrayView1<f64>| {
        let mut present: Vec<f64> = column.iter().copied().filter(|value| !value.is_nan()).collect();
        if present.is_empty() { 0.0 } else { quantile(&mut present, 0.5) }
    };
    rows.columns().into_iter().map(median).collect()
}
