//! The two main components of some rows, as a plane to show them on.

use ndarray::{Array1, ArrayView1, ArrayView2, Axis, s};

use crate::statistics::main_directions;

/// The components follow from this many rows at most.
const SAMPLE: usize = 1000;

pub struct Components {
    pub(super) mean: Array1<f32>,
    pub(super) axes: [Array1<f32>; 2],
}

impl Components {
    pub fn of(rows: ArrayView2<f32>) -> Option<Self> {
        let sample = rows.slice(s![..;rows.nrows().div_ceil(SAMPLE).max(1), ..]);
        let mean = sample.mean_axis(Axis(0))?;
        Some(Self { axes: main_directions(&sample - &mean)?, mean })
    }

    /// The first two columns as they are, for rows that spread in fewer than two directions.
    pub fn first_two(width: usize) -> Self {
        let axis = |axis| Array1::from_shape_fn(width, |column| f32::from(column == axis));
        Self { mean: Array1::zeros(width), axes: [axis(0), axis(1)] }
    }

    pub fn position_of(&self, row: ArrayView1<f32>) -> [f64; 2] {
        let offset = &row - &self.mean;
        self.axes.each_ref().map(|axis| axis.dot(&offset).into())
    }
}
