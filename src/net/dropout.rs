//! Silencing hidden units at random while training.

use std::iter::zip;

use bytemuck::cast;
use rand::Rng;
use wide::{i32x4, u32x4};

use super::fast::{Matrix, splat};
use crate::random::Random;

#[derive(Clone)]
pub struct Dropout(Option<Box<Masks>>);

#[derive(Clone)]
struct Masks {
    /// The chance that a unit is silenced.
    rate: f32,
    random: Random,
    /// For each layer's inputs: each one's factor, and the inputs times those. The first layer's go unused.
    layers: Vec<(Matrix, Matrix)>,
}

impl Dropout {
    pub fn off() -> Self {
        Self(None)
    }

    /// `inputs` has the number of inputs of each layer.
    pub fn new(rate: f32, inputs: &[usize], random: Random) -> Self {
        let layers = inputs.iter().map(|&units| (Matrix::zeros(units, 0), Matrix::zeros(units, 0))).collect();
        Self((rate > 0.0).then(|| Box::new(Masks { rate, random, layers })))
    }

    /// The next masks come from this generator.
    pub fn seed(&mut self, random: impl FnOnce() -> Random) {
        if let Some(masks) = &mut self.0 {
            masks.random = random();
        }
    }

    /// What a layer receives: its inputs, with some zeroed and the rest scaled up to keep their mean.
    #[inline]
    pub(super) fn apply<'a>(&'a mut self, layer: usize, inputs: &'a Matrix) -> &'a Matrix {
        match &mut self.0 {
            Some(masks) if layer > 0 => masks.draw(layer, inputs),
            _ => inputs,
        }
    }

    /// What the last [`Self::apply`] gave.
    pub fn applied<'a>(&'a self, layer: usize, inputs: &'a Matrix) -> &'a Matrix {
        self.0.as_ref().filter(|_| layer > 0).map_or(inputs, |masks| &masks.layers[layer].1)
    }

    /// The factor on each of a layer's inputs, unless none is dropped.
    pub fn factors(&self, layer: usize) -> Option<&Matrix> {
        Some(&self.0.as_ref().filter(|_| layer > 0)?.layers.get(layer)?.0)
    }

    /// The gradient flows back only through the inputs that were kept.
    #[inline]
    pub(super) fn mask(&self, layer: usize, derivatives: &mut Matrix) {
        if let Some(factors) = self.factors(layer) {
            zip(derivatives.lanes_mut(), factors.lanes())
                .for_each(|(derivative, &factor)| *derivative *= factor);
        }
    }
}

impl Masks {
    fn draw(&mut self, layer: usize, inputs: &Matrix) -> &Matrix {
        let threshold = splat(self.rate * 2_f32.powi(24));
        let boost = splat(1.0 / (1.0 - self.rate));
        let (factors, dropped) = &mut self.layers[layer];
        factors.set_columns(inputs.columns());
        dropped.set_columns(inputs.columns());
        for factor in factors.lanes_mut() {
            let bits: u32x4 = cast([self.random.next_u64(), self.random.next_u64()]);
            *factor = boost & cast::<_, i32x4>(bits >> 8).round_float().simd_ge(threshold);
        }
        dropped.map([inputs, factors], |[input, factor]| input * factor);
        dropped
    }
}
