//! Silencing hidden units at random while training.

use bytemuck::cast;
use rand::Rng;
use wide::i32x4;

use super::lanes::{Lanes, splat};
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
        let (threshold, boost) =
            (i32x4::splat((self.rate * 65_536.0) as i32), splat(1.0 / (1.0 - self.rate)));
        for (a, kept) in stage.outputs.cells_mut().iter_mut().zip(stage.kept.cells_mut()) {
            let draws = i32x4::new(cast::<u64, [u16; 4]>(self.random.next_u64()).map(i32::from));
            *kept = boost & !cast::<_, Lanes>(draws.simd_lt(threshold));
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
