//! The first layer's two products for pictures, in which four pixels in five are zero and can be skipped.
//!
//! The inputs and the weights are stored by columns. Each lit pixel then meets one run of weights, one for every unit.

use std::iter::zip;

use bytemuck::{cast_slice, cast_slice_mut};

use super::lanes::{LANES, Lanes, splat};
use super::matrix::Matrix;

/// The blocks of units that are worked on at once. More would no longer fit the registers.
const BAND: usize = 8;

/// Calls a function whose band is a constant, so that its sums become registers.
macro_rules! with_band {
    ($band:expr, $function:ident $arguments:tt) => {
        with_band!(@among $band, $function $arguments, 1 2 3 4 5 6 7)
    };
    (@among $band:expr, $function:ident $arguments:tt, $($width:literal)*) => {
        match $band.len() {
            $($width => $function::<$width> $arguments,)*
            _ => $function::<BAND> $arguments,
        }
    };
}

/// z = w · x + b
#[inline(never)]
pub fn affine(w: &Matrix, x: &Matrix, b: &Matrix, z: &mut Matrix) {
    assert!(w.is_by_columns() && x.is_by_columns() && !z.is_by_columns());
    let (mut lit, mut sums) = (Vec::with_capacity(x.rows()), b.lanes().to_vec());
    let stride = z.blocks() * LANES;
    // The padding gets the biases, so that it holds nothing wild.
    for sample in 0..stride {
        find_lit(x, sample, w.blocks(), &mut lit);
        sums.copy_from_slice(b.lanes());
        for (index, band) in sums.chunks_mut(BAND).enumerate() {
            with_band!(band, gather(&w.lanes()[index * BAND..], &lit, band));
        }
        let column = cast_slice_mut::<_, f32>(z.lanes_mut())[sample..].iter_mut().step_by(stride);
        zip(column, cast_slice(&sums)).for_each(|(z, &sum)| *z = sum);
    }
}

/// dw += delta · xᵀ
#[inline(never)]
pub fn add_product_with_transposed(delta: &Matrix, x: &Matrix, dw: &mut Matrix) {
    assert!(dw.is_by_columns() && x.is_by_columns() && !delta.is_by_columns());
    let (mut lit, mut deltas) = (Vec::with_capacity(x.rows()), vec![Lanes::ZERO; dw.blocks()]);
    for sample in 0..x.columns() {
        find_lit(x, sample, dw.blocks(), &mut lit);
        let column = cast_slice::<_, f32>(delta.lanes())[sample..].iter().step_by(delta.blocks() * LANES);
        zip(cast_slice_mut(&mut deltas), column).for_each(|(place, &delta)| *place = delta);
        for (index, band) in deltas.chunks(BAND).enumerate() {
            with_band!(band, scatter(band, &lit, &mut dw.lanes_mut()[index * BAND..]));
        }
    }
}

/// An input that is not zero: the block at which its weights start, and its value.
type Lit = (usize, f32);

fn find_lit(x: &Matrix, sample: usize, blocks_an_input: usize, lit: &mut Vec<Lit>) {
    lit.clear();
    let column = x.lanes().chunks_exact(x.blocks()).nth(sample).unwrap_or_default();
    // A bit for each of 64 inputs at a time, since a branch for each would be guessed wrong too often.
    for (group, blocks) in column.chunks(16).enumerate() {
        let bits_of = |block: &Lanes| u64::from(block.simd_ne(Lanes::ZERO).to_bitmask());
        let mut bits = blocks.iter().rfold(0, |bits, block| bits << LANES | bits_of(block));
        while bits != 0 {
            let at = bits.trailing_zeros() as usize;
            lit.push(((64 * group + at) * blocks_an_input, cast_slice(blocks)[at]));
            bits &= bits - 1;
        }
    }
}

fn gather<const WIDTH: usize>(weights: &[Lanes], lit: &[Lit], band: &mut [Lanes]) {
    let mut sums: [Lanes; WIDTH] = std::array::from_fn(|block| band[block]);
    for &(start, value) in lit {
        zip(&mut sums, &weights[start..][..WIDTH]).for_each(|(sum, &weight)| *sum += weight * splat(value));
    }
    band.copy_from_slice(&sums);
}

fn scatter<const WIDTH: usize>(band: &[Lanes], lit: &[Lit], gradient: &mut [Lanes]) {
    let deltas: [Lanes; WIDTH] = std::array::from_fn(|block| band[block]);
    for &(start, value) in lit {
        zip(&mut gradient[start..][..WIDTH], deltas)
            .for_each(|(gradient, delta)| *gradient += delta * splat(value));
    }
}
