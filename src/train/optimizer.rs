//! The rules that turn a gradient into the direction of a step, with PyTorch's definitions and constants.

use std::iter::zip;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use crate::net::fast::{Lanes, if_positive, sign, splat};
use crate::net::{Network, Parameters};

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
    /// Plain steps, against what Rosenblatt's rule has put in the gradient's place.
    Perceptron,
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

/// What an optimiser remembers between steps: up to two numbers per weight.
#[derive(Clone)]
pub struct Memory {
    pub first: Parameters,
    pub second: Parameters,
    /// Adam's 1 − β₁ᵗ and 1 − β₂ᵗ, which make up for its averages starting at zero.
    pub corrections: [f64; 2],
}

const BETAS: [f64; 2] = [0.9, 0.999];

impl Memory {
    pub fn blank(network: &Network) -> Self {
        Self { first: network.zeros(), second: network.zeros(), corrections: [0.0; 2] }
    }

    #[inline(always)]
    pub(crate) fn count_step(&mut self) {
        for (correction, beta) in self.corrections.iter_mut().zip(BETAS) {
            *correction += (1.0 - beta) * (1.0 - *correction);
        }
    }
}

impl Optimizer {
    /// Replaces a layer's gradient by the direction to step against. Only Rprop reads the `rate`, as its first step.
    pub(super) fn redirect(
        self,
        layer: usize,
        rate: f32,
        momentum: f32,
        gradient: &mut Parameters,
        memory: &mut Memory,
    ) {
        let [mean_share, square_share] = memory.corrections.map(|correction| correction as f32);
        let layer = LayerMemory { layer, gradient, memory };
        // Each rule gets one weight's gradient and its two memories.
        match self.kind {
            OptimizerKind::Sgd | OptimizerKind::Perceptron => layer.apply(|g, velocity, _| {
                *velocity = momentum * *velocity + g;
                if self.nesterov { g + momentum * *velocity } else { *velocity }
            }),
            OptimizerKind::Adam => {
                let (unbias_mean, unbias_root) = (1.0 / mean_share, 1.0 / square_share.sqrt());
                layer.apply(|g, mean, square| {
                    unbias_mean * average(mean, g, BETAS[0])
                        / (unbias_root * average(square, g * g, BETAS[1]).sqrt() + 1e-8)
                });
            }
            OptimizerKind::Rmsprop => {
                layer.apply(|g, _, square| g / (average(square, g * g, 0.99).sqrt() + 1e-8))
            }
            OptimizerKind::Adagrad => layer.apply(|g, _, total| {
                *total += g * g;
                g / (total.sqrt() + 1e-10)
            }),
            OptimizerKind::Adadelta => layer.apply(|g, step_square, square| {
                let step = g * ((*step_square + 1e-6) / (average(square, g * g, 0.9) + 1e-6)).sqrt();
                average(step_square, step * step, 0.9);
                step
            }),
            OptimizerKind::Rprop => layer.apply(|g, last_sign, size| {
                let agreement = sign(g) * *last_sign;
                let growth = if_positive(-agreement, 0.5, 1.0 + 0.2 * agreement);
                *size =
                    (if_positive(*size, *size, rate) * growth).fast_max(splat(1e-6)).fast_min(splat(50.0));
                *last_sign = if_positive(-agreement, 0.0, sign(g));
                *size * *last_sign
            }),
        }
    }
}

/// Moves a running average towards `value`, and returns it.
#[inline(always)]
fn average(running: &mut Lanes, value: Lanes, keep: f64) -> Lanes {
    *running += (1.0 - keep) as f32 * (value - *running);
    *running
}

struct LayerMemory<'a> {
    layer: usize,
    gradient: &'a mut Parameters,
    memory: &'a mut Memory,
}

impl LayerMemory<'_> {
    #[inline(always)]
    fn apply(self, rule: impl Fn(Lanes, &mut Lanes, &mut Lanes) -> Lanes) {
        let Self { layer, gradient, memory } = self;
        let memories = zip(memory.first.layer_mut(layer), memory.second.layer_mut(layer));
        for (gradient, (first, second)) in zip(gradient.layer_mut(layer), memories) {
            for (g, (first, second)) in zip(gradient.lanes_mut(), zip(first.lanes_mut(), second.lanes_mut()))
            {
                *g = rule(*g, first, second);
            }
        }
    }
}
