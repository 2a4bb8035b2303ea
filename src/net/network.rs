//! The forward and backward passes.

use super::dropout::Dropout;
use super::kernels::{add_gradient, pass_back, weighted_sums};
use super::lanes::LANES;
use super::{Activation, CHUNK, Loss, Tape, Weights};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub inputs: usize,
    pub units: usize,
    pub activation: Activation,
    /// Where the layer's matrix starts in [`Weights`].
    pub(super) first_cell: usize,
    cells: usize,
}

impl Layer {
    /// The length of a unit's row: its weights, its bias, and zeros to fill the last cell.
    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        (self.inputs + LANES) / LANES * LANES
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> usize {
        self.cells
    }

    #[inline(always)]
    pub(crate) fn span(&self) -> std::ops::Range<usize> {
        self.first_cell..self.first_cell + self.cells()
    }
}

#[derive(Clone)]
pub struct Network {
    layers: Vec<Layer>,
    bias: bool,
    pub weights: Weights,
}

impl Network {
    /// Computes every layer's outputs from the inputs on the tape.
    #[inline]
    pub fn forward(&self, tape: &mut Tape, mut dropout: Option<&mut Dropout>) {
        let (mut before, stages) = tape.stages.split_first_mut().expect("a tape has an input stage");
        for (index, (layer, stage)) in self.layers.iter().zip(stages).enumerate() {
            if let Some(dropout) = dropout.as_deref_mut().filter(|_| index > 0) {
                dropout.silence(before);
            }
            // z = W·a + b
            weighted_sums(layer, self.weights.cells_of(layer), &before.outputs, &mut stage.sums);
            // a = f(z)
            layer.activation.apply(&stage.sums, &mut stage.outputs);
            before = stage;
        }
    }

    /// After [`Self::forward`], adds `share` times each sample's ∂loss/∂weight to `gradient`.
    #[inline]
    pub fn backward(
        &self,
        tape: &mut Tape,
        loss: Loss,
        share: f32,
        dropout: Option<&Dropout>,
        gradient: &mut Weights,
    ) {
        // δ = ∂loss/∂z at the output
        loss.output_deltas(self.output().activation, tape, share);
        let (mut stage, earlier) = tape.stages.split_last_mut().expect("a tape has an output stage");
        for (index, (layer, before)) in self.layers.iter().zip(earlier).enumerate().rev() {
            // ∂loss/∂W = δ·aᵀ
            add_gradient(layer, &stage.deltas, &before.outputs, gradient.cells_of_mut(layer));
            if index > 0 {
                // The layer before has δ = (Wᵀ·δ) ⊙ f′(z).
                pass_back(layer, self.weights.cells_of(layer), &stage.deltas, &mut before.deltas);
                if let Some(dropout) = dropout {
                    dropout.pass_back(before);
                }
                self.layers[index - 1].activation.multiply_by_slope(before);
            }
            stage = before;
        }
    }

    /// A network with all weights at zero. `shape` gives each layer's units and activation, the output's last.
    ///
    /// # Panics
    /// If `shape` is empty.
    pub fn new(mut inputs: usize, shape: &[(usize, Activation)], bias: bool) -> Self {
        assert!(!shape.is_empty(), "a network needs an output layer");
        let (mut layers, mut first_cell) = (Vec::new(), 0);
        for &(units, activation) in shape {
            let layer =
                Layer { inputs, units, activation, first_cell, cells: units * (inputs + 1).div_ceil(LANES) };
            (inputs, first_cell) = (units, layer.span().end);
            layers.push(layer);
        }
        Self { layers, bias, weights: Weights::zeros(first_cell) }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    #[inline(always)]
    pub fn output(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    pub fn has_bias(&self) -> bool {
        self.bias
    }

    /// The number of inputs, then of each layer's units.
    pub fn sizes(&self) -> Vec<usize> {
        std::iter::once(self.layers[0].inputs).chain(self.layers.iter().map(|layer| layer.units)).collect()
    }

    /// Roughly the multiplications that one sample's forward pass takes, for pacing work.
    pub fn cost(&self) -> usize {
        self.layers.iter().map(|layer| layer.units * (layer.inputs + 16)).sum()
    }

    /// How many positions to predict at once. A wide layer's sheets stay in the fastest cache only for a few.
    pub fn prediction_chunk(&self) -> usize {
        if self.layers.iter().any(|layer| layer.units > 128) { CHUNK / 4 } else { CHUNK }
    }

    /// Reading a clock costs as much as a small batch, so loops read it only after this many chunks.
    pub fn chunks_between_looks(&self, samples: usize) -> usize {
        (500_000 / (self.cost() * samples.clamp(8, CHUNK))).clamp(1, 256)
    }
}
