//! One number per weight and bias: the parameters themselves, their gradient, or an optimiser's memory.

use std::iter::zip;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::fast::{Lanes, Matrix, flush};

/// Names one parameter. `input` equal to the layer's number of inputs means the bias.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WeightId {
    pub layer: usize,
    pub unit: usize,
    pub input: usize,
}

#[derive(Clone)]
pub struct Parameters {
    /// For each layer, `[unit, input]`.
    pub weights: Vec<Matrix>,
    /// For each layer, one row with a column for each unit.
    pub biases: Vec<Matrix>,
}

impl Parameters {
    /// `sizes` has the number of inputs, and then of each layer's units.
    pub fn zeros(sizes: &[usize], reads_pictures: bool) -> Self {
        let weights = (1..sizes.len())
            .map(|l| Matrix::stored(sizes[l], sizes[l - 1], reads_pictures && l == 1))
            .collect();
        Self { weights, biases: sizes[1..].iter().map(|&units| Matrix::zeros(1, units)).collect() }
    }

    fn matrices(&self) -> impl Iterator<Item = &Matrix> {
        self.weights.iter().chain(&self.biases)
    }

    fn matrices_mut(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.weights.iter_mut().chain(&mut self.biases)
    }

    pub fn layer_mut(&mut self, layer: usize) -> [&mut Matrix; 2] {
        [&mut self.weights[layer], &mut self.biases[layer]]
    }

    /// One number for each weight into a unit, and then one for its bias.
    pub fn of_unit(&self, layer: usize, unit: usize) -> Vec<f32> {
        self.weights[layer]
            .view()
            .row(unit)
            .into_iter()
            .copied()
            .chain([self.biases[layer][[0, unit]]])
            .collect()
    }

    /// Copies numbers of the same shape, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        zip(self.matrices_mut(), other.matrices()).for_each(|(ours, theirs)| ours.map([theirs], |[x]| x));
    }

    #[cold]
    pub fn clear_biases(&mut self) {
        self.biases.iter_mut().for_each(|biases| biases.lanes_mut().fill(Lanes::ZERO));
    }

    pub fn all_finite(&self) -> bool {
        // 0·x is 0 for any finite x, and NaN otherwise.
        self.matrices().flat_map(Matrix::lanes).map(|&x| 0.0 * x).sum::<Lanes>().reduce_add() == 0.0
    }

    /// Zeroes numbers that are decaying towards the slow, denormal range.
    pub fn flush_tiny(&mut self) {
        self.matrices_mut().flat_map(Matrix::lanes_mut).for_each(|x| *x = flush(*x, 1e-25));
    }

    pub fn bytes(&self) -> usize {
        self.matrices().map(|matrix| size_of_val(matrix.lanes())).sum()
    }
}

impl Index<WeightId> for Parameters {
    type Output = f32;

    fn index(&self, WeightId { layer, unit, input }: WeightId) -> &f32 {
        let (weights, biases) = (&self.weights[layer], &self.biases[layer]);
        if input < weights.columns() { &weights[[unit, input]] } else { &biases[[0, unit]] }
    }
}

impl IndexMut<WeightId> for Parameters {
    fn index_mut(&mut self, WeightId { layer, unit, input }: WeightId) -> &mut f32 {
        let [weights, biases] = self.layer_mut(layer);
        if input < weights.columns() { &mut weights[[unit, input]] } else { &mut biases[[0, unit]] }
    }
}
