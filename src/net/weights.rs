//! One number per weight and bias: the parameters themselves, their gradients, or an optimiser's memory.

use bytemuck::{cast_slice, cast_slice_mut};
use ndarray::{ArrayView2, ArrayViewMut2, ShapeBuilder};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::lanes::{Lanes, flush};
use super::{Layer, Network};
use crate::message::{Result, message};

/// Names one parameter. `input` equal to the layer's number of inputs means the bias.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WeightId {
    pub layer: usize,
    pub unit: usize,
    pub input: usize,
}

/// Every layer's matrix, end to end, so that an optimiser sweeps them all in one loop.
#[derive(Clone)]
pub struct Weights(Box<[Lanes]>);

impl Weights {
    pub(super) fn zeros(cells: usize) -> Self {
        Self(vec![Lanes::ZERO; cells].into())
    }

    pub fn zeroed(&self) -> Self {
        Self::zeros(self.0.len())
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Lanes] {
        &self.0
    }

    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut [Lanes] {
        &mut self.0
    }

    #[inline(always)]
    pub(super) fn cells_of(&self, layer: &Layer) -> &[Lanes] {
        &self.0[layer.span()]
    }

    #[inline(always)]
    pub(super) fn cells_of_mut(&mut self, layer: &Layer) -> &mut [Lanes] {
        &mut self.0[layer.span()]
    }

    /// The layer's numbers as `[unit, input]`, with the biases as the last column.
    pub fn matrix(&self, layer: &Layer) -> ArrayView2<'_, f32> {
        let shape = (layer.units, layer.inputs + 1).strides((layer.stride(), 1));
        ArrayView2::from_shape(shape, cast_slice(self.cells_of(layer))).expect("a layer fits its cells")
    }

    pub fn matrix_mut(&mut self, layer: &Layer) -> ArrayViewMut2<'_, f32> {
        let shape = (layer.units, layer.inputs + 1).strides((layer.stride(), 1));
        ArrayViewMut2::from_shape(shape, cast_slice_mut(self.cells_of_mut(layer)))
            .expect("a layer fits its cells")
    }

    pub fn all_finite(&self) -> bool {
        // 0·x is 0 for any finite x, and NaN otherwise.
        self.0.iter().fold(Lanes::ZERO, |sum, &cell| sum + cell * Lanes::ZERO).reduce_add() == 0.0
    }

    /// Zeroes numbers that are decaying towards the slow, denormal range.
    pub fn flush_tiny(&mut self) {
        for cell in &mut self.0 {
            *cell = flush(*cell, 1e-25);
        }
    }
}

impl Network {
    pub fn parameter_count(&self) -> usize {
        self.layers().iter().map(|layer| layer.units * (layer.inputs + usize::from(self.has_bias()))).sum()
    }

    /// Lists `numbers` in the public order: layer by layer, W by rows and then the biases.
    pub fn flatten(&self, numbers: &Weights) -> Vec<f32> {
        let mut flat = Vec::with_capacity(self.parameter_count());
        for layer in self.layers() {
            let matrix = numbers.matrix(layer);
            for unit in 0..layer.units {
                flat.extend((0..layer.inputs).map(|input| matrix[[unit, input]]));
            }
            if self.has_bias() {
                flat.extend((0..layer.units).map(|unit| matrix[[unit, layer.inputs]]));
            }
        }
        flat
    }

    /// The reverse of [`Self::flatten`]. `field` names the source in an error.
    pub fn unflatten(&self, field: &str, flat: &[f32]) -> Result<Weights> {
        if flat.len() != self.parameter_count() {
            return Err(message!(
                "{field} has {given} numbers, but this network needs {needed}.",
                field = field,
                given = flat.len(),
                needed = self.parameter_count(),
            ));
        }
        let mut weights = self.weights.zeroed();
        let mut rest = flat;
        for layer in self.layers() {
            let (links, biases) = rest.split_at(layer.units * layer.inputs);
            let mut matrix = weights.matrix_mut(layer);
            for (unit, row) in links.chunks(layer.inputs).enumerate() {
                row.iter().enumerate().for_each(|(input, &weight)| matrix[[unit, input]] = weight);
                matrix[[unit, layer.inputs]] = if self.has_bias() { biases[unit] } else { 0.0 };
            }
            rest = &biases[layer.units * usize::from(self.has_bias())..];
        }
        Ok(weights)
    }

    /// As [`Self::unflatten`], for numbers that are to be the network's parameters.
    pub fn checked_weights(&self, field: &str, flat: &[f32]) -> Result<Weights> {
        match flat.iter().position(|number| !number.is_finite()) {
            Some(index) => {
                Err(message!("{field} must be a finite number.", field = format!("{field}[{index}]")))
            }
            None => self.unflatten(field, flat),
        }
    }

    /// The layer that holds this parameter, if the network has it.
    pub fn layer_of(&self, id: WeightId) -> Result<Layer> {
        let holds =
            |layer: &&Layer| id.unit < layer.units && id.input < layer.inputs + usize::from(self.has_bias());
        self.layers()
            .get(id.layer)
            .filter(holds)
            .copied()
            .ok_or_else(|| message!("The network has no such weight."))
    }

    /// Takes the weights of a network that differs at most in its number of outputs, keeping its decisions.
    pub fn inherit(&mut self, old: &Network) {
        let (layer, old_layer) = (*self.output(), old.output());
        self.weights.0[..layer.first_cell].copy_from_slice(&old.weights.0[..layer.first_cell]);
        let mut rows = self.weights.matrix_mut(&layer);
        let old_rows = old.weights.matrix(old_layer);
        // A lone output's sum is the difference between the sums of two.
        for (input, old_weights) in old_rows.columns().into_iter().enumerate() {
            let by_class = match old_layer.units {
                1 => vec![-old_weights[0] / 2.0, old_weights[0] / 2.0],
                _ => old_weights.to_vec(),
            };
            // A new class starts as the mean of the others, so it wins nowhere until it is trained.
            let mean = by_class.iter().sum::<f32>() / by_class.len() as f32;
            for unit in 0..layer.units {
                rows[[unit, input]] = match (layer.units, old_layer.units) {
                    (1, 1) => old_weights[0],
                    (1, _) => by_class[1] - by_class[0],
                    _ => by_class.get(unit).copied().unwrap_or(mean),
                };
            }
        }
    }
}
