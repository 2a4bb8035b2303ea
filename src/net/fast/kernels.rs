//! The matrix products of backpropagation. Each works on a tile small enough to stay in registers.
//!
//! Each function checks the shapes once, and then reads through pointers that stay inside those shapes.

use super::lanes::{LANES, Lanes, splat};
use super::matrix::Matrix;
use super::sparse;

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

#[inline(always)]
fn any_by_columns(left: &Matrix, right: &Matrix, out: &Matrix) -> bool {
    left.is_by_columns() | right.is_by_columns() | out.is_by_columns()
}

/// out = left · right + biases, with a bias for each row.
#[inline(always)]
pub fn affine(left: &Matrix, right: &Matrix, biases: &Matrix, out: &mut Matrix) {
    if any_by_columns(left, right, out) {
        return sparse::affine(left, right, biases, out);
    }
    assert!(left.rows() == out.rows() && left.columns() == right.rows());
    assert!(biases.rows() == 1 && biases.columns() == out.rows());
    let steps = Steps { row: left.blocks() * LANES, column: 1 };
    // SAFETY: the shapes were just checked.
    unsafe { product::<true>(left.as_ptr().cast(), steps, biases.as_ptr().cast(), right, out) }
}

/// out = leftᵀ · right
#[inline(always)]
pub fn transposed_product(left: &Matrix, right: &Matrix, out: &mut Matrix) {
    assert!(left.columns() == out.rows() && left.rows() == right.rows() && !any_by_columns(left, right, out));
    let steps = Steps { row: 1, column: left.blocks() * LANES };
    // SAFETY: the shapes were just checked, and no bias is read.
    unsafe { product::<false>(left.as_ptr().cast(), steps, std::ptr::null(), right, out) }
}

/// out += left · rightᵀ
#[inline(always)]
pub fn add_product_with_transposed(left: &Matrix, right: &Matrix, out: &mut Matrix) {
    if any_by_columns(left, right, out) {
        return sparse::add_product_with_transposed(left, right, out);
    }
    assert!(left.rows() == out.rows() && right.rows() == out.columns() && left.blocks() == right.blocks());
    let (blocks, stride) = (left.blocks(), out.blocks());
    for group in 0..stride {
        // SAFETY: group g covers up to four rows of `right` from row 4g on, and block g of each row of `out`.
        unsafe {
            let tiles = GradientTiles {
                deltas: left.as_ptr(),
                inputs: right.as_ptr().add(group * LANES * blocks),
                gradient: out.as_mut_ptr().add(group),
                blocks,
                stride,
            };
            match right.rows() - group * LANES {
                1 => tiles.down::<1>(left.rows()),
                2 => tiles.down::<2>(left.rows()),
                3 => tiles.down::<3>(left.rows()),
                _ => tiles.down::<4>(left.rows()),
            }
        }
    }
}

/// Adds the sum of each row of `matrix` to its place in the one row of `out`.
#[inline(always)]
pub fn add_sum_of_columns(matrix: &Matrix, out: &mut Matrix) {
    assert!(out.rows() == 1 && out.columns() == matrix.rows() && !matrix.is_by_columns());
    let (rows, blocks) = (matrix.rows(), matrix.blocks());
    for group in 0..out.blocks() {
        let mut sums = [Lanes::ZERO; LANES];
        // Past the last row it is read again, which saves a branch, and masked out below.
        let starts = [0, 1, 2, 3].map(|r| (group * LANES + r).min(rows - 1) * blocks);
        for block in 0..blocks {
            // SAFETY: the row and the block exist.
            unrolled!(r < LANES, { sums[r] += unsafe { *matrix.as_ptr().add(starts[r] + block) } });
        }
        let live = out.live(group);
        out.lanes_mut()[group] += totals(sums) & live;
    }
}

/// How far it is in memory from a number of the left matrix to the one below it, and to the one beside it.
#[derive(Clone, Copy)]
struct Steps {
    row: usize,
    column: usize,
}

/// out = left · right, and the biases if `BIASED`.
///
/// # Safety
/// `left` has `out.rows()` rows and `right.rows()` columns. If `BIASED`, there is a bias for each row.
#[inline(always)]
unsafe fn product<const BIASED: bool>(
    left: *const f32,
    steps: Steps,
    biases: *const f32,
    right: &Matrix,
    out: &mut Matrix,
) {
    let depth = right.rows();
    assert!(depth > 0 && right.blocks() == out.blocks());
    let rows = out.rows();
    let tiles = ProductTiles::<BIASED> {
        left,
        steps,
        biases,
        depth,
        right: right.as_ptr(),
        blocks: out.blocks(),
        out: out.as_mut_ptr(),
    };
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

struct ProductTiles<const BIASED: bool> {
    left: *const f32,
    steps: Steps,
    biases: *const f32,
    depth: usize,
    right: *const Lanes,
    out: *mut Lanes,
    blocks: usize,
}

impl<const BIASED: bool> ProductTiles<BIASED> {
    /// A tile holds up to eight sums. More would no longer fit the registers, and fewer would wait on each other.
    ///
    /// # Safety
    /// There are `rows` rows, and blocks `block..block + BLOCKS` exist.
    #[inline(always)]
    unsafe fn down<const BLOCKS: usize>(&self, mut rows: usize, block: usize) {
        let mut corner = (self.left, self.biases, self.out.wrapping_add(block));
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
        (row, biases, mut out): Corner,
        mut right: *const Lanes,
    ) -> Corner {
        let Steps { row: row_step, column: column_step } = self.steps;
        let mut sums = [[Lanes::ZERO; BLOCKS]; ROWS];
        let mut left = row;
        let end = row.wrapping_add(self.depth * column_step);
        // SAFETY: the pointers are read at `depth` positions, and at the biases, all inside the operands.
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
                if BIASED {
                    let bias = splat(*biases.add(r));
                    unrolled!(b < BLOCKS, { sums[r][b] += bias });
                }
                unrolled!(b < BLOCKS, { *out.add(b) = sums[r][b] });
                out = out.wrapping_add(self.blocks);
            });
        }
        (row.wrapping_add(ROWS * row_step), biases.wrapping_add(ROWS), out)
    }
}

/// Where a tile starts in the left matrix, in the biases, and in the result.
type Corner = (*const f32, *const f32, *mut Lanes);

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
        // SAFETY: each row holds `blocks` blocks.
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

/// Lane i of the result is the sum of the lanes of block i.
#[inline(always)]
fn totals([a, b, c, d]: [Lanes; LANES]) -> Lanes {
    let (ac, bd) = (a.unpack_lo(c) + a.unpack_hi(c), b.unpack_lo(d) + b.unpack_hi(d));
    ac.unpack_lo(bd) + ac.unpack_hi(bd)
}
