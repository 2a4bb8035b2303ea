//! What makes the equations fast: SIMD lanes, a padded matrix, and tiled products.
//!
//! ndarray's `dot` allocates and packs on each call, which takes longer than a classroom network's whole pass.
//! The project's only `unsafe` code is here, where a bounds check on every load would halve the speed.

#![allow(unsafe_code)]

mod algebra;
mod kernels;
mod lanes;
mod matrix;
mod sparse;

pub use algebra::Expression;
pub use lanes::{LANES, Lanes, cos, exp, flush, if_positive, ln_1p, max, sign, sin, splat, tanh};
pub use matrix::Matrix;
