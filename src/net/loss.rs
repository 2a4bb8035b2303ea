//! How wrong the outputs are: each loss beside its derivative.

use std::ops::Div;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::activation::{Activation, TINY_DELTA, largest};
use super::fast::{Expression, Lanes, Matrix, exp, flush, ln_1p, max, splat};
use super::pass::Pass;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Loss {
    /// The mean of e² over the outputs.
    Mse,
    /// ½ Σ e²
    HalfSse,
    /// Binary after a sigmoid, as a mean over the outputs, and categorical after softmax.
    CrossEntropy,
}

fn squared_error(a: Lanes, t: Lanes) -> Lanes {
    (a - t) * (a - t)
}
fn squared_error_derivative(a: Lanes, t: Lanes) -> Lanes {
    2.0 * (a - t)
}

// Cross-entropy is computed from z, because a confident a rounds to 0 or 1.

/// −t·ln a − (1 − t)·ln(1 − a), where a = sigmoid(z)
fn binary_cross_entropy(z: Lanes, t: Lanes) -> Lanes {
    max(z, 0.0) - z * t + ln_1p(exp(-z.abs()))
}
/// −Σ t·ln a, where a = softmax(z)
fn categorical_cross_entropy(z: &Matrix, t: &Matrix, sample: usize) -> Lanes {
    let largest = largest(z, sample);
    let total: Lanes = (0..z.rows()).map(|i| exp(z.block(i, sample) - largest)).sum();
    ln_1p(total - 1.0)
        + (0..z.rows()).map(|i| t.block(i, sample) * (largest - z.block(i, sample))).sum::<Lanes>()
}
/// Of both, and by z.
fn cross_entropy_derivative(a: Lanes, t: Lanes) -> Lanes {
    a - t
}

impl Loss {
    pub fn suits(self, output: Activation) -> bool {
        self != Self::CrossEntropy || matches!(output, Activation::Sigmoid | Activation::Softmax)
    }

    /// What the sum over the outputs is multiplied by.
    pub fn factor(self, output: Activation, units: usize) -> f32 {
        match (self, output) {
            (Self::HalfSse, _) => 0.5,
            (Self::CrossEntropy, Activation::Softmax) => 1.0,
            (Self::Mse | Self::CrossEntropy, _) => 1.0 / units as f32,
        }
    }

    /// The loss of each of the four samples in a block.
    #[inline]
    pub fn of_block(self, output: Activation, pass: &Pass, block: usize) -> Lanes {
        let (z, a, t) = (&pass.z[pass.z.len() - 1], pass.outputs(), &pass.t);
        let units = 0..t.rows();
        let sum: Lanes = match (self, output) {
            (Self::CrossEntropy, Activation::Softmax) => categorical_cross_entropy(z, t, block),
            (Self::CrossEntropy, _) => {
                units.map(|i| binary_cross_entropy(z.block(i, block), t.block(i, block))).sum()
            }
            _ => units.map(|i| squared_error(a.block(i, block), t.block(i, block))).sum(),
        };
        sum * self.factor(output, t.rows())
    }

    /// ∂loss/∂a for each sample or, for cross-entropy, ∂loss/∂z.
    pub fn derivative<'a>(self, output: Activation, a: &'a Matrix, t: &'a Matrix) -> LossDerivative<'a> {
        LossDerivative { loss: self, a, t, factor: self.factor(output, t.rows()) }
    }
}

pub struct LossDerivative<'a> {
    loss: Loss,
    a: &'a Matrix,
    t: &'a Matrix,
    factor: f32,
}

impl Div<usize> for LossDerivative<'_> {
    type Output = Self;

    fn div(self, samples: usize) -> Self {
        Self { factor: self.factor * (1.0 / samples as f32), ..self }
    }
}

impl Expression for LossDerivative<'_> {
    #[inline(always)]
    fn write_to(self, out: &mut Matrix) {
        let Self { loss, a, t, factor } = self;
        for block in 0..t.blocks() {
            // Zero in the padding stays zero in every delta, and so adds nothing to the gradient.
            let factor = splat(factor) & t.live(block);
            for unit in 0..t.rows() {
                let (a, t) = (a.block(unit, block), t.block(unit, block));
                *out.block_mut(unit, block) = match loss {
                    Loss::CrossEntropy => flush(factor * cross_entropy_derivative(a, t), TINY_DELTA),
                    Loss::Mse | Loss::HalfSse => factor * squared_error_derivative(a, t),
                };
            }
        }
    }
}
