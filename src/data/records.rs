//! A dataset's inputs.

use std::ops::Range;
use std::sync::Arc;

use ndarray::{Array2, ArrayView2, s};

#[derive(Clone, Debug, PartialEq)]
pub enum Records {
    /// `[row, column]`, with NaN for a gap.
    Numbers(Array2<f64>),
    /// Each row's bytes, which it shares with wherever it came from, and the width and height of all.
    Pictures(Vec<Arc<[u8]>>, [usize; 2]),
}

impl Records {
    pub fn ncols(&self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.ncols(),
            Self::Pictures(_, [width, height]) => width * height,
        }
    }

    pub fn at(&self, row: usize, column: usize) -> f64 {
        match self {
            Self::Numbers(numbers) => numbers[[row, column]],
            Self::Pictures(pictures, _) => pictures[row][column].into(),
        }
    }

    pub fn row(&self, row: usize) -> Vec<f64> {
        (0..self.ncols()).map(|column| self.at(row, column)).collect()
    }

    /// These rows, unless they are pictures.
    pub fn numbers(&self, rows: Range<usize>) -> Option<ArrayView2<'_, f64>> {
        match self {
            Self::Numbers(numbers) => Some(numbers.slice(s![rows, ..])),
            Self::Pictures(..) => None,
        }
    }

    /// There are none among numbers.
    pub fn pictures(&self) -> &[Arc<[u8]>] {
        match self {
            Self::Numbers(_) => &[],
            Self::Pictures(pictures, _) => pictures,
        }
    }

    /// A picture's width and height.
    pub fn image(&self) -> Option<[usize; 2]> {
        match self {
            Self::Numbers(_) => None,
            Self::Pictures(_, size) => Some(*size),
        }
    }
}
