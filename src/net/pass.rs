//! The numbers of one forward and backward pass, for a few samples side by side.

use ndarray::Array2;

use super::fast::{LANES, Lanes, Matrix};

/// The most samples in a pass. Larger batches go through in chunks, which keeps the work in the
/// processor's cache and lets the page draw between them.
pub const CHUNK: usize = 64;

/// One row per sample: the network's inputs, then its targets.
pub type Samples = Array2<f32>;

/// Each matrix has a row for each unit and a column for each sample.
#[derive(Clone)]
pub struct Pass {
    /// The inputs, and then each layer's activations.
    pub a: Vec<Matrix>,
    /// Each layer's pre-activations.
    pub z: Vec<Matrix>,
    /// The targets.
    pub t: Matrix,
    /// Each layer's ∂loss/∂a.
    pub da: Vec<Matrix>,
    /// Each layer's ∂loss/∂z.
    pub delta: Vec<Matrix>,
}

impl Pass {
    /// `sizes` has the number of inputs, and then of each layer's units.
    pub fn new(sizes: &[usize]) -> Self {
        let a: Vec<Matrix> = sizes.iter().map(|&units| Matrix::zeros(units, 0)).collect();
        let layers = || a[1..].to_vec();
        Self { z: layers(), t: a[a.len() - 1].clone(), da: layers(), delta: layers(), a }
    }

    pub fn samples(&self) -> usize {
        self.t.columns()
    }

    pub fn outputs(&self) -> &Matrix {
        &self.a[self.a.len() - 1]
    }

    /// Makes room for this many samples, and returns the matrix for their inputs.
    #[inline]
    pub fn prepare(&mut self, samples: usize) -> &mut Matrix {
        if self.samples() != samples {
            self.resize(samples);
        }
        &mut self.a[0]
    }

    fn resize(&mut self, samples: usize) {
        let Self { a, z, t, da, delta } = self;
        [a, z, da, delta].into_iter().flatten().chain([t]).for_each(|matrix| matrix.set_columns(samples));
    }

    /// Loads `count` rows of `samples`, where `pick` gives the row for each column.
    #[inline(always)]
    pub fn load(&mut self, samples: &Samples, count: usize, pick: impl Fn(usize) -> usize) {
        self.prepare(count);
        let (inputs, targets) = (&mut self.a[0], &mut self.t);
        let numbers = samples.as_slice().expect("samples are stored by rows");
        let width = samples.ncols();
        for block in 0..targets.blocks() {
            // The padding repeats the last sample, so that it holds nothing wild.
            let starts: [usize; LANES] =
                std::array::from_fn(|lane| pick((block * LANES + lane).min(count - 1)) * width);
            let column = |column: usize| Lanes::new(starts.map(|start| numbers[start + column]));
            for unit in 0..inputs.rows() {
                *inputs.block_mut(unit, block) = column(unit);
            }
            for unit in 0..targets.rows() {
                *targets.block_mut(unit, block) = column(inputs.rows() + unit);
            }
        }
    }

    /// Loads up to a chunk of evenly spaced rows.
    pub fn load_sample_of(&mut self, samples: &Samples) {
        let count = samples.nrows().min(CHUNK);
        self.load(samples, count, |place| place * samples.nrows() / count);
    }
}
