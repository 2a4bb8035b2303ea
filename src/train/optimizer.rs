//! The rules that turn a gradient into a step, with PyTorch's definitions and constants.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use crate::net::Weights;
use crate::net::lanes::{Lanes, sign, splat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum OptimizerKind {
    Sgd,
    Adam,
    Rmsprop,
    Adagrad,
    Adadelta,
    Rprop,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Optimizer {
    pub kind: OptimizerKind,
    /// For `sgd` only.
    pub momentum: f64,
    /// For `sgd` only.
    pub nesterov: bool,
}

impl Default for Optimizer {
    fn default() -> Self {
        Self { kind: OptimizerKind::Adam, momentum: 0.0, nesterov: false }
    }
}

impl OptimizerKind {
    /// A learning rate that works when the widest hidden layer has this many units.
    pub fn usual_rate(self, widest: usize) -> f64 {
        // Rules that step each weight by about the rate move a unit's sum by the rate times its inputs.
        let rates = match self {
            Self::Sgd => [0.1; 3],
            Self::Adam => [0.01, 0.003, 0.001],
            Self::Rmsprop => [0.005, 0.001, 0.0003],
            Self::Adagrad => [0.1, 0.03, 0.01],
            Self::Adadelta => [1.0; 3],
            Self::Rprop => [0.01, 0.003, 0.001],
        };
        rates[usize::from(widest > 24) + usize::from(widest > 80)]
    }

    /// Rprop follows only the gradient's sign, which is noise in a small batch.
    pub fn needs_full_batch(self) -> bool {
        self == Self::Rprop
    }
}

/// What an optimiser remembers between steps: up to two numbers per weight.
#[derive(Clone)]
pub struct Memory {
    pub first: Weights,
    pub second: Weights,
    /// Adam's 1 − β₁ᵗ and 1 − β₂ᵗ, which make up for its averages starting at zero.
    pub corrections: [f64; 2],
}

const BETAS: [f64; 2] = [0.9, 0.999];

impl Memory {
    pub fn blank(like: &Weights) -> Self {
        Self { first: like.zeroed(), second: like.zeroed(), corrections: [0.0; 2] }
    }

    #[inline(always)]
    pub(crate) fn count_step(&mut self) {
        for (correction, beta) in self.corrections.iter_mut().zip(BETAS) {
            *correction += (1.0 - beta) * (1.0 - *correction);
        }
    }
}

/// A stretch of weights that shares a learning rate and a momentum.
#[derive(Clone)]
pub struct Pace {
    pub span: Range<usize>,
    pub rate: f32,
    pub momentum: f32,
}

impl Optimizer {
    /// Moves the weights, and clears the gradient for the next batch.
    #[inline(always)]
    pub(crate) fn step(
        self,
        pace: &Pace,
        weights: &mut Weights,
        gradient: &mut Weights,
        memory: &mut Memory,
    ) {
        let rate = splat(pace.rate);
        let momentum = splat(pace.momentum);
        let corrections = memory.corrections;
        let sweep = Sweep { span: pace.span.clone(), weights, gradient, memory };
        // Each rule gets the gradient and its two memories, and returns what to subtract from the weight.
        match self.kind {
            OptimizerKind::Sgd if pace.momentum == 0.0 => sweep.run(|g, _, _| rate * g),
            OptimizerKind::Sgd => sweep.run(|g, velocity, _| {
                *velocity = momentum * *velocity + g;
                rate * if self.nesterov { g + momentum * *velocity } else { *velocity }
            }),
            OptimizerKind::Adam => {
                let rate = splat(pace.rate / corrections[0] as f32);
                let unbias = splat(1.0 / (corrections[1] as f32).sqrt());
                sweep.run(|g, mean, square| {
                    rate * average(mean, g, BETAS[0])
                        / (average(square, g * g, BETAS[1]).sqrt() * unbias + splat(1e-8))
                });
            }
            OptimizerKind::Rmsprop => {
                sweep.run(|g, _, square| rate * g / (average(square, g * g, 0.99).sqrt() + splat(1e-8)))
            }
            OptimizerKind::Adagrad => sweep.run(|g, _, total| {
                *total += g * g;
                rate * g / (total.sqrt() + splat(1e-10))
            }),
            OptimizerKind::Adadelta => sweep.run(|g, step_square, square| {
                let step =
                    g * ((*step_square + splat(1e-6)) / (average(square, g * g, 0.9) + splat(1e-6))).sqrt();
                average(step_square, step * step, 0.9);
                rate * step
            }),
            OptimizerKind::Rprop => sweep.run(|g, last_sign, size| {
                let agreement = sign(g) * *last_sign;
                let turned = agreement.simd_lt(Lanes::ZERO);
                let growth = turned.select(splat(0.5), Lanes::ONE + splat(0.2) * agreement);
                let so_far = size.simd_eq(Lanes::ZERO).select(rate, *size);
                *size = (so_far * growth).fast_max(splat(1e-6)).fast_min(splat(50.0));
                *last_sign = sign(g) & !turned;
                *size * *last_sign
            }),
        }
    }
}

/// Moves a running average towards `value`, and returns it.
#[inline(always)]
fn average(running: &mut Lanes, value: Lanes, keep: f64) -> Lanes {
    *running += splat((1.0 - keep) as f32) * (value - *running);
    *running
}

struct Sweep<'a> {
    span: Range<usize>,
    weights: &'a mut Weights,
    gradient: &'a mut Weights,
    memory: &'a mut Memory,
}

impl Sweep<'_> {
    #[inline(always)]
    fn run(self, rule: impl Fn(Lanes, &mut Lanes, &mut Lanes) -> Lanes) {
        let weights = &mut self.weights.cells_mut()[self.span.clone()];
        let gradient = &mut self.gradient.cells_mut()[self.span.clone()];
        let first = &mut self.memory.first.cells_mut()[self.span.clone()];
        let second = &mut self.memory.second.cells_mut()[self.span];
        for at in 0..weights.len() {
            weights[at] -= rule(std::mem::take(&mut gradient[at]), &mut first[at], &mut second[at]);
        }
    }
}
