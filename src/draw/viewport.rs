//! The part of the plane that is in view.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::Point;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Viewport {
    pub x: [f64; 2],
    pub y: [f64; 2],
}

impl Viewport {
    /// Shows the box between two corners, with this share of its size as a margin on each side.
    /// Axes of similar size get the same scale, so that a circle looks round.
    pub fn around(corners: Option<[Point; 2]>, margin: f64) -> Self {
        let [low, high] = corners.unwrap_or([[-5.0; 3], [5.0; 3]]);
        let centre = [0, 1].map(|axis| (low[axis] + high[axis]) / 2.0);
        let half = [0, 1].map(|axis| {
            if low[axis] < high[axis] {
                (high[axis] - low[axis]) / 2.0
            } else {
                (centre[axis].abs() / 10.0).max(1.0)
            }
        });
        let widest = half[0].max(half[1]);
        let half = if widest < 1.7 * half[0].min(half[1]) { [widest; 2] } else { half };
        let span =
            |axis: usize| [-1.0, 1.0].map(|side| centre[axis] + side * half[axis] * (1.0 + 2.0 * margin));
        Self { x: span(0), y: span(1) }.bounded()
    }

    /// Keeps each axis inside the limits, and wide enough for its pixels to have different coordinates.
    pub fn bounded(self) -> Self {
        let bound = |ends: [f64; 2]| {
            let [low, high] = ends
                .map(|end| if end.is_nan() { 0.0 } else { end.clamp(-limits::MAGNITUDE, limits::MAGNITUDE) });
            let centre = (low + high) / 2.0;
            let least = (low.abs() * 1e-13).max(1e-70);
            if high - low >= 2.0 * least { [low, high] } else { [centre - least, centre + least] }
        };
        Self { x: bound(self.x), y: bound(self.y) }
    }

    /// How far across and down the view a position lies, from 0 to 1.
    #[inline]
    pub fn share_of(self, x: f64, y: f64) -> [f64; 2] {
        [(x - self.x[0]) / (self.x[1] - self.x[0]), (self.y[1] - y) / (self.y[1] - self.y[0])]
    }

    #[inline]
    pub fn position_at(self, across: f64, down: f64) -> [f64; 2] {
        [self.x[0] + across * (self.x[1] - self.x[0]), self.y[1] - down * (self.y[1] - self.y[0])]
    }

    /// The view after the plane is dragged from one spot to another, and magnified about it.
    /// Spots are shares across and down.
    pub fn dragged(self, from: [f64; 2], to: [f64; 2], zoom: f64) -> Self {
        let corner = |across: f64, down: f64| {
            self.position_at(from[0] + (across - to[0]) / zoom, from[1] + (down - to[1]) / zoom)
        };
        let ([left, top], [right, bottom]) = (corner(0.0, 0.0), corner(1.0, 1.0));
        Self { x: [left, right], y: [bottom, top] }.bounded()
    }

    /// The centres of a grid of cells, row by row from the top.
    pub fn grid(self, columns: usize, rows: usize) -> Vec<[f64; 2]> {
        let mut positions = Vec::with_capacity(columns * rows);
        let width = 1.0 / columns as f64;
        let height = 1.0 / rows as f64;
        for row in 0..rows {
            positions.extend(
                (0..columns).map(|column| {
                    self.position_at((column as f64 + 0.5) * width, (row as f64 + 0.5) * height)
                }),
            );
        }
        positions
    }
}
