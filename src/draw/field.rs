//! Heat maps: decision regions and their boundary, single units, and weight matrices.

use super::{Color, Evaluation, Picture, Theme};
use crate::message::Result;
use crate::net::{Network, WeightId};
use crate::statistics::range;

/// The strongest tint behind the points, which must stand out from it.
const WASH: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    /// Each region in its class's colour, by confidence unless `hard`.
    Classes { hard: bool },
    /// The first unit as a target between these values, in a few steps if `hard`.
    Values { low: f64, high: f64, hard: bool },
    /// The first unit on its own scale.
    Unit,
}

/// Colours an evaluation over a square grid.
pub fn shade(evaluation: &Evaluation, side: usize, shading: Shading, theme: Theme) -> Picture {
    let mut picture = Picture::blank(side, side);
    match shading {
        Shading::Classes { hard } => fill(&mut picture, 0, side, |x, y| {
            let class = evaluation.classes[y * side + x];
            let confidence = evaluation.confidence[y * side + x];
            if class < 0.0 {
                // Stripes, so that "undecided" does not rest on colour alone.
                return theme
                    .tint(theme.muted(), if ((x + y) * 48 / side).is_multiple_of(2) { 0.25 } else { 0.08 });
            }
            theme.tint(
                theme.class(class as usize),
                WASH * if hard { 0.85 } else { 0.08 + 0.92 * confidence.min(1.0) },
            )
        }),
        Shading::Values { low, high, hard } => {
            let values = evaluation.row(0);
            let target = evaluation.encoder.target(0);
            let half = ((high - low) / 2.0).max(1e-70);
            fill(&mut picture, 0, side, |x, y| {
                let value = (((target.undo(values[y * side + x]) - (low + high) / 2.0) / half) as f32)
                    .clamp(-1.0, 1.0);
                theme.signed(0.85 * if hard { (value * 3.0).round() / 3.0 } else { value })
            });
        }
        Shading::Unit => paint_unit(&mut picture, evaluation, 0, 2.0 * WASH, theme),
    }
    picture
}

/// One square heat map for each unit, from top to bottom.
pub fn tiles(evaluation: &Evaluation, side: usize, theme: Theme) -> Picture {
    let mut picture = Picture::blank(side, side * evaluation.units.len());
    for unit in 0..evaluation.units.len() {
        paint_unit(&mut picture, evaluation, unit, 0.9, theme);
    }
    picture
}

fn paint_unit(picture: &mut Picture, evaluation: &Evaluation, index: usize, strength: f32, theme: Theme) {
    let unit = evaluation.units[index];
    let values = evaluation.row(index);
    let side = picture.width;
    let layer = unit.depth.checked_sub(1).map(|layer| evaluation.network.layer(layer));
    let (low, high) = layer.and_then(|layer| layer.activation.bounds()).unwrap_or_else(|| {
        let reach = values
            .iter()
            .fold(f32::MIN_POSITIVE, |reach, value| if value.abs() > reach { value.abs() } else { reach });
        (-reach, reach)
    });
    let middle = (low + high) / 2.0;
    let scale = strength * 2.0 / (high - low);
    if unit.depth == evaluation.network.depth() && layer.is_some_and(|layer| layer.units > 1) {
        fill(picture, index * side, side, |x, y| {
            theme.tint(theme.class(unit.unit), strength * values[y * side + x])
        });
    } else {
        fill(picture, index * side, side, |x, y| theme.signed((values[y * side + x] - middle) * scale));
    }
}

#[inline(always)]
fn fill(picture: &mut Picture, top: usize, rows: usize, color_at: impl Fn(usize, usize) -> Color) {
    for y in 0..rows {
        for x in 0..picture.width {
            picture.set(x, top + y, color_at(x, y));
        }
    }
}

/// A layer's weights, with a row for each unit and a column for each input.
pub fn weight_matrix(network: &Network, layer: usize, theme: Theme) -> Result<Picture> {
    let matrix = &network.parameters.weights[network.check_id(WeightId { layer, unit: 0, input: 0 })?.layer];
    let (units, inputs) = (matrix.rows(), matrix.columns());
    let mut picture = Picture::blank(inputs, units);
    // A sample sets the scale, and the square root keeps small weights visible beside a few large ones.
    let sample = (0..256).map(|turn| f64::from(matrix[[turn % units, turn * 7 / 3 % inputs]]).abs());
    let scale = 1.0 / range(sample).map_or(1.0, |(_, largest)| largest.max(1e-6)) as f32;
    fill(&mut picture, 0, units, |input, unit| {
        let weight = matrix[[unit, input]] * scale;
        theme.signed(weight.abs().sqrt().copysign(weight))
    });
    Ok(picture)
}

/// The lines between classes, by marching squares, as x₀, y₀, x₁, y₁ in shares of the picture's side.
pub fn boundary(evaluation: &Evaluation, side: usize) -> Vec<f32> {
    let classes = &evaluation.classes;
    let mut segments = Vec::new();
    // Confidence levels off, so it is straightened before finding where it would reach zero.
    let lead = |at: usize| {
        let confidence = evaluation.confidence[at].min(0.999_999);
        ((1.0 + confidence) / (1.0 - confidence)).ln() + 1e-12
    };
    // The outermost cells are stretched to the picture's edge.
    let centre = |cell: usize| {
        if cell == 0 || cell == side - 1 {
            cell as f32 / (side - 1) as f32
        } else {
            (cell as f32 + 0.5) / side as f32
        }
    };
    let mut crossings = Vec::with_capacity(4);
    for top in (0..side - 1).map(|row| row * side) {
        for at in top..top + side - 1 {
            let corners = [at, at + 1, at + side + 1, at + side];
            if corners.iter().all(|&corner| classes[corner] == classes[at]) {
                continue;
            }
            crossings.clear();
            for (from, to) in (0..4)
                .map(|edge| (corners[edge], corners[(edge + 1) % 4]))
                .filter(|&(from, to)| classes[from] != classes[to])
            {
                let share = lead(from) / (lead(from) + lead(to));
                let between = |from: usize, to: usize| centre(from) + share * (centre(to) - centre(from));
                crossings.push([between(from % side, to % side), between(from / side, to / side)]);
            }
            if let [start, end] = crossings[..] {
                segments.extend([start, end].as_flattened());
            } else {
                let meeting = [0, 1].map(|axis| {
                    crossings.iter().map(|crossing| crossing[axis]).sum::<f32>() / crossings.len() as f32
                });
                crossings.iter().for_each(|&crossing| segments.extend([crossing, meeting].as_flattened()));
            }
        }
    }
    segments
}
