//! A dataset as the plane shows it: two input columns and a target.

use ndarray::Array2;

use super::dataset::{Dataset, Task};
use super::points::Point;
use crate::statistics::range;

impl Dataset {
    /// Whether the plane shows all that there is.
    pub fn is_planar(&self) -> bool {
        (self.inputs.ncols(), self.targets.ncols()) == (2, 1)
            && self.categories.iter().all(Option::is_none)
            && self.inputs.image().is_none()
    }

    /// By the first two columns.
    pub fn point(&self, row: usize) -> Point {
        [self.inputs.at(row, 0), self.inputs.at(row, 1.min(self.inputs.ncols() - 1)), self.targets[[row, 0]]]
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.len()).map(|row| self.point(row))
    }

    /// The values that new points of a regression can be given: those that it has, or else −1 to 1.
    pub fn target_range(&self, frame: Option<[Point; 2]>) -> [f64; 2] {
        match (self.task == Task::Regression).then(|| self.bounds(frame)).flatten() {
            Some([[.., low], [.., high]]) if low < high => [low, high],
            _ => [-1.0, 1.0],
        }
    }

    /// The lowest and the highest corner of a box round the points and the frame.
    pub fn bounds(&self, frame: Option<[Point; 2]>) -> Option<[Point; 2]> {
        let along =
            |axis: usize| range(self.points().chain(frame.into_iter().flatten()).map(|point| point[axis]));
        let [x, y, label] = [along(0)?, along(1)?, along(2)?];
        Some([[x.0, y.0, label.0], [x.1, y.1, label.1]])
    }
}

/// Evenly spread inputs and targets that fill a frame.
pub fn lattice([low, high]: [Point; 2]) -> (Array2<f64>, Array2<f64>) {
    let at = |axis: usize, step: usize| low[axis] + (high[axis] - low[axis]) * (step % 16) as f64 / 15.0;
    (
        Array2::from_shape_fn((256, 2), |(row, axis)| at(axis, [row, row / 16][axis])),
        Array2::from_shape_fn((256, 1), |(row, _)| at(2, row)),
    )
}
