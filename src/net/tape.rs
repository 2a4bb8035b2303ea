//! The numbers that a pass leaves behind, for a few samples side by side.

use bytemuck::{cast_slice, cast_slice_mut};
use ndarray::{Array2, ArrayView2, s};
use wide::f32x16;

use super::lanes::{LANES, Lanes, splat};
use super::network::Network;

/// The most samples on a tape. Larger batches go through in chunks, which keeps the work in the
/// processor's cache and lets the page draw between them.
pub const CHUNK: usize = 64;

/// One row per sample: the network's inputs, then its targets.
pub type Samples = Array2<f32>;

/// One number per unit and sample. A row is a unit, and each cell of it a block of four samples.
/// After the units comes a constant row, which gives the biases their gradient as if they were weights.
#[derive(Clone)]
pub struct Sheet {
    /// At least `(units + 1) * blocks` cells. They start on a cache line, which makes wide layers 5% faster.
    lines: Vec<f32x16>,
    units: usize,
    blocks: usize,
}

impl Sheet {
    fn new(units: usize) -> Self {
        Self { lines: Vec::with_capacity((units + 1) * CHUNK / 16), units, blocks: 0 }
    }

    fn resize(&mut self, blocks: usize, constant: f32) {
        self.lines.resize(((self.units + 1) * blocks * LANES).div_ceil(16), f32x16::ZERO);
        cast_slice_mut(&mut self.lines)[self.units * blocks..].fill(splat(constant));
        self.blocks = blocks;
    }

    #[inline(always)]
    pub fn units(&self) -> usize {
        self.units
    }

    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.blocks
    }

    #[inline(always)]
    pub fn cell(&self, unit: usize, block: usize) -> Lanes {
        cast_slice(&self.lines)[unit * self.blocks + block]
    }

    #[inline(always)]
    pub fn cell_mut(&mut self, unit: usize, block: usize) -> &mut Lanes {
        &mut cast_slice_mut(&mut self.lines)[unit * self.blocks + block]
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Lanes] {
        &cast_slice(&self.lines)[..self.units * self.blocks]
    }

    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut [Lanes] {
        &mut cast_slice_mut(&mut self.lines)[..self.units * self.blocks]
    }

    /// A unit's value for each sample, padded to a whole block.
    #[inline(always)]
    pub fn row(&self, unit: usize) -> &[f32] {
        cast_slice(&self.cells()[unit * self.blocks..][..self.blocks])
    }

    #[inline(always)]
    pub fn row_mut(&mut self, unit: usize) -> &mut [f32] {
        let blocks = self.blocks;
        cast_slice_mut(&mut self.cells_mut()[unit * blocks..][..blocks])
    }

    /// The first `samples` columns, as `[unit, sample]`.
    pub fn view(&self, samples: usize) -> ArrayView2<'_, f32> {
        let whole = ArrayView2::from_shape((self.units, self.blocks * LANES), cast_slice(self.cells()));
        whole.expect("a sheet is a full rectangle").slice_move(s![.., ..samples])
    }

    /// Each unit's value for one sample.
    pub fn column(&self, sample: usize) -> Vec<f32> {
        (0..self.units).map(|unit| self.row(unit)[sample]).collect()
    }

    #[inline(always)]
    pub(super) fn as_ptr(&self) -> *const Lanes {
        self.lines.as_ptr().cast()
    }

    #[inline(always)]
    pub(super) fn as_mut_ptr(&mut self) -> *mut Lanes {
        self.lines.as_mut_ptr().cast()
    }
}

/// What one layer computed.
#[derive(Clone)]
pub struct Stage {
    /// z = W·a + b
    pub sums: Sheet,
    /// a = f(z)
    pub outputs: Sheet,
    /// δ = ∂loss/∂z
    pub deltas: Sheet,
    /// Dropout's factor for each output.
    pub kept: Sheet,
}

#[derive(Clone)]
pub struct Tape {
    /// Stage 0 holds the inputs as its outputs, and stage n belongs to layer n − 1.
    pub stages: Vec<Stage>,
    pub targets: Sheet,
    samples: usize,
    /// 1, or 0 in a network without biases, whose bias gradients then vanish.
    bias_input: f32,
}

impl Tape {
    pub fn new(network: &Network) -> Self {
        let stage = |units| {
            let sheet = || Sheet::new(units);
            Stage { sums: sheet(), outputs: sheet(), deltas: sheet(), kept: sheet() }
        };
        Self {
            stages: network.sizes().into_iter().map(stage).collect(),
            targets: Sheet::new(network.output().units),
            samples: 0,
            bias_input: f32::from(network.has_bias()),
        }
    }

    #[inline(always)]
    pub fn samples(&self) -> usize {
        self.samples
    }

    #[inline(always)]
    pub fn last(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    /// Makes room for this many samples, without allocating, and returns the sheet for their inputs.
    #[inline(always)]
    pub fn prepare(&mut self, samples: usize) -> &mut Sheet {
        self.samples = samples;
        if self.targets.blocks != samples.div_ceil(LANES) {
            self.resize(samples.div_ceil(LANES));
        }
        &mut self.stages[0].outputs
    }

    fn resize(&mut self, blocks: usize) {
        for Stage { sums, outputs, deltas, kept } in &mut self.stages {
            for sheet in [sums, outputs, deltas, kept] {
                sheet.resize(blocks, self.bias_input);
            }
        }
        self.targets.resize(blocks, 0.0);
    }

    /// Loads `count` rows of `samples`, where `pick` gives the row for each place on the tape.
    #[inline(always)]
    pub fn load(&mut self, samples: &Samples, count: usize, pick: impl Fn(usize) -> usize) {
        self.prepare(count);
        let inputs = &mut self.stages[0].outputs;
        let targets = &mut self.targets;
        let numbers = samples.as_slice().expect("samples are stored by rows");
        let width = samples.ncols();
        for block in 0..targets.blocks {
            // Spare lanes repeat the last sample, and `live` leaves them out of every sum.
            let row = |lane: usize| pick((block * LANES + lane).min(count - 1)) * width;
            let rows = [row(0), row(1), row(2), row(3)];
            for unit in 0..inputs.units {
                *inputs.cell_mut(unit, block) = gather(numbers, rows, unit);
            }
            for unit in 0..targets.units {
                *targets.cell_mut(unit, block) = gather(numbers, rows, inputs.units + unit);
            }
        }
    }

    /// A mask of the lanes of `block` that hold real samples.
    #[inline(always)]
    pub fn live(&self, block: usize) -> Lanes {
        Lanes::new([0.0, 1.0, 2.0, 3.0]).simd_lt(splat((self.samples - block * LANES) as f32))
    }
}

/// One column of the four rows that start at these places.
#[inline(always)]
fn gather(numbers: &[f32], [a, b, c, d]: [usize; LANES], column: usize) -> Lanes {
    Lanes::new([numbers[a + column], numbers[b + column], numbers[c + column], numbers[d + column]])
}
