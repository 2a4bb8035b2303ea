//! The input grid and the points, as two hidden units see them.

use super::{Evaluation, Viewport};
use crate::statistics::range;

const LINES: usize = 13;
const STEPS: usize = 49;
const GRID: usize = 2 * LINES * STEPS;

/// The positions along the grid's lines.
pub fn warp_positions(viewport: Viewport) -> Vec<[f64; 2]> {
    let on_line = |index: usize| {
        let line = (index / STEPS % LINES) as f64 / (LINES - 1) as f64;
        let along = (index % STEPS) as f64 / (STEPS - 1) as f64;
        if index < GRID / 2 { viewport.position_at(line, along) } else { viewport.position_at(along, line) }
    };
    (0..GRID).map(on_line).collect()
}

pub struct Warp {
    /// The range of the two units' outputs.
    pub viewport: Viewport,
    /// Each piece of each grid line, as x₀, y₀, x₁, y₁ in shares of the picture's side.
    pub segments: Vec<f32>,
    pub points: Vec<[f64; 2]>,
}

impl Warp {
    /// `evaluation` has read two units at the [`warp_positions`], and then at the points.
    pub fn of(evaluation: &Evaluation) -> Self {
        let positions: Vec<[f64; 2]> =
            evaluation.row(0).iter().zip(evaluation.row(1)).map(|(&x, &y)| [x.into(), y.into()]).collect();
        let [x, y] =
            [0, 1].map(|axis| range(positions.iter().map(|position| position[axis])).unwrap_or_default());
        let viewport = Viewport::around(Some([[x.0, y.0, 0.0], [x.1, y.1, 0.0]]), 0.08);
        let pieces = positions[..GRID].chunks(STEPS).flat_map(|line| line.windows(2)).flatten();
        let segments = pieces.flat_map(|&[x, y]| viewport.share_of(x, y)).map(|share| share as f32).collect();
        Self { viewport, segments, points: positions[GRID..].to_vec() }
    }
}
