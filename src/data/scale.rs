//! Bringing a column to a size that units respond to.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use crate::statistics::{mean_and_variance, quantile, range};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Scaling {
    /// Mean 0 and variance 1.
    Standard,
    /// From −1 to 1.
    Range,
    /// Divided by the largest magnitude, without centring.
    MaxAbs,
    None,
}

/// scaled = (value − centre) / spread
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub centre: f64,
    pub spread: f64,
    /// Where an input has extreme values, the size that scaled values are held to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cap: Option<f32>,
}

/// The range beyond which a few values lie so far from the rest that they would decide the scaling alone.
#[derive(Clone, Copy, Debug)]
pub struct Extremes {
    below: f64,
    above: f64,
}

impl Extremes {
    /// In widths of the middle four fifths of the values, each of which is 2.6 standard deviations of a bell curve.
    const REACH: f64 = 10.0;

    /// There are none in a list without such values.
    pub fn among(values: &[f64]) -> Option<Self> {
        let mut sample: Vec<f64> =
            values.iter().step_by(values.len() / 2000 + 1).copied().filter(|value| !value.is_nan()).collect();
        if sample.len() < 20 {
            return None;
        }
        let [low, high] = [0.1, 0.9].map(|share| quantile(&mut sample, share));
        let extremes =
            Self { below: low - Self::REACH * (high - low), above: high + Self::REACH * (high - low) };
        let count = values.iter().filter(|&&value| extremes.include(value)).count();
        (high > low && (1..=values.len() / 30 + 1).contains(&count)).then_some(extremes)
    }

    pub fn include(self, value: f64) -> bool {
        value < self.below || value > self.above
    }
}

impl Scale {
    pub const NONE: Self = Self { centre: 0.0, spread: 1.0, cap: None };
    /// The largest input, which leaves an `f32` room for sums. Points beyond it are refused, and probes held to it.
    pub const LARGEST: f32 = 1e33;

    /// Standard scaling is fitted without any extreme values, and then holds those just beyond the others.
    pub(super) fn fit_input(scaling: Scaling, values: &[f64]) -> Self {
        let Some(extremes) = Extremes::among(values).filter(|_| scaling == Scaling::Standard) else {
            return Self::fit(scaling, values);
        };
        let usual: Vec<f64> = values.iter().copied().filter(|&value| !extremes.include(value)).collect();
        let scale = Self::fit(scaling, &usual);
        let furthest = usual.iter().fold(3.0, |furthest: f32, &value| furthest.max(scale.apply(value).abs()));
        Self { cap: Some(1.25 * furthest), ..scale }
    }

    pub fn capped(self, value: f64) -> f32 {
        self.cap.map_or(self.apply(value), |cap| self.apply(value).clamp(-cap, cap))
    }

    pub(super) fn fit(scaling: Scaling, values: &[f64]) -> Self {
        let (low, high) = range(values.iter().copied()).unwrap_or_default();
        let (centre, spread) = match scaling {
            Scaling::Standard => {
                let (mean, variance) = mean_and_variance(values);
                (mean, variance.sqrt())
            }
            Scaling::Range => ((low + high) / 2.0, (high - low) / 2.0),
            Scaling::MaxAbs => (0.0, high.max(-low)),
            Scaling::None => (0.0, 1.0),
        };
        // A constant has no spread to divide by.
        Self { centre, spread: if spread > 1e-150 { spread } else { centre.abs().max(1.0) }, cap: None }
    }

    #[inline(always)]
    pub fn apply(self, value: f64) -> f32 {
        ((value - self.centre) * (1.0 / self.spread)) as f32
    }

    #[inline(always)]
    pub fn undo(self, scaled: f32) -> f64 {
        f64::from(scaled) * self.spread + self.centre
    }

    pub fn is_sound(self) -> bool {
        self.centre.abs() < 1e150
            && (1e-150..1e150).contains(&self.spread)
            && self.cap.is_none_or(|cap| (0.0..=Self::LARGEST).contains(&cap))
    }
}
