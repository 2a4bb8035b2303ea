//! The first layer's two products for pictures, in which four pixels in five are zero and can be skipped.
//!
//! The inputs and the weights are stored by columns. Each lit pixel then meets one run of weights, one for every unit.

use std::iter::zip;

use bytemuck::{cast_slice, cast_slice_mut};
use wide::u8x16;

use super::lanes::{LANES, Lanes, splat};
use super::matrix::Matrix;

impl Matrix {
    /// Puts a picture in a column, and notes which pixels are lit.
    pub fn set_picture(&mut self, column: usize, pixels: impl ExactSizeIterator<Item = f32>) {
        self.set_lit(column, |lit| {
            // Each pixel is written, and then kept or not, which takes no branch.
            lit.resize(pixels.len(), (0, 0.0));
            let mut count = 0;
            for (row, value) in zip(0.., pixels) {
                lit[count] = (row, value);
                count += usize::from(value != 0.0);
            }
            lit.truncate(count);
        });
    }

    /// The same from bytes, each times `scale`.
    pub fn set_picture_from_bytes(&mut self, column: usize, pixels: &[u8], scale: f32) {
        self.set_lit(column, |lit| {
            // A bit for each of 64 pixels at a time, since a branch for each would be guessed wrong too often.
            for (first, group) in zip((0..).step_by(64), pixels.chunks(64)) {
                let (sixteens, rest) = group.as_chunks();
                let bits = rest.iter().rfold(0, |bits, &level| bits << 1 | u64::from(level != 0));
                let lit_of =
                    |levels: &[u8; 16]| !u8x16::new(*levels).simd_eq(u8x16::ZERO).to_bitmask() & 0xFFFF;
                let mut bits =
                    sixteens.iter().rfold(bits, |bits, levels| bits << 16 | u64::from(lit_of(levels)));
                lit.extend((0..bits.count_ones()).map(|_| {
                    let at = bits.trailing_zeros();
                    bits &= bits - 1;
                    (first + at, f32::from(group[at as usize]) * scale)
                }));
            }
        });
    }

    fn set_lit(&mut self, column: usize, find: impl FnOnce(&mut Vec<(u32, f32)>)) {
        self.lit.resize(self.lit.len().max(column + 1), Vec::new());
        let (mut lit, blocks) = (std::mem::take(&mut self.lit[column]), self.blocks());
        lit.clear();
        find(&mut lit);
        let numbers: &mut [f32] = cast_slice_mut(&mut self.lanes_mut()[column * blocks..][..blocks]);
        numbers.fill(0.0);
        lit.iter().for_each(|&(row, value)| numbers[row as usize] = value);
        self.lit[column] = lit;
    }
}

/// z = w · x + b
#[inline(never)]
pub fn affine(w: &Matrix, x: &Matrix, b: &Matrix, z: &mut Matrix) {
    assert!(w.is_by_columns() && x.is_by_columns() && !z.is_by_columns());
    let (mut sums, blocks, stride) = (b.lanes().to_vec(), w.blocks(), z.blocks() * LANES);
    let weights_of = |input: u32| &w.lanes()[input as usize * blocks..][..blocks];
    for sample in 0..stride {
        sums.copy_from_slice(b.lanes());
        // The padding gets the biases, so that it holds nothing wild.
        let lit = if sample < x.columns() { &x.lit[sample][..] } else { &[] };
        // Four pixels at a time, so that each sum is read and written a quarter as often.
        let (fours, rest) = lit.as_chunks::<4>();
        for four in fours {
            let weights = four.map(|(input, _)| weights_of(input));
            let [x0, x1, x2, x3] = four.map(|(_, value)| splat(value));
            let sum_of = |[w0, w1, w2, w3]: [Lanes; 4]| (w0 * x0 + w1 * x1) + (w2 * x2 + w3 * x3);
            // Two blocks at a time, since a browser checks its stack on every turn of a loop.
            let (pairs, odd) = sums[..blocks].as_chunks_mut::<2>();
            let paired = weights.map(|weights| &weights.as_chunks::<2>().0[..pairs.len()]);
            for (at, [left, right]) in pairs.iter_mut().enumerate() {
                *left += sum_of(paired.map(|weights| weights[at][0]));
                *right += sum_of(paired.map(|weights| weights[at][1]));
            }
            if let [last] = odd {
                *last += sum_of(weights.map(|weights| weights[blocks - 1]));
            }
        }
        for &(input, value) in rest {
            zip(&mut sums, weights_of(input)).for_each(|(sum, &weight)| *sum += weight * splat(value));
        }
        let numbers: &mut [f32] = cast_slice_mut(z.lanes_mut());
        for (unit, &sum) in cast_slice::<_, f32>(&sums)[..w.rows()].iter().enumerate() {
            numbers[unit * stride + sample] = sum;
        }
    }
}

/// The blocks of deltas that are held in registers at once.
const BAND: usize = 8;

/// dw += delta · xᵀ
#[inline(never)]
pub fn add_product_with_transposed(delta: &Matrix, x: &Matrix, dw: &mut Matrix) {
    assert!(dw.is_by_columns() && x.is_by_columns() && !delta.is_by_columns());
    let (blocks, stride) = (dw.blocks(), delta.blocks() * LANES);
    let (mut deltas, numbers) = (vec![Lanes::ZERO; blocks], cast_slice::<_, f32>(delta.lanes()));
    for (sample, lit) in x.lit[..x.columns()].iter().enumerate() {
        for (unit, place) in cast_slice_mut::<_, f32>(&mut deltas)[..delta.rows()].iter_mut().enumerate() {
            *place = numbers[unit * stride + sample];
        }
        for (first, band) in zip((0..).step_by(BAND), deltas.chunks(BAND)) {
            let gradient = &mut dw.lanes_mut()[first..];
            match band.as_chunks::<BAND>().0 {
                &[whole] => scatter(&whole, lit, blocks, gradient),
                _ => scatter(band, lit, blocks, gradient),
            }
        }
    }
}

#[inline(always)]
fn scatter(deltas: &[Lanes], lit: &[(u32, f32)], blocks: usize, gradient: &mut [Lanes]) {
    for &(input, value) in lit {
        let gradient = &mut gradient[input as usize * blocks..][..deltas.len()];
        zip(gradient, deltas).for_each(|(gradient, &delta)| *gradient += delta * splat(value));
    }
}
