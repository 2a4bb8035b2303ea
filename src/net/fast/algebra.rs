//! Matrix notation without temporary matrices. An expression only notes its operands, and
//! `assign`, `+=` or `-=` then computes it in one pass, straight into its destination.

use std::iter::zip;
use std::ops::{Add, AddAssign, Mul, SubAssign};

use super::kernels;
use super::matrix::Matrix;

pub trait Expression {
    fn write_to(self, out: &mut Matrix);
}

pub struct Transposed<'a>(&'a Matrix);
pub struct Product<Left, Right>(Left, Right);
/// A product, with a row of biases that are added to each of its columns.
pub struct Affine<'a>(Product<&'a Matrix, &'a Matrix>, &'a Matrix);
pub struct SumOfColumns<'a>(&'a Matrix);
/// A matrix that is zeroed as it is read.
pub struct Taken<'a>(&'a mut Matrix);

impl Matrix {
    #[inline(always)]
    pub fn assign(&mut self, expression: impl Expression) {
        expression.write_to(self);
    }

    pub fn t(&self) -> Transposed<'_> {
        Transposed(self)
    }

    pub fn dot<Right>(&self, right: Right) -> Product<&Self, Right> {
        Product(self, right)
    }

    pub fn sum_of_columns(&self) -> SumOfColumns<'_> {
        SumOfColumns(self)
    }

    pub fn take(&mut self) -> Taken<'_> {
        Taken(self)
    }
}

impl Transposed<'_> {
    pub fn dot(self, right: &Matrix) -> Product<Self, &Matrix> {
        Product(self, right)
    }
}

impl<'a> Add<&'a Matrix> for Product<&'a Matrix, &'a Matrix> {
    type Output = Affine<'a>;

    fn add(self, biases: &'a Matrix) -> Affine<'a> {
        Affine(self, biases)
    }
}

impl<'a> Mul<Taken<'a>> for f32 {
    type Output = Product<f32, Taken<'a>>;

    fn mul(self, matrix: Taken<'a>) -> Self::Output {
        Product(self, matrix)
    }
}

impl Expression for Affine<'_> {
    #[inline(always)]
    fn write_to(self, out: &mut Matrix) {
        let Affine(Product(left, right), biases) = self;
        kernels::affine(left, right, biases, out);
    }
}

impl Expression for Product<Transposed<'_>, &Matrix> {
    #[inline(always)]
    fn write_to(self, out: &mut Matrix) {
        let Product(Transposed(left), right) = self;
        kernels::transposed_product(left, right, out);
    }
}

/// The left matrix's padding must be zero, as that of the deltas is.
impl AddAssign<Product<&Matrix, Transposed<'_>>> for Matrix {
    #[inline(always)]
    fn add_assign(&mut self, Product(left, Transposed(right)): Product<&Matrix, Transposed>) {
        kernels::add_product_with_transposed(left, right, self);
    }
}

/// The same goes for this one.
impl AddAssign<SumOfColumns<'_>> for Matrix {
    #[inline(always)]
    fn add_assign(&mut self, SumOfColumns(matrix): SumOfColumns) {
        kernels::add_sum_of_columns(matrix, self);
    }
}

impl SubAssign<Product<f32, Taken<'_>>> for Matrix {
    #[inline(always)]
    fn sub_assign(&mut self, Product(factor, Taken(matrix)): Product<f32, Taken>) {
        for (out, value) in zip(self.lanes_mut(), matrix.lanes_mut()) {
            *out -= factor * std::mem::take(value);
        }
    }
}
