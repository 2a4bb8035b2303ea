//! How wrong the outputs are, and the delta with which each loss starts the backward pass.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::activation::peak;
use super::lanes::{Lanes, exp, ln_1p, splat};
use super::{Activation, Tape};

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

impl Loss {
    pub fn suits(self, output: Activation) -> bool {
        self != Self::CrossEntropy || matches!(output, Activation::Sigmoid | Activation::Softmax)
    }

    /// The loss of each of the four samples in `block`.
    #[inline]
    pub fn of_block(self, output: Activation, tape: &Tape, block: usize) -> Lanes {
        let (stage, units) = (tape.last(), tape.targets.units());
        let z = |unit| stage.sums.cell(unit, block);
        let a = |unit| stage.outputs.cell(unit, block);
        let t = |unit| tape.targets.cell(unit, block);
        // Cross-entropy comes from the sums, because a confident output rounds to 0 or 1.
        match (self, output) {
            (Self::CrossEntropy, Activation::Softmax) => {
                let peak = peak(&stage.sums, block);
                ln_1p(sum(units, |unit| exp(z(unit) - peak)) - Lanes::ONE)
                    + sum(units, |unit| t(unit) * (peak - z(unit)))
            }
            (Self::CrossEntropy, _) => {
                let binary = |z: Lanes, t| z.fast_max(Lanes::ZERO) - z * t + ln_1p(exp(-z.abs()));
                sum(units, |unit| binary(z(unit), t(unit))) * splat(self.error_factor(output, units))
            }
            _ => {
                let squares = sum(units, |unit| (a(unit) - t(unit)) * (a(unit) - t(unit)));
                squares * splat(self.error_factor(output, units) / 2.0)
            }
        }
    }

    /// Every loss's derivative is this factor times the error a − t. For cross-entropy that derivative
    /// is already ∂loss/∂z, since the activation's slope cancels. For the others it is ∂loss/∂a.
    #[inline(always)]
    pub fn error_factor(self, output: Activation, units: usize) -> f32 {
        match (self, output) {
            (Self::Mse, _) => 2.0 / units as f32,
            (Self::HalfSse, _) | (Self::CrossEntropy, Activation::Softmax) => 1.0,
            (Self::CrossEntropy, _) => 1.0 / units as f32,
        }
    }

    /// Writes `share` times ∂loss/∂z to the output stage.
    #[inline(always)]
    pub(super) fn output_deltas(self, output: Activation, tape: &mut Tape, share: f32) {
        let units = tape.targets.units();
        let blocks = tape.targets.blocks();
        let factor = splat(share * self.error_factor(output, units));
        let last_factor = factor & tape.live(blocks - 1);
        let stage = tape.stages.last_mut().expect("a tape has an output stage");
        let deltas = stage.deltas.cells_mut();
        let outputs = stage.outputs.cells();
        let targets = tape.targets.cells();
        let mut row_end = blocks;
        for at in 0..deltas.len() {
            let is_last = at + 1 == row_end;
            row_end += if is_last { blocks } else { 0 };
            deltas[at] = (outputs[at] - targets[at]) * if is_last { last_factor } else { factor };
        }
        let last_bend = if self == Self::CrossEntropy { Activation::Linear } else { output };
        last_bend.multiply_by_slope(stage);
    }
}

#[inline(always)]
fn sum(units: usize, term: impl Fn(usize) -> Lanes) -> Lanes {
    (0..units).fold(Lanes::ZERO, |sum, unit| sum + term(unit))
}
