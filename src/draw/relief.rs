//! Heights on a square grid, drawn as a contour map or as a surface in three dimensions.

use ndarray::Array2;
use serde::Deserialize;
use tsify::Tsify;

use super::palette::{Color, Theme};
use super::picture::Picture;
use crate::statistics::range;

const CONTOURS: usize = 14;

/// From 0 at the lowest to 1 at the highest, by rows from the top. The outermost lie on the picture's edges.
pub struct Relief {
    heights: Array2<f64>,
    pub low: f64,
    pub high: f64,
}

/// Angles in radians. A tilt of 0 looks along the ground.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Camera {
    pub turn: f64,
    pub tilt: f64,
}

impl Camera {
    /// Takes shares across, down and up. Gives shares across and down the picture, and the nearness.
    pub fn project(self, [across, down, up]: [f64; 3]) -> [f64; 3] {
        let (x, y, z) = (across - 0.5, down - 0.5, 0.6 * (up - 0.4));
        let ((sin, cos), (rise, level)) = (self.turn.sin_cos(), self.tilt.sin_cos());
        let near = x * sin + y * cos;
        [0.5 + 0.66 * (x * cos - y * sin), 0.52 + 0.66 * (near * rise - z * level), near]
    }
}

/// The square root spaces a bowl's contours evenly.
fn shade(height: f64, theme: Theme) -> Color {
    theme.tint(theme.accent(), 0.03 + 0.55 * height.sqrt() as f32)
}

impl Relief {
    /// What has overflowed counts as the highest.
    pub fn new(values: &Array2<f64>) -> Self {
        let (low, high) = range(values.iter().copied()).unwrap_or_default();
        let height =
            |value: f64| if value.is_finite() { (value - low) / (high - low).max(1e-30) } else { 1.0 };
        Self { heights: values.mapv(height), low, high }
    }

    fn cells(&self) -> usize {
        self.heights.nrows() - 1
    }

    /// Each cell's corners, going round, as shares across, down and up.
    fn quads(&self) -> impl Iterator<Item = [[f64; 3]; 4]> {
        let cells = self.cells();
        let corner = move |(row, column): (usize, usize)| {
            [column as f64 / cells as f64, row as f64 / cells as f64, self.heights[[row, column]]]
        };
        ndarray::indices((cells, cells)).into_iter().map(move |(row, column)| {
            [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)].map(corner)
        })
    }

    /// Between the four nearest heights.
    pub fn height_at(&self, spot: [f64; 2]) -> f64 {
        let [x, y] = spot.map(|share| share.clamp(0.0, 0.999_999) * self.cells() as f64);
        let along = |row: usize| {
            let (left, right) = (self.heights[[row, x as usize]], self.heights[[row, x as usize + 1]]);
            left + x.fract() * (right - left)
        };
        along(y as usize) + y.fract() * (along(y as usize + 1) - along(y as usize))
    }

    /// A pixel for each height.
    pub fn picture(&self, theme: Theme) -> Picture {
        let mut picture = Picture::blank(self.cells() + 1, self.cells() + 1);
        self.heights.indexed_iter().for_each(|((y, x), &height)| picture.set(x, y, shade(height, theme)));
        picture
    }

    /// By marching squares, as x₀, y₀, x₁, y₁ in shares of the picture's side.
    pub fn contours(&self) -> Vec<f32> {
        let mut ends = Vec::new();
        for corners in self.quads() {
            for level in (1..CONTOURS).map(|contour| (contour as f64 / CONTOURS as f64).powi(2)) {
                // A contour crosses an even number of a cell's edges, so the crossings pair up.
                for (from, to) in (0..4).map(|edge| (corners[edge], corners[(edge + 1) % 4])) {
                    if (from[2] < level) != (to[2] < level) {
                        let share = (level - from[2]) / (to[2] - from[2]);
                        ends.extend([0, 1].map(|axis| (from[axis] + share * (to[axis] - from[axis])) as f32));
                    }
                }
            }
        }
        ends
    }

    /// Farthest first. Each is four corners in shares of the picture's side, and then red, green and blue.
    pub fn facets(&self, camera: Camera, theme: Theme) -> Vec<f32> {
        let mut quads: Vec<_> =
            self.quads().map(|quad| (quad[0][2], quad.map(|corner| camera.project(corner)))).collect();
        quads.sort_by(|a, b| a.1[0][2].total_cmp(&b.1[0][2]));
        let mut facets = Vec::new();
        for (height, corners) in quads {
            facets.extend(corners.iter().flat_map(|corner| [corner[0] as f32, corner[1] as f32]));
            facets.extend(shade(height, theme).map(f32::from));
        }
        facets
    }
}
