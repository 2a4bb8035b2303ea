//! The two main components of the scaled inputs, as a plane to show wide data on.

use ndarray::{Array1, ArrayView2, Axis, s};

use crate::statistics::main_directions;

/// The components follow from this many rows at most.
const SAMPLE: usize = 1000;

pub struct Components {
    pub(super) mean: Array1<f32>,
    pub(super) axes: [Array1<f32>; 2],
}

impl Components {
    pub(super) fn of(inputs: ArrayView2<f32>) -> Option<Self> {
        let sample = inputs.slice(s![..;inputs.nrows().div_ceil(SAMPLE).max(1), ..]);
        let mean = sample.mean_axis(Axis(0))?;
        Some(Self { axes: main_directions(&sample - &mean)?, mean })
    }
}
