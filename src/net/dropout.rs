//! Silencing hidden units at random while training.

use bytemuck::cast;
use rand::Rng;
use wide::{i32x4, u32x4};

use super::lanes::splat;
use super::tape::Stage;
use crate::random::Random;

#[derive(Clone)]
pub struct Dropout {
    /// The chance that a unit is silenced.
    pub rate: f32,
    pub random: Random,
}

impl Dropout {
    /// Zeroes some outputs and scales up the rest, so that the next layer's sums keep their mean.
    pub(super) fn silence(&mut self, stage: &mut Stage) {
        let threshold = splat(self.rate * 2_f32.powi(24));
        let boost = splat(1.0 / (1.0 - self.rate));
        for (a, kept) in stage.outputs.cells_mut().iter_mut().zip(stage.kept.cells_mut()) {
            let bits: u32x4 = cast([self.random.next_u64(), self.random.next_u64()]);
            *kept = boost & cast::<_, i32x4>(bits >> 8).round_float().simd_ge(threshold);
            *a *= *kept;
        }
    }

    /// Blame flows only through the units that were kept. Their outputs lose the boost again,
    /// because slopes are computed from outputs.
    pub(super) fn pass_back(&self, Stage { outputs, deltas, kept, .. }: &mut Stage) {
        for ((a, delta), &kept) in outputs.cells_mut().iter_mut().zip(deltas.cells_mut()).zip(kept.cells()) {
            *delta *= kept;
            *a *= splat(1.0 - self.rate);
        }
    }
}
