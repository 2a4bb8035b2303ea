//! Bringing a column to a size that units respond to.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use crate::statistics::{mean_and_variance, range};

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
}

impl Scale {
    pub const NONE: Self = Self { centre: 0.0, spread: 1.0 };
    /// The largest input, which leaves an `f32` room for sums. Points beyond it are refused, and probes held to it.
    pub const LARGEST: f32 = 1e33;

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
        Self { centre, spread: if spread > 1e-150 { spread } else { centre.abs().max(1.0) } }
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
        self.centre.abs() < 1e150 && (1e-150..1e150).contains(&self.spread)
    }
}
