//! The three matrix products of backpropagation. Each works on a tile small enough to stay in registers.
//!
//! This is the project's only `unsafe` code. A bounds check on every load would halve the speed, so each
//! function checks the shapes once and then reads through pointers that stay inside those shapes.

use super::lanes::{LANES, Lanes, splat};
use super::network::Layer;
use super::tape::Sheet;

/// Repeats a block for each index below a constant count, so that a tile's arrays become registers.
macro_rules! unrolled {
    ($index:ident < $count:expr, $body:block) => {
        unrolled!(@each $index, $count, $body, 0 1 2 3)
    };
    (@each $index:ident, $count:expr, $body:block, $($value:literal)*) => {
        $(if $value < $count {
            let $index: usize = $value;
            $body
        })*
    };
}

/// sums = W · inputs + b. The biases are the last column of W.
#[inline(always)]
pub fn weighted_sums(layer: &Layer, weights: &[Lanes], inputs: &Sheet, sums: &mut Sheet) {
    assert!(weights.len() == layer.cells() && inputs.units() == layer.inputs && sums.units() == layer.units);
    let matrix = Matrix {
        first: weights.as_ptr().cast(),
        row_step: layer.stride(),
        column_step: 1,
        ends_in_biases: true,
    };
    // SAFETY: W has `units` rows of `stride` ≥ `inputs + 1` numbers.
    unsafe { product(matrix, layer.inputs, inputs, sums) }
}

/// blame = Wᵀ · deltas: how the loss changes with each of the layer's inputs.
#[inline(always)]
pub fn pass_back(layer: &Layer, weights: &[Lanes], deltas: &Sheet, blame: &mut Sheet) {
    assert!(weights.len() == layer.cells() && deltas.units() == layer.units && blame.units() == layer.inputs);
    let matrix = Matrix {
        first: weights.as_ptr().cast(),
        row_step: 1,
        column_step: layer.stride(),
        ends_in_biases: false,
    };
    // SAFETY: Wᵀ has at least `inputs` rows and exactly `units` columns.
    unsafe { product(matrix, layer.units, deltas, blame) }
}

