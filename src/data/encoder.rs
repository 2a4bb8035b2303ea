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
use crate::statistics::{histogram, quantile, range};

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
    /// Where some columns are categories: for each input, its column, and the category for which it is 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub one_hot: Vec<(usize, Option<usize>)>,
    /// For each column, what stands in for a gap: its median, or its commonest category.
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
        categories: &[Option<Vec<String>>],
        scaling: Scaling,
        inputs: ArrayView2<f64>,
        amounts: Option<ArrayView2<f64>>,
    ) -> Self {
        let (one_hot, mut fills) = (one_hot(categories), medians(inputs));
        for (column, names) in
            categories.iter().enumerate().filter_map(|(column, names)| Some((column, names.as_ref()?)))
        {
            let counts = histogram(
                inputs.column(column).iter().copied(),
                (-0.5, names.len() as f64 - 0.5),
                names.len(),
            );
            fills[column] =
                (0..counts.len()).rev().max_by_key(|&category| counts[category]).unwrap_or(0) as f64;
        }
        let mut encoder = Self { features, one_hot, fills, inputs: Vec::new(), targets: Vec::new() };
        let scale_of = |input| match encoder.one_hot.get(input) {
            Some((_, Some(_))) => Scale::NONE,
            _ => Scale::fit_input(scaling, &encoder.unscaled(input, inputs)),
        };
        encoder.inputs = (0..encoder.input_count()).map(scale_of).collect();
        encoder.targets = target_scales(scaling, amounts);
        encoder
    }

    /// Every pixel is divided by 255, whatever the scaling.
    pub fn of_pixels(count: usize, scaling: Scaling, amounts: Option<ArrayView2<f64>>) -> Self {
        let (fills, inputs) = (vec![0.0; count], vec![Scale { spread: 255.0, ..Scale::NONE }; count]);
        Self { features: None, one_hot: Vec::new(), fills, inputs, targets: target_scales(scaling, amounts) }
    }

    /// The numbers in one row of the user's.
    pub fn width(&self) -> usize {
        self.fills.len()
    }

    fn input_count(&self) -> usize {
        self.features.as_ref().map_or(self.one_hot.len().max(self.width()), Vec::len)
    }

    /// For each column, or each feature, the network's inputs that come from it.
    pub fn inputs_by_column(&self) -> Vec<Vec<usize>> {
        let mut inputs = vec![Vec::new(); self.features.as_ref().map_or(self.width(), Vec::len)];
        for input in 0..self.inputs.len() {
            inputs[self.one_hot.get(input).map_or(input, |source| source.0)].push(input);
        }
        inputs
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
            None => match self.one_hot.get(input) {
                Some(&(column, Some(category))) => {
                    f64::from((self.filled(row, column) - category as f64).abs() < 0.5)
                }
                Some(&(column, None)) => self.filled(row, column),
                None => self.filled(row, input),
            },
        }
    }

    fn unscaled(&self, input: usize, rows: ArrayView2<f64>) -> Vec<f64> {
        let numbers = rows.to_slice().expect("inputs are stored by rows");
        numbers.chunks_exact(self.width()).map(|row| self.value(input, row)).collect()
    }

    pub fn encode_row(&self, row: &[f64], out: &mut [f32]) {
        for (input, (out, scale)) in zip(out, &self.inputs).enumerate() {
            *out = scale.capped(self.value(input, row));
        }
    }

    /// The lowest and highest value that each input of the network takes on these rows.
    pub fn ranges(&self, rows: ArrayView2<f64>) -> Vec<(f32, f32)> {
        let of_input = |(input, scale): (usize, &Scale)| {
            range(self.unscaled(input, rows))
                .map_or((-1.0, 1.0), |(low, high)| (scale.capped(low), scale.capped(high)))
        };
        self.inputs.iter().enumerate().map(of_input).collect()
    }

    /// Writes one input's value for each of `rows`, four to a block, held to [`Scale::LARGEST`].
    #[inline(always)]
    pub fn encode_input(&self, input: usize, rows: &[f64], blocks: &mut [f32x4]) {
        let (scale, width) = (self.inputs[input], self.width());
        let gap = |column: usize| scale.apply(self.fills[column]);
        if scale.cap.is_some() || !self.one_hot.is_empty() {
            return fill_blocks(blocks, rows, width, 0.0, |row| scale.capped(self.value(input, row)));
        }
        // The plane's own coordinates get loops of their own, free of the choice of feature and of width.
        match self.features.as_ref().map(|features| features[input]) {
            Some(Feature::X) => fill_blocks(blocks, rows, 2, gap(0), |row| scale.apply(row[0])),
            Some(Feature::Y) => fill_blocks(blocks, rows, 2, gap(1), |row| scale.apply(row[1])),
            Some(_) => fill_blocks(blocks, rows, 2, 0.0, |row| scale.apply(self.value(input, row))),
            None => fill_blocks(blocks, rows, width, gap(input), |row| scale.apply(row[input])),
        }
    }

    /// Whether an encoder that was read from a file can serve data of this shape.
    pub fn fits(
        &self,
        features: Option<&[Feature]>,
        categories: &[Option<Vec<String>>],
        columns: usize,
        amounts: usize,
    ) -> bool {
        (self.features.as_deref(), self.width(), self.targets.len()) == (features, columns, amounts)
            && self.one_hot == one_hot(categories)
            && self.inputs.len() == self.input_count()
            && self.inputs.iter().chain(&self.targets).all(|scale| scale.is_sound())
            && self.fills.iter().all(|fill| fill.abs() <= limits::MAGNITUDE)
    }
}

fn target_scales(scaling: Scaling, amounts: Option<ArrayView2<f64>>) -> Vec<Scale> {
    let columns = amounts.iter().flat_map(|amounts| amounts.columns());
    columns.map(|column| Scale::fit(scaling, &column.to_vec())).collect()
}

/// Two categories need only one input. With no category at all, the list is empty.
fn one_hot(categories: &[Option<Vec<String>>]) -> Vec<(usize, Option<usize>)> {
    let inputs_of = |(column, names): (usize, &Option<Vec<String>>)| match names.as_ref().map(Vec::len) {
        None => vec![(column, None)],
        Some(2) => vec![(column, Some(1))],
        Some(count) => (0..count).map(|category| (column, Some(category))).collect(),
    };
    let has_any = categories.iter().any(Option::is_some);
    categories.iter().enumerate().filter(|_| has_any).flat_map(inputs_of).collect()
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
