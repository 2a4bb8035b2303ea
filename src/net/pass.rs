//! The numbers of one forward and backward pass, for a few samples side by side.

use ndarray::Array2;

use super::fast::{LANES, Lanes, Matrix};
use super::network::Network;
use super::samples::{Inputs, PER_LEVEL, Samples};

/// The most samples in a pass. Larger batches go through in chunks, which keeps the work in the
/// processor's cache and lets the page draw between them.
pub const CHUNK: usize = 64;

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
    pub fn new(network: &Network) -> Self {
        let layer = |(depth, &units): (usize, &usize)| {
            Matrix::stored(units, 0, depth == 0 && network.reads_pictures())
        };
        let a: Vec<Matrix> = network.sizes().iter().enumerate().map(layer).collect();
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
        match &samples.inputs {
            Inputs::Numbers(numbers) if !self.a[0].is_by_columns() => {
                load_columns(&mut self.a[0], numbers, &pick)
            }
            inputs => load_pictures(&mut self.a[0], inputs, &pick),
        }
        load_columns(&mut self.t, &samples.targets, &pick);
    }

    /// Loads up to a chunk of evenly spaced rows.
    pub fn load_sample_of(&mut self, samples: &Samples) {
        let count = samples.len().min(CHUNK);
        self.load(samples, count, |place| place * samples.len() / count);
    }
}

#[inline(always)]
fn load_columns(matrix: &mut Matrix, rows: &Array2<f32>, pick: impl Fn(usize) -> usize) {
    let (numbers, last) =
        (rows.as_slice().expect("samples are stored by rows"), matrix.columns().wrapping_sub(1));
    for block in 0..matrix.blocks() {
        // The padding repeats the last sample, so that it holds nothing wild.
        let starts: [usize; LANES] =
            std::array::from_fn(|lane| pick((block * LANES + lane).min(last)) * rows.ncols());
        for unit in 0..matrix.rows() {
            *matrix.block_mut(unit, block) = Lanes::new(starts.map(|start| numbers[start + unit]));
        }
    }
}

#[inline(never)]
fn load_pictures(matrix: &mut Matrix, inputs: &Inputs, pick: &dyn Fn(usize) -> usize) {
    if let Inputs::Pixels(all) = inputs {
        // Touching every cache line first lets the fetches from memory overlap.
        let lines = (0..matrix.columns()).flat_map(|place| all[pick(place)].iter().step_by(64));
        std::hint::black_box(lines.fold(0, |bits, level| bits | level));
    }
    for place in 0..matrix.columns() {
        match inputs {
            Inputs::Pixels(all) => matrix.set_picture_from_bytes(place, &all[pick(place)], PER_LEVEL),
            Inputs::Numbers(all) => matrix.set_picture(place, all.row(pick(place)).iter().copied()),
        }
    }
}