/// gradient += deltas · inputsᵀ: each weight's share, summed over the samples.
#[inline(always)]
pub fn add_gradient(layer: &Layer, deltas: &Sheet, inputs: &Sheet, gradient: &mut [Lanes]) {
    assert!(gradient.len() == layer.cells() && deltas.units() == layer.units);
    assert!(inputs.units() == layer.inputs && inputs.blocks() == deltas.blocks());
    let (blocks, stride) = (deltas.blocks(), layer.stride() / LANES);
    for group in 0..stride {
        // SAFETY: group g covers input rows 4g.. and there are `inputs + 1` rows, the constant one included.
        unsafe {
            let tiles = GradientTiles {
                deltas: deltas.as_ptr(),
                inputs: inputs.as_ptr().add(group * LANES * blocks),
                gradient: gradient.as_mut_ptr().add(group),
                blocks,
                stride,
            };
            match layer.inputs + 1 - group * LANES {
                1 => tiles.down::<1>(layer.units),
                2 => tiles.down::<2>(layer.units),
                3 => tiles.down::<3>(layer.units),
                _ => tiles.down::<4>(layer.units),
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Matrix {
    first: *const f32,
    row_step: usize,
    column_step: usize,
    /// One more column follows, which is added as it is.
    ends_in_biases: bool,
}

/// out = matrix · right.
///
/// # Safety
/// `matrix` has `out.units()` rows and `depth` columns besides any biases, and `right` has `depth` rows.
#[inline(always)]
unsafe fn product(matrix: Matrix, depth: usize, right: &Sheet, out: &mut Sheet) {
    assert!(depth > 0 && right.blocks() == out.blocks());
    let rows = out.units();
    let tiles =
        ProductTiles { matrix, depth, right: right.as_ptr(), blocks: out.blocks(), out: out.as_mut_ptr() };
    let mut block = 0;
    // SAFETY: every band of blocks ends at or before `blocks`.
    unsafe {
        while block + 4 <= tiles.blocks {
            tiles.down::<4>(rows, block);
            block += 4;
        }
        match tiles.blocks - block {
            1 => tiles.down::<1>(rows, block),
            2 => tiles.down::<2>(rows, block),
            3 => tiles.down::<3>(rows, block),
            _ => {}
        }
    }
}

struct ProductTiles {
    matrix: Matrix,
    depth: usize,
    right: *const Lanes,
    out: *mut Lanes,
    blocks: usize,
}

impl ProductTiles {
    /// A tile holds up to eight sums. More would no longer fit the registers, and fewer would wait on each other.
    ///
    /// # Safety
    /// There are `rows` rows, and blocks `block..block + BLOCKS` exist.
    #[inline(always)]
    unsafe fn down<const BLOCKS: usize>(&self, mut rows: usize, block: usize) {
        let mut corner = (self.matrix.first, self.out.wrapping_add(block));
        let right = self.right.wrapping_add(block);
        // SAFETY: each tile takes rows that are still left.
        unsafe {
            while BLOCKS <= 2 && rows >= 4 {
                corner = self.tile::<4, BLOCKS>(corner, right);
                rows -= 4;
            }
            while rows >= 2 {
                corner = self.tile::<2, BLOCKS>(corner, right);
                rows -= 2;
            }
            if rows == 1 {
                self.tile::<1, BLOCKS>(corner, right);
            }
        }
    }

    /// Returns the corner of the tile below.
    ///
    /// # Safety
    /// The tile's rows and blocks exist.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const BLOCKS: usize>(
        &self,
        (row, mut out): Corner,
        mut right: *const Lanes,
    ) -> Corner {
        let Matrix { row_step, column_step, ends_in_biases, .. } = self.matrix;
        let mut sums = [[Lanes::ZERO; BLOCKS]; ROWS];
        let mut left = row;
        let end = row.wrapping_add(self.depth * column_step);
        // SAFETY: the pointers are read at `depth` positions, and at the biases, all inside the two operands.
        unsafe {
            loop {
                unrolled!(r < ROWS, {
                    let weight = splat(*left.add(r * row_step));
                    unrolled!(b < BLOCKS, { sums[r][b] += weight * *right.add(b) });
                });
                left = left.wrapping_add(column_step);
                right = right.wrapping_add(self.blocks);
                if left == end {
                    break;
                }
            }
            unrolled!(r < ROWS, {
                if ends_in_biases {
                    let bias = splat(*left.add(r * row_step));
                    unrolled!(b < BLOCKS, { sums[r][b] += bias });
                }
                unrolled!(b < BLOCKS, { *out.add(b) = sums[r][b] });
                out = out.wrapping_add(self.blocks);
            });
        }
        (row.wrapping_add(ROWS * row_step), out)
    }
}

/// Where a tile starts in the matrix, and in the result.
type Corner = (*const f32, *mut Lanes);

/// Up to four neighbouring columns of a gradient.
struct GradientTiles {
    deltas: *const Lanes,
    inputs: *const Lanes,
    gradient: *mut Lanes,
    blocks: usize,
    stride: usize,
}

impl GradientTiles {
    /// # Safety
    /// There are `units` rows of deltas and of the gradient, and `INPUTS` rows of inputs.
    #[inline(always)]
    unsafe fn down<const INPUTS: usize>(&self, units: usize) {
        let mut unit = 0;
        // SAFETY: every tile ends at or before `units`.
        unsafe {
            while unit + 2 <= units {
                self.tile::<2, INPUTS>(unit);
                unit += 2;
            }
            if unit < units {
                self.tile::<1, INPUTS>(unit);
            }
        }
    }

    /// # Safety
    /// The tile's units and inputs exist.
    #[inline(always)]
    unsafe fn tile<const UNITS: usize, const INPUTS: usize>(&self, unit: usize) {
        let mut sums = [[Lanes::ZERO; LANES]; UNITS];
        // SAFETY: each row holds `blocks` cells.
        unsafe {
            let deltas = self.deltas.add(unit * self.blocks);
            for block in 0..self.blocks {
                unrolled!(i < INPUTS, {
                    let input = *self.inputs.add(i * self.blocks + block);
                    unrolled!(u < UNITS, { sums[u][i] += *deltas.add(u * self.blocks + block) * input });
                });
            }
            unrolled!(u < UNITS, { *self.gradient.add((unit + u) * self.stride) += totals(sums[u]) });
        }
    }
}

/// Lane i of the result is the sum of the lanes of `cells[i]`.
#[inline(always)]
fn totals([a, b, c, d]: [Lanes; LANES]) -> Lanes {
    let (ac, bd) = (a.unpack_lo(c) + a.unpack_hi(c), b.unpack_lo(d) + b.unpack_hi(d));
    ac.unpack_lo(bd) + ac.unpack_hi(bd)
}
