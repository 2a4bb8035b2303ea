//! Activation functions: their values and their slopes.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::lanes::{Lanes, exp, flush, sigmoid, sin, splat, tanh};
use super::tape::{Sheet, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Activation {
    Sigmoid,
    Tanh,
    /// 1.7159·tanh(2z/3), which maps ±1 to ±1.
    ScaledTanh,
    Relu,
    LeakyRelu,
    Elu,
    Silu,
    Sine,
    Linear,
    Softmax,
}

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;
const LEAK: Lanes = splat(0.01);
const HEIGHT: f32 = 1.7159;
const STEEPNESS: f32 = 2.0 / 3.0;
/// A delta below this moves no weight, and its products would be slow denormal numbers.
const TINY_DELTA: f32 = 1e-16;

impl Activation {
    /// a = f(z)
    #[inline(always)]
    pub fn apply(self, sums: &Sheet, outputs: &mut Sheet) {
        match self {
            Self::Sigmoid => map(sums, outputs, sigmoid),
            Self::Tanh => map(sums, outputs, tanh()),
            Self::ScaledTanh => {
                let tanh = tanh();
                map(sums, outputs, |z| splat(HEIGHT) * tanh(splat(STEEPNESS) * z));
            }
            Self::Relu => map(sums, outputs, |z| z & !z.simd_lt(ZERO)),
            Self::LeakyRelu => map(sums, outputs, |z| z.fast_max(LEAK * z)),
            Self::Elu => map(sums, outputs, |z| z.simd_lt(ZERO).select(exp(z) - ONE, z)),
            Self::Silu => map(sums, outputs, |z| z * sigmoid(z)),
            Self::Sine => map(sums, outputs, sin),
            Self::Linear => map(sums, outputs, |z| z),
            Self::Softmax => softmax(sums, outputs),
        }
    }

    /// Turns the stage's deltas from ∂loss/∂a into ∂loss/∂z, by multiplying with f′(z).
    #[inline(always)]
    pub fn multiply_by_slope(self, stage: &mut Stage) {
        match self {
            Self::Sigmoid => chain(stage, |_, a| a * (ONE - a)),
            Self::Tanh => chain(stage, |_, a| ONE - a * a),
            Self::ScaledTanh => {
                chain(stage, |_, a| splat(STEEPNESS / HEIGHT) * (splat(HEIGHT) - a) * (splat(HEIGHT) + a));
            }
            Self::Relu => chain(stage, |z, _| z.simd_gt(ZERO) & ONE),
            Self::LeakyRelu => chain(stage, |z, _| z.simd_gt(ZERO).select(ONE, LEAK)),
            Self::Elu => chain(stage, |z, a| z.simd_gt(ZERO).select(ONE, a + ONE)),
            Self::Silu => chain(stage, |z, a| a + sigmoid(z) * (ONE - a)),
            Self::Sine => chain(stage, |z, _| sin(z + Lanes::FRAC_PI_2)),
            Self::Linear => chain(stage, |_, _| ONE),
            Self::Softmax => softmax_chain(stage),
        }
    }

    /// The values that a function which levels off at both ends approaches.
    pub fn bounds(self) -> Option<(f32, f32)> {
        match self {
            Self::Sigmoid | Self::Softmax => Some((0.0, 1.0)),
            Self::Tanh => Some((-1.0, 1.0)),
            Self::ScaledTanh => Some((-HEIGHT, HEIGHT)),
            _ => None,
        }
    }

    /// Softmax is for the output alone.
    pub fn suits_hidden_layer(self) -> bool {
        self != Self::Softmax
    }

    /// Whether negative sums are mostly cut off, so that a unit can die and He's weights suit it.
    pub fn rectifies(self) -> bool {
        matches!(self, Self::Relu | Self::LeakyRelu | Self::Elu | Self::Silu)
    }

    /// Half the range of z over which the function responds.
    pub fn active_reach(self) -> f32 {
        match self {
            Self::Sigmoid => 4.0,
            Self::Tanh | Self::Sine => 2.0,
            Self::ScaledTanh => 2.0 / STEEPNESS,
            _ => 1.0,
        }
    }
}

#[inline(always)]
fn map(sums: &Sheet, outputs: &mut Sheet, function: impl Fn(Lanes) -> Lanes) {
    let outputs = outputs.cells_mut();
    let sums = sums.cells();
    for at in 0..outputs.len().min(sums.len()) {
        outputs[at] = function(sums[at]);
    }
}

/// `slope` receives z and a, since most slopes are cheapest from the output.
#[inline(always)]
fn chain(stage: &mut Stage, slope: impl Fn(Lanes, Lanes) -> Lanes) {
    let deltas = stage.deltas.cells_mut();
    let sums = stage.sums.cells();
    let outputs = stage.outputs.cells();
    for at in 0..deltas.len().min(sums.len()).min(outputs.len()) {
        deltas[at] = flush(deltas[at] * slope(sums[at], outputs[at]), TINY_DELTA);
    }
}

/// The largest sum of each sample. Subtracting it keeps softmax's exponentials in range.
pub(super) fn peak(sums: &Sheet, block: usize) -> Lanes {
    (1..sums.units()).fold(sums.cell(0, block), |peak, unit| peak.fast_max(sums.cell(unit, block)))
}

fn softmax(sums: &Sheet, outputs: &mut Sheet) {
    for block in 0..sums.blocks() {
        let (peak, mut total) = (peak(sums, block), ZERO);
        for unit in 0..sums.units() {
            *outputs.cell_mut(unit, block) = exp(sums.cell(unit, block) - peak);
            total += outputs.cell(unit, block);
        }
        for unit in 0..sums.units() {
            *outputs.cell_mut(unit, block) /= total;
        }
    }
}

/// Every output depends on every sum: δᵢ = aᵢ·(gᵢ − Σⱼ gⱼ·aⱼ), where g is ∂loss/∂a.
fn softmax_chain(Stage { outputs, deltas, .. }: &mut Stage) {
    for block in 0..outputs.blocks() {
        let mean = (0..outputs.units())
            .fold(ZERO, |sum, unit| sum + deltas.cell(unit, block) * outputs.cell(unit, block));
        for unit in 0..outputs.units() {
            let delta = deltas.cell_mut(unit, block);
            *delta = flush(outputs.cell(unit, block) * (*delta - mean), TINY_DELTA);
        }
    }
}
