//! A matrix whose rows are padded to whole blocks of four numbers, one block to a SIMD vector.
//!
//! Pictures and the weights that they meet are stored by columns instead, for [`sparse`](super::sparse).

use std::ops::{Index, IndexMut};
use std::slice;

use bytemuck::{cast_slice, cast_slice_mut};
use ndarray::{ArrayView2, ArrayViewMut2, ShapeBuilder};
use wide::f32x16;

use super::lanes::{LANES, Lanes, splat};

#[derive(Clone)]
pub struct Matrix {
    /// Room for at least `len` blocks. It starts on a cache line, which makes wide layers 8% faster.
    lines: Vec<f32x16>,
    len: usize,
    rows: usize,
    columns: usize,
    blocks: usize,
    is_by_columns: bool,
    /// For pictures: each column's numbers that are not zero, with their rows.
    pub(super) lit: Vec<Vec<(u32, f32)>>,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self::stored(rows, columns, false)
    }

    /// Zeros. One that `is_by_columns` has no `row` to lend.
    pub fn stored(rows: usize, columns: usize, is_by_columns: bool) -> Self {
        let mut matrix =
            Self { lines: Vec::new(), len: 0, rows, columns: 0, blocks: 0, is_by_columns, lit: Vec::new() };
        matrix.set_columns(columns);
        matrix
    }

    /// Changes the width, and leaves the contents meaningless. It allocates only to grow past its widest.
    pub fn set_columns(&mut self, columns: usize) {
        let (count, length) = if self.is_by_columns { (columns, self.rows) } else { (self.rows, columns) };
        self.columns = columns;
        self.blocks = length.div_ceil(LANES);
        self.len = count * self.blocks;
        self.lines.resize(self.len.div_ceil(4).max(self.lines.len()), f32x16::ZERO);
    }

    pub fn is_by_columns(&self) -> bool {
        self.is_by_columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The blocks in a row, or in a column if it is stored by columns.
    pub fn blocks(&self) -> usize {
        self.blocks
    }

    /// Every block, row after row.
    pub fn lanes(&self) -> &[Lanes] {
        // SAFETY: `set_columns` made room for `len` blocks, and any bits are numbers.
        unsafe { slice::from_raw_parts(self.as_ptr(), self.len) }
    }

    pub fn lanes_mut(&mut self) -> &mut [Lanes] {
        // SAFETY: as in `lanes`.
        unsafe { slice::from_raw_parts_mut(self.as_mut_ptr(), self.len) }
    }

    pub fn block(&self, row: usize, block: usize) -> Lanes {
        self.lanes()[row * self.blocks + block]
    }

    pub fn block_mut(&mut self, row: usize, block: usize) -> &mut Lanes {
        let at = row * self.blocks + block;
        &mut self.lanes_mut()[at]
    }

    /// A mask of the lanes of a block that are not padding.
    pub fn live(&self, block: usize) -> Lanes {
        Lanes::new([0.0, 1.0, 2.0, 3.0]).simd_lt(splat((self.columns - block * LANES) as f32))
    }

    pub fn row(&self, row: usize) -> &[f32] {
        debug_assert!(!self.is_by_columns);
        &cast_slice(&self.lanes()[row * self.blocks..])[..self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        debug_assert!(!self.is_by_columns);
        let (first, columns) = (row * self.blocks, self.columns);
        &mut cast_slice_mut(&mut self.lanes_mut()[first..])[..columns]
    }

    pub fn column(&self, column: usize) -> Vec<f32> {
        (0..self.rows).map(|row| self[[row, column]]).collect()
    }

    /// How far it is from a number to the one below it, and to the one beside it.
    fn strides(&self) -> (usize, usize) {
        if self.is_by_columns { (1, self.blocks * LANES) } else { (self.blocks * LANES, 1) }
    }

    fn place_of(&self, [row, column]: [usize; 2]) -> usize {
        assert!(row < self.rows && column < self.columns);
        row * self.strides().0 + column * self.strides().1
    }

    pub fn view(&self) -> ArrayView2<'_, f32> {
        let shape = (self.rows, self.columns).strides(self.strides());
        ArrayView2::from_shape(shape, cast_slice(self.lanes())).expect("a matrix fits its blocks")
    }

    pub fn view_mut(&mut self) -> ArrayViewMut2<'_, f32> {
        let shape = (self.rows, self.columns).strides(self.strides());
        ArrayViewMut2::from_shape(shape, cast_slice_mut(self.lanes_mut())).expect("a matrix fits its blocks")
    }

    /// Sets each number to a function of those at the same place in matrices of the same shape.
    #[inline(always)]
    pub fn map<const N: usize>(&mut self, inputs: [&Matrix; N], function: impl Fn([Lanes; N]) -> Lanes) {
        let out = self.lanes_mut();
        let inputs = inputs.map(|input| &input.lanes()[..out.len()]);
        for (at, out) in out.iter_mut().enumerate() {
            *out = function(inputs.map(|input| input[at]));
        }
    }

    pub(super) fn as_ptr(&self) -> *const Lanes {
        self.lines.as_ptr().cast()
    }

    pub(super) fn as_mut_ptr(&mut self) -> *mut Lanes {
        self.lines.as_mut_ptr().cast()
    }
}

impl Index<[usize; 2]> for Matrix {
    type Output = f32;

    fn index(&self, at: [usize; 2]) -> &f32 {
        &cast_slice(self.lanes())[self.place_of(at)]
    }
}

impl IndexMut<[usize; 2]> for Matrix {
    fn index_mut(&mut self, at: [usize; 2]) -> &mut f32 {
        let place = self.place_of(at);
        &mut cast_slice_mut(self.lanes_mut())[place]
    }
}
