//! The rows as the output layer sees them: the last hidden layer's activations, on a plane.

use ndarray::{Array2, ArrayView2, Axis};

use super::viewport::Viewport;
use crate::playground::Components;
use crate::statistics::range;

pub struct HiddenPlane {
    pub components: Components,
    pub positions: Vec<[f64; 2]>,
    /// Of each class.
    pub centres: Vec<[f64; 2]>,
    pub viewport: Viewport,
}

impl HiddenPlane {
    /// `activations` is `[row, unit]`. With three `classes` or more, the plane is the one in which their means differ most.
    pub fn of(activations: ArrayView2<f32>, classes: &[usize]) -> Self {
        let means = class_means(activations, classes);
        let components = (activations.ncols() > 2)
            .then(|| Components::of(means.view()).or_else(|| Components::of(activations)))
            .flatten()
            .unwrap_or_else(|| Components::first_two(activations.ncols()));
        let positions: Vec<_> =
            activations.rows().into_iter().map(|row| components.position_of(row)).collect();
        let [x, y] =
            [0, 1].map(|axis| range(positions.iter().map(|position| position[axis])).unwrap_or_default());
        let viewport = Viewport::around(Some([[x.0, y.0, 0.0], [x.1, y.1, 0.0]]), 0.05);
        let centres = means.rows().into_iter().map(|mean| components.position_of(mean)).collect();
        Self { components, positions, centres, viewport }
    }
}

/// A class that does not occur gets the mean of all.
fn class_means(activations: ArrayView2<f32>, classes: &[usize]) -> Array2<f32> {
    let mut means = Array2::zeros((0, activations.ncols()));
    for class in 0..classes.iter().max().map_or(0, |last| last + 1) {
        let rows: Vec<usize> = (0..classes.len()).filter(|&row| classes[row] == class).collect();
        if let Some(mean) =
            activations.select(Axis(0), &rows).mean_axis(Axis(0)).or_else(|| activations.mean_axis(Axis(0)))
        {
            means.push_row(mean.view()).expect("the rows are equally wide");
        }
    }
    means
}
