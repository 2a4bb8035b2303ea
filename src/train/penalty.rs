//! L1 and L2 regularisation. Biases are exempt.

use ndarray::s;

use crate::net::lanes::{Lanes, sign, splat};
use crate::net::{Network, Weights};

#[derive(Clone)]
pub struct Penalty {
    l1: f32,
    l2: f32,
    /// 1 for a weight, and 0 for a bias.
    applies: Weights,
    /// The side of zero on which each weight may end this step.
    side: Weights,
}

impl Penalty {
    pub fn new(network: &Network, l1: f32, l2: f32) -> Option<Self> {
        (l1 > 0.0 || l2 > 0.0).then(|| {
            let mut applies = network.weights.zeroed();
            for layer in network.layers() {
                applies.matrix_mut(layer).slice_mut(s![.., ..layer.inputs]).fill(1.0);
            }
            Self { l1, l2, side: applies.zeroed(), applies }
        })
    }

    /// Adds l2·w and l1·sign(w) to the gradient.
    pub fn before_step(&mut self, weights: &Weights, gradient: &mut Weights) {
        let cells = || weights.cells().iter().zip(self.applies.cells());
        for (g, (&w, &applies)) in gradient.cells_mut().iter_mut().zip(cells()) {
            *g += splat(self.l2) * applies * w;
        }
        if self.l1 == 0.0 {
            return;
        }
        for ((g, side), (&w, &applies)) in
            gradient.cells_mut().iter_mut().zip(self.side.cells_mut()).zip(cells())
        {
            let l1 = splat(self.l1) * applies;
            // A weight at zero leaves it only if the data pulls harder than the penalty.
            let resting = w.simd_eq(Lanes::ZERO);
            let held = g.abs().simd_le(l1);
            *side = resting.select(-sign(*g) & !held, sign(w));
            *g = (*g + l1 * *side) & !(resting & held);
        }
    }

    /// Stops at zero any weight that would cross it, which is how L1 gives exact zeros with every optimiser.
    pub fn after_step(&self, weights: &mut Weights) {
        if self.l1 == 0.0 {
            return;
        }
        for ((w, &side), &applies) in
            weights.cells_mut().iter_mut().zip(self.side.cells()).zip(self.applies.cells())
        {
            *w &= !((*w * side).simd_le(Lanes::ZERO) & applies.simd_gt(Lanes::ZERO));
        }
    }
}
