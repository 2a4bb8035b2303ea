//! Arithmetic on four numbers at once.
//!
//! `wide` has these functions too, but exact to the last bit and up to ten times slower,
//! and small networks spend most of their time here.

use bytemuck::cast;
use wide::{f32x4, i32x4};

pub type Lanes = f32x4;
pub const LANES: usize = 4;

/// Adding 1.5·2²³ rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: Lanes = splat(12_582_912.0);

#[inline(always)]
pub const fn splat(value: f32) -> Lanes {
    Lanes::new([value; LANES])
}

#[inline(always)]
fn within(x: Lanes, bound: f32) -> Lanes {
    x.fast_min(splat(bound)).fast_max(splat(-bound))
}

/// 1 + ax + bx² + cx³ + dx⁴, in two halves that the processor can work on at once.
#[inline(always)]
fn series(x: Lanes, [a, b, c, d]: [Lanes; 4]) -> Lanes {
    let square = x * x;
    (Lanes::ONE + a * x) + square * ((b + c * x) + d * square)
}

#[inline(always)]
const fn splat_each([a, b, c, d]: [f32; 4]) -> [Lanes; 4] {
    [splat(a), splat(b), splat(c), splat(d)]
}

/// eˣ for x within ±70, and flat beyond, as 2ⁿ·2ᶠ with n whole and |f| ≤ ½.
#[inline(always)]
pub fn exp(x: Lanes) -> Lanes {
    let power = within(x, 70.0) * Lanes::LOG2_E;
    let rounded = power + ROUNDER;
    let fraction = power - (rounded - ROUNDER);
    let tail = splat(0.693_146_97) * fraction;
    let mantissa = Lanes::ONE
        + tail * series(fraction, splat_each([0.346_567_78, 0.080_080_18, 0.013_953_048, 0.001_913_696]));
    cast(cast::<_, i32x4>(mantissa) + (cast::<_, i32x4>(rounded) << 23))
}

/// Returns a minimax rational fit, within 4e-7 of tanh. It first reaches exactly 1 at the bound.
#[inline(always)]
pub fn tanh() -> impl Fn(Lanes) -> Lanes {
    static ABOVE: [Lanes; 4] = splat_each([0.134_283_48, 0.003_552_076_4, 2.155_516e-5, 1.471_121_4e-8]);
    static BELOW: [Lanes; 4] = splat_each([0.467_616_77, 0.026_091_097, 0.000_337_865_15, 8.321_205e-7]);
    // Browsers rebuild a constant at each use, but keep what was loaded before a loop in a register.
    let (&above, &below) = std::hint::black_box((&ABOVE, &BELOW));
    move |x| {
        let x = within(x, 7.933_097_4);
        x * series(x * x, above) / series(x * x, below)
    }
}

/// ln(1 + x) for x ≥ 0, as n·ln 2 + 2·atanh(f / (2 + f)), where 1 + x = 2ⁿ·(1 + f).
#[inline(always)]
pub fn ln_1p(x: Lanes) -> Lanes {
    let exponent: i32x4 = (cast::<_, i32x4>(Lanes::ONE + x) - cast::<_, i32x4>(Lanes::ONE)) >> 23;
    let mantissa: Lanes = cast(cast::<_, i32x4>(Lanes::ONE + x) - (exponent << 23));
    // A small x would lose its digits in 1 + x.
    let fraction = (Lanes::ONE + x).simd_lt(splat(2.0)).select(x, mantissa - Lanes::ONE);
    let ratio = fraction / (splat(2.0) + fraction);
    exponent.round_float() * Lanes::LN_2
        + (ratio + ratio)
            * series(ratio * ratio, splat_each([0.33333206, 0.20010853, 0.13999519, 0.14012517]))
}

/// ±sin r, where x = nπ + r and |r| ≤ π/2.
#[inline(always)]
pub fn sin(x: Lanes) -> Lanes {
    let rounded = x * Lanes::FRAC_1_PI + ROUNDER;
    let turns = rounded - ROUNDER;
    // π in two parts, so that the first product is exact.
    let rest = within(x - turns * splat(3.140_625) - turns * splat(0.000_967_653_6), 1.58);
    (rest * series(rest * rest, splat_each([-0.1666666, 0.008333079, -0.00019810346, 2.6070943e-06])))
        ^ cast::<_, Lanes>(cast::<_, i32x4>(rounded) << 31)
}

#[inline(always)]
pub fn cos(x: Lanes) -> Lanes {
    sin(x + Lanes::FRAC_PI_2)
}

/// The larger of the two. A NaN in `x` stays, so that a run which has diverged is seen to have.
#[inline(always)]
pub fn max(x: Lanes, floor: impl Into<Lanes>) -> Lanes {
    let floor = floor.into();
    x.simd_lt(floor).select(floor, x)
}

/// `if x > 0 { then } else { otherwise }`
#[inline(always)]
pub fn if_positive(x: Lanes, then: impl Into<Lanes>, otherwise: impl Into<Lanes>) -> Lanes {
    x.simd_gt(Lanes::ZERO).select(then.into(), otherwise.into())
}

/// −1, 0 or 1.
#[inline(always)]
pub fn sign(x: Lanes) -> Lanes {
    (x.simd_gt(Lanes::ZERO) & Lanes::ONE) - (x.simd_lt(Lanes::ZERO) & Lanes::ONE)
}

/// Zero wherever |x| is under `floor`. Denormal numbers slow some processors a hundredfold.
#[inline(always)]
pub fn flush(x: Lanes, floor: f32) -> Lanes {
    x & !x.abs().simd_lt(splat(floor))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worst_error(fast: fn(Lanes) -> Lanes, error: fn(f64, f64) -> f64) -> f64 {
        let inputs = (-300_000..300_000).map(|step| step as f32 / 10_000.0);
        inputs.map(|x| error(f64::from(fast(splat(x)).to_array()[0]), f64::from(x))).fold(0.0, f64::max)
    }

    #[test]
    fn agrees_with_the_standard_library() {
        assert!(worst_error(|x| tanh()(x), |got, x| (got - x.tanh()).abs()) < 4e-7);
        assert!(worst_error(exp, |got, x| (got / x.exp() - 1.0).abs()) < 3e-6);
        assert!(worst_error(sin, |got, x| (got - x.sin()).abs()) < 3e-7);
        assert!(
            worst_error(|x| ln_1p(x.abs()), |got, x| (got - x.abs().ln_1p()).abs() / x.abs().max(1e-9))
                < 3e-7
        );
        assert!(
            worst_error(|x| 1.0 / (1.0 + exp(-x)), |got, x| (got - 1.0 / (1.0 + (-x).exp())).abs()) < 2e-7
        );
    }

    #[test]
    fn tanh_saturates_at_exactly_one() {
        assert_eq!(worst_error(|x| tanh()(x), |got, _| got.abs()), 1.0);
    }
}
