//! A matrix whose rows are padded to whole blocks of four numbers, one block to a SIMD vector.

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
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        let mut matrix = Self { lines: Vec::new(), len: 0, rows, columns: 0, blocks: 0 };
        matrix.set_columns(columns);
        matrix
    }

    /// Changes the width, and leaves the contents meaningless. It allocates only to grow past its widest.
    pub fn set_columns(&mut self, columns: usize) {
        self.columns = columns;
        self.blocks = columns.div_ceil(LANES);
        self.len = self.rows * self.blocks;
        self.lines.resize(self.len.div_ceil(4).max(self.lines.len()), f32x16::ZERO);
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The blocks in a row.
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
        &cast_slice(&self.lanes()[row * self.blocks..])[..self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let (first, columns) = (row * self.blocks, self.columns);
        &mut cast_slice_mut(&mut self.lanes_mut()[first..])[..columns]
    }

    pub fn column(&self, column: usize) -> Vec<f32> {
        (0..self.rows).map(|row| self[[row, column]]).collect()
    }

    pub fn view(&self) -> ArrayView2<'_, f32> {
        let shape = (self.rows, self.columns).strides((self.blocks * LANES, 1));
        ArrayView2::from_shape(shape, cast_slice(self.lanes())).expect("a matrix fits its blocks")
    }

    pub fn view_mut(&mut self) -> ArrayViewMut2<'_, f32> {
        let shape = (self.rows, self.columns).strides((self.blocks * LANES, 1));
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

    fn index(&self, [row, column]: [usize; 2]) -> &f32 {
        &self.row(row)[column]
    }
}

impl IndexMut<[usize; 2]> for Matrix {
    fn index_mut(&mut self, [row, column]: [usize; 2]) -> &mut f32 {
        &mut self.row_mut(row)[column]
    }
}
