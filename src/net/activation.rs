//! Activation functions, each beside its derivative.
//!
//! A [`Lanes`] is four numbers that are worked on at once. Read it as one number.

use std::ops::Mul;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::fast::{self, Expression, Lanes, Matrix, cos, exp, flush, if_positive, max, sin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Activation {
    Sigmoid,
    Tanh,
    /// 1.7159·tanh(2z/3), which maps ±1 to ±1.
    ScaledTanh,
    Relu,
    LeakyRelu,
    Elu,
    Silu,
    Sine,
    Linear,
    Step,
    Softmax,
}

// A derivative is given both z and a = f(z), since most are cheapest from a.

fn sigmoid(z: Lanes) -> Lanes {
    1.0 / (1.0 + exp(-z))
}
fn sigmoid_derivative(_z: Lanes, a: Lanes) -> Lanes {
    a * (1.0 - a)
}

// tanh z = (eᶻ − e⁻ᶻ) / (eᶻ + e⁻ᶻ) comes from `fast`, as exp and sin do.
fn tanh_derivative(_z: Lanes, a: Lanes) -> Lanes {
    1.0 - a * a
}

const HEIGHT: f32 = 1.7159;
const STEEPNESS: f32 = 2.0 / 3.0;
fn scaled_tanh(z: Lanes, tanh: impl Fn(Lanes) -> Lanes) -> Lanes {
    HEIGHT * tanh(STEEPNESS * z)
}
fn scaled_tanh_derivative(_z: Lanes, a: Lanes) -> Lanes {
    STEEPNESS / HEIGHT * (HEIGHT - a) * (HEIGHT + a)
}

fn relu(z: Lanes) -> Lanes {
    max(z, 0.0)
}
fn relu_derivative(z: Lanes, _a: Lanes) -> Lanes {
    if_positive(z, 1.0, 0.0)
}

fn leaky_relu(z: Lanes) -> Lanes {
    max(z, 0.01 * z)
}
fn leaky_relu_derivative(z: Lanes, _a: Lanes) -> Lanes {
    if_positive(z, 1.0, 0.01)
}

fn elu(z: Lanes) -> Lanes {
    if_positive(-z, exp(z) - 1.0, z)
}
fn elu_derivative(z: Lanes, a: Lanes) -> Lanes {
    if_positive(z, 1.0, a + 1.0)
}

fn silu(z: Lanes) -> Lanes {
    z * sigmoid(z)
}
fn silu_derivative(z: Lanes, a: Lanes) -> Lanes {
    a + sigmoid(z) * (1.0 - a)
}

fn sine(z: Lanes) -> Lanes {
    sin(z)
}
fn sine_derivative(z: Lanes, _a: Lanes) -> Lanes {
    cos(z)
}

fn step(z: Lanes) -> Lanes {
    if_positive(z, 1.0, 0.0)
}
fn step_derivative(_z: Lanes, _a: Lanes) -> Lanes {
    Lanes::ZERO
}

/// aᵢ = exp zᵢ / Σⱼ exp zⱼ
fn softmax(z: &Matrix, a: &mut Matrix) {
    for sample in 0..z.blocks() {
        let largest = largest(z, sample);
        let mut total = Lanes::ZERO;
        for i in 0..z.rows() {
            *a.block_mut(i, sample) = exp(z.block(i, sample) - largest);
            total += a.block(i, sample);
        }
        for i in 0..z.rows() {
            *a.block_mut(i, sample) /= total;
        }
    }
}
/// Every output depends on every z, so δᵢ = aᵢ·(daᵢ − Σⱼ daⱼ·aⱼ).
fn softmax_chain_rule(da: &Matrix, a: &Matrix, delta: &mut Matrix) {
    for sample in 0..a.blocks() {
        let mean: Lanes = (0..a.rows()).map(|j| da.block(j, sample) * a.block(j, sample)).sum();
        for i in 0..a.rows() {
            *delta.block_mut(i, sample) =
                flush(a.block(i, sample) * (da.block(i, sample) - mean), TINY_DELTA);
        }
    }
}

/// A sample's largest z. Subtracting it keeps softmax's exponentials in range.
pub(super) fn largest(z: &Matrix, sample: usize) -> Lanes {
    (1..z.rows()).fold(z.block(0, sample), |largest, i| max(largest, z.block(i, sample)))
}

/// A delta below this moves no weight, and its products would be slow denormal numbers.
pub(super) const TINY_DELTA: f32 = 1e-16;

/// f(z)
pub struct Applied<'a>(Activation, &'a Matrix);

