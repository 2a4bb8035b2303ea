//! From the user's coordinates to the network's inputs: features first, then scaling.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;
use wide::f32x4;

use super::{Point, Task};
use crate::statistics::{mean_and_variance, range};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Feature {
    X,
    Y,
    XSquared,
    YSquared,
    XTimesY,
    SinX,
    SinY,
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

    /// A curve's y is its target, so it cannot also be an input.
    pub fn suits(self, task: Task) -> bool {
        task != Task::Curve || matches!(self, Self::X | Self::XSquared | Self::SinX)
    }
}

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
        ((value - self.centre) * (1.0 / self.spread)) as f32
    }

    #[inline(always)]
    fn apply_to_all(self, positions: &[[f64; 2]], blocks: &mut [f32x4], value: impl Fn([f64; 2]) -> f64) {
        let (whole, rest) = positions.as_chunks::<4>();
        for block in 0..whole.len() {
            let [a, b, c, d] = whole[block];
            blocks[block] = self.apply_to_four([value(a), value(b), value(c), value(d)]);
        }
        if let [.., last] = *rest {
            blocks[whole.len()] =
                self.apply_to_four([rest[0], *rest.get(1).unwrap_or(&last), last, last].map(value));
        }
    }

    #[inline(always)]
    fn apply_to_four(self, [a, b, c, d]: [f64; 4]) -> f32x4 {
        const HIGHEST: f32x4 = f32x4::new([Scale::LARGEST; 4]);
        f32x4::new([self.apply(a), self.apply(b), self.apply(c), self.apply(d)])
            .fast_min(HIGHEST)
            .fast_max(-HIGHEST)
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

    /// Writes one input's value for each position, four to a block. Spare lanes repeat the last position.
    #[inline(always)]
    pub fn encode(&self, input: usize, positions: &[[f64; 2]], blocks: &mut [f32x4]) {
        let (feature, scale) = self.inputs[input];
        // The plain coordinates get loops of their own, free of the choice of feature.
        match feature {
            Feature::X => scale.apply_to_all(positions, blocks, |[x, _]| x),
            Feature::Y => scale.apply_to_all(positions, blocks, |[_, y]| y),
            _ => scale.apply_to_all(positions, blocks, |[x, y]| feature.at(x, y)),
        }
    }
}
