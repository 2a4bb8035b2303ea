//! L1 and L2 regularisation. Biases are exempt.

use std::iter::zip;

use crate::net::fast::{Lanes, if_positive, sign};
use crate::net::{Matrix, Network};

#[derive(Clone)]
pub(super) struct Penalty {
    l1: f32,
    l2: f32,
    /// Under L1, the side of zero on which each weight may end this step.
    sides: Vec<Matrix>,
}

impl Penalty {
    pub fn new(network: &Network, l1: f32, l2: f32) -> Option<Self> {
        let sides = if l1 > 0.0 { network.zeros().weights } else { Vec::new() };
        (l1 > 0.0 || l2 > 0.0).then_some(Self { l1, l2, sides })
    }

    /// Adds l2·w and l1·sign(w) to the weights' gradient.
    pub fn before_step(&mut self, weights: &[Matrix], gradient: &mut [Matrix]) {
        for (gradient, weights) in zip(&mut *gradient, weights) {
            zip(gradient.lanes_mut(), weights.lanes()).for_each(|(g, &w)| *g += self.l2 * w);
        }
        for (sides, (gradient, weights)) in zip(&mut self.sides, zip(gradient, weights)) {
            for (side, (g, &w)) in zip(sides.lanes_mut(), zip(gradient.lanes_mut(), weights.lanes())) {
                // A weight at zero leaves it only if the data pulls harder than the penalty.
                let leaving = if_positive(g.abs() - self.l1, -sign(*g), 0.0);
                *side = if_positive(w.abs(), sign(w), leaving);
                *g = if_positive(side.abs(), *g + self.l1 * *side, 0.0);
            }
        }
    }

    /// Stops at zero any weight that would cross it, which is how L1 gives exact zeros with every optimiser.
    pub fn after_step(&self, weights: &mut [Matrix]) {
        for (sides, weights) in zip(&self.sides, weights) {
            for (&side, w) in zip(sides.lanes(), weights.lanes_mut()) {
                *w = (*w * side).simd_le(Lanes::ZERO).select(Lanes::ZERO, *w);
            }
        }
    }
}