impl Expression for Applied<'_> {
    #[inline(always)]
    fn write_to(self, a: &mut Matrix) {
        let Applied(f, z) = self;
        match f {
            Activation::Sigmoid => a.map([z], |[z]| sigmoid(z)),
            Activation::Tanh => {
                let tanh = fast::tanh();
                a.map([z], |[z]| tanh(z));
            }
            Activation::ScaledTanh => {
                let tanh = fast::tanh();
                a.map([z], |[z]| scaled_tanh(z, &tanh));
            }
            Activation::Relu => a.map([z], |[z]| relu(z)),
            Activation::LeakyRelu => a.map([z], |[z]| leaky_relu(z)),
            Activation::Elu => a.map([z], |[z]| elu(z)),
            Activation::Silu => a.map([z], |[z]| silu(z)),
            Activation::Sine => a.map([z], |[z]| sine(z)),
            Activation::Linear => a.map([z], |[z]| z),
            Activation::Step => a.map([z], |[z]| step(z)),
            Activation::Softmax => softmax(z, a),
        }
    }
}

/// f′(z)
pub struct Derivative<'a> {
    f: Activation,
    z: &'a Matrix,
    a: &'a Matrix,
}

/// ∂loss/∂a ⊙ f′(z)
pub struct ChainRule<'a>(&'a Matrix, Derivative<'a>);

impl<'a> Mul<Derivative<'a>> for &'a Matrix {
    type Output = ChainRule<'a>;

    fn mul(self, derivative: Derivative<'a>) -> ChainRule<'a> {
        ChainRule(self, derivative)
    }
}

impl ChainRule<'_> {
    #[inline(always)]
    fn with(self, derivative: impl Fn(Lanes, Lanes) -> Lanes, delta: &mut Matrix) {
        let ChainRule(da, Derivative { z, a, .. }) = self;
        delta.map([da, z, a], |[da, z, a]| flush(da * derivative(z, a), TINY_DELTA));
    }
}

impl Expression for ChainRule<'_> {
    #[inline(always)]
    fn write_to(self, delta: &mut Matrix) {
        match self.1.f {
            Activation::Sigmoid => self.with(sigmoid_derivative, delta),
            Activation::Tanh => self.with(tanh_derivative, delta),
            Activation::ScaledTanh => self.with(scaled_tanh_derivative, delta),
            Activation::Relu => self.with(relu_derivative, delta),
            Activation::LeakyRelu => self.with(leaky_relu_derivative, delta),
            Activation::Elu => self.with(elu_derivative, delta),
            Activation::Silu => self.with(silu_derivative, delta),
            Activation::Sine => self.with(sine_derivative, delta),
            Activation::Linear => self.with(|_, _| Lanes::ONE, delta),
            Activation::Step => self.with(step_derivative, delta),
            Activation::Softmax => softmax_chain_rule(self.0, self.1.a, delta),
        }
    }
}

impl Activation {
    pub fn of(self, z: &Matrix) -> Applied<'_> {
        Applied(self, z)
    }

    pub fn derivative<'a>(self, z: &'a Matrix, a: &'a Matrix) -> Derivative<'a> {
        Derivative { f: self, z, a }
    }

    /// f′(z) as a matrix of its own: the chain rule on a derivative of 1.
    pub fn slopes(self, z: &Matrix, a: &Matrix) -> Matrix {
        let (mut ones, mut slopes) = (z.clone(), z.clone());
        ones.view_mut().fill(1.0);
        slopes.assign(&ones * self.derivative(z, a));
        slopes
    }

    /// The values that a function which levels off at both ends approaches.
    pub fn bounds(self) -> Option<(f32, f32)> {
        match self {
            Self::Sigmoid | Self::Softmax | Self::Step => Some((0.0, 1.0)),
            Self::Tanh => Some((-1.0, 1.0)),
            Self::ScaledTanh => Some((-HEIGHT, HEIGHT)),
            _ => None,
        }
    }

    /// Softmax is for the output alone.
    pub fn suits_hidden_layer(self) -> bool {
        self != Self::Softmax
    }

    /// Whether negative pre-activations are mostly cut off, so that a unit can die and He's weights suit it.
    pub fn rectifies(self) -> bool {
        matches!(self, Self::Relu | Self::LeakyRelu | Self::Elu | Self::Silu)
    }

    /// Half the range of z over which the function responds.
    pub fn active_reach(self) -> f32 {
        match self {
            Self::Sigmoid => 4.0,
            Self::Tanh | Self::Sine => 2.0,
            Self::ScaledTanh => 2.0 / STEEPNESS,
            _ => 1.0,
        }
    }
}
