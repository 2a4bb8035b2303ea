//! From the user's coordinates to the network's inputs: features first, then scaling.

use serde::{Deserialize, Serialize};

use super::{Point, Task};
use crate::choice::choice;
use crate::statistics::{mean_and_variance, range};

choice! {
    pub enum Feature { X, Y, XSquared, YSquared, XTimesY, SinX, SinY }
}

impl Feature {
    #[inline(always)]
    pub fn at(self, x: f64, y: f64) -> f64 {
        match self {
            Self::X => x,
            Self::Y => y,
            Self::XSquared => x * x,
            Self::YSquared => y * y,
            Self::XTimesY => x * y,
            Self::SinX => x.sin(),
            Self::SinY => y.sin(),
        }
    }

    pub fn python(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::XSquared => "x * x",
            Self::YSquared => "y * y",
            Self::XTimesY => "x * y",
            Self::SinX => "np.sin(x)",
            Self::SinY => "np.sin(y)",
        }
    }

    /// A curve's y is its target, so it cannot also be an input.
    pub fn suits(self, task: Task) -> bool {
        task != Task::Curve || matches!(self, Self::X | Self::XSquared | Self::SinX)
    }
}

choice! {
    pub enum Scaling {
        /// Mean 0 and variance 1.
        Standard,
        /// From −1 to 1.
        Range,
        /// Divided by the largest magnitude, without centring.
        MaxAbs,
        None,
    }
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
    /// Scaled values are held within this, which leaves an `f32` room for sums of them.
    pub const LARGEST: f64 = 1e33;

    fn fit(scaling: Scaling, values: &[f64]) -> Self {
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
        ((value - self.centre) * (1.0 / self.spread)).clamp(-Self::LARGEST, Self::LARGEST) as f32
    }

    #[inline(always)]
    pub fn undo(self, scaled: f32) -> f64 {
        f64::from(scaled) * self.spread + self.centre
    }

    pub fn is_sound(self) -> bool {
        self.centre.abs() < 1e150 && (1e-150..1e150).contains(&self.spread)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encoder {
    pub inputs: Vec<(Feature, Scale)>,
    pub target: Scale,
}

impl Encoder {
    pub fn fit(features: &[Feature], scaling: Scaling, task: Task, points: &[Point]) -> Self {
        let fit = |value: &dyn Fn(&Point) -> f64| {
            Scale::fit(scaling, &points.iter().map(value).collect::<Vec<_>>())
        };
        Self {
            inputs: features.iter().map(|&feature| (feature, fit(&|&[x, y, _]| feature.at(x, y)))).collect(),
            target: if task == Task::Classification { Scale::NONE } else { fit(&|point| point[2]) },
        }
    }

    /// Writes one input's value for each position.
    #[inline]
    pub fn encode(&self, input: usize, positions: &[[f64; 2]], out: &mut [f32]) {
        let (feature, scale) = self.inputs[input];
        let pairs = out.iter_mut().zip(positions);
        // The plain coordinates get loops of their own, free of the choice of feature.
        match feature {
            Feature::X => pairs.for_each(|(out, [x, _])| *out = scale.apply(*x)),
            Feature::Y => pairs.for_each(|(out, [_, y])| *out = scale.apply(*y)),
            _ => pairs.for_each(|(out, [x, y])| *out = scale.apply(feature.at(*x, *y))),
        }
    }
}
