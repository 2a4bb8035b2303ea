//! Rows as the network sees them.

use std::sync::Arc;

use ndarray::{Array1, Array2, Axis, CowArray, Ix2};

/// What a pixel's byte is multiplied by.
pub const PER_LEVEL: f32 = 1.0 / 255.0;

#[derive(Clone, PartialEq)]
pub struct Samples {
    pub inputs: Inputs,
    /// `[sample, output]`
    pub targets: Array2<f32>,
}

#[derive(Clone, PartialEq)]
pub enum Inputs {
    /// `[sample, input]`, already scaled.
    Numbers(Array2<f32>),
    /// Each sample's bytes, which it shares with the dataset.
    Pixels(Vec<Arc<[u8]>>),
}

impl Default for Samples {
    fn default() -> Self {
        Self { inputs: Inputs::Pixels(Vec::new()), targets: Array2::zeros((0, 0)) }
    }
}

impl Samples {
    pub fn one(inputs: Vec<f32>, targets: Vec<f32>) -> Self {
        let row = |numbers: Vec<f32>| Array1::from(numbers).insert_axis(Axis(0));
        Self { inputs: Inputs::Numbers(row(inputs)), targets: row(targets) }
    }

    pub fn len(&self) -> usize {
        self.targets.nrows()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// `[sample, input]`. Of pictures this makes a copy, four times their size.
    pub fn numbers(&self) -> CowArray<'_, f32, Ix2> {
        match &self.inputs {
            Inputs::Numbers(numbers) => numbers.view().into(),
            Inputs::Pixels(pictures) => {
                let shape = (pictures.len(), pictures.first().map_or(0, |pixels| pixels.len()));
                Array2::from_shape_fn(shape, |(sample, pixel)| f32::from(pictures[sample][pixel]) * PER_LEVEL)
                    .into()
            }
        }
    }

    /// Samples from several sets, in the order given. They must be of one kind.
    pub fn gathered<'a>(picks: impl IntoIterator<Item = (&'a Self, usize)>) -> Self {
        let (mut numbers, mut pictures, mut targets, mut count) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for (samples, row) in picks {
            match &samples.inputs {
                Inputs::Numbers(all) => numbers.extend(all.row(row)),
                Inputs::Pixels(all) => pictures.push(all[row].clone()),
            }
            targets.extend(samples.targets.row(row));
            count += 1;
        }
        let rows = |all: Vec<f32>| {
            Array2::from_shape_vec((count, all.len() / count.max(1)), all).expect("the rows are equally wide")
        };
        let inputs =
            if pictures.is_empty() { Inputs::Numbers(rows(numbers)) } else { Inputs::Pixels(pictures) };
        Self { inputs, targets: rows(targets) }
    }

    /// Up to `most` evenly spaced samples.
    pub fn spread(&self, most: usize) -> Self {
        let count = most.min(self.len());
        Self::gathered((0..count).map(|place| (self, place * self.len() / count)))
    }
}
