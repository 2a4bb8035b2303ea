//! How classes become targets, and outputs become classes.

use super::activation::Activation;
use super::fast::{Lanes, Matrix, splat};

/// The hard limiter's answer when it names no class, or several.
pub const UNDECIDED: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readout {
    /// The target that means "no". "Yes" is always 1.
    pub low: f32,
    /// Whether each output is read as on or off, in place of taking the largest.
    pub hard_limiter: bool,
}

impl Readout {
    pub fn new(output: Activation, hard_limiter: bool) -> Self {
        Self { low: if output == Activation::Tanh { -1.0 } else { 0.0 }, hard_limiter }
    }

    /// An output above this is on.
    pub fn threshold(self) -> f32 {
        (self.low + 1.0) / 2.0
    }

    /// A lone output is high for class 1. Several are one-hot.
    pub fn write_targets(self, class: usize, targets: &mut [f32]) {
        let first_class = usize::from(targets.len() == 1);
        for (unit, target) in targets.iter_mut().enumerate() {
            *target = if first_class + unit == class { 1.0 } else { self.low };
        }
    }

    /// The class that each sample of `block` is given, from outputs or from targets.
    #[inline]
    pub fn classes(self, outputs: &Matrix, block: usize) -> Lanes {
        let is_on = |unit| outputs.block(unit, block).simd_gt(splat(self.threshold())) & Lanes::ONE;
        if outputs.rows() == 1 {
            return is_on(0);
        }
        let mut class = Lanes::ZERO;
        let mut best = outputs.block(0, block);
        let mut on = is_on(0);
        for unit in 1..outputs.rows() {
            let wins = outputs.block(unit, block).simd_gt(best);
            class = wins.select(splat(unit as f32), class);
            best = wins.select(outputs.block(unit, block), best);
            on += is_on(unit);
        }
        if self.hard_limiter { on.simd_eq(Lanes::ONE).select(class, splat(UNDECIDED as f32)) } else { class }
    }

    /// How far each sample is from changing class: 0 on the boundary, and 1 when its outputs equal a target.
    pub fn confidence(self, outputs: &Matrix, block: usize) -> Lanes {
        let values = (0..outputs.rows()).map(|unit| outputs.block(unit, block));
        let lead = if outputs.rows() == 1 || self.hard_limiter {
            let nearest = values
                .fold(splat(f32::MAX), |nearest, a| nearest.fast_min((a - splat(self.threshold())).abs()));
            nearest + nearest
        } else {
            let podium = |(first, second): (Lanes, Lanes), a: Lanes| {
                (first.fast_max(a), second.fast_max(first.fast_min(a)))
            };
            let (first, second) = values.fold((splat(f32::MIN), splat(f32::MIN)), podium);
            first - second
        };
        lead / splat(1.0 - self.low)
    }
}
