//! Round numbers along an axis, and their labels.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Tick {
    pub value: f64,
    /// How far along the axis it lies, from 0 to 1.
    pub share: f64,
    pub label: String,
}

/// At most `most` multiples of 1, 2 or 5 times a power of ten. A range that is empty or not finite has none.
pub fn ticks(low: f64, high: f64, most: usize) -> Vec<Tick> {
    let least_step = (high - low) / (most.max(2) - 1) as f64;
    if !(least_step.is_finite() && least_step > 0.0) {
        return Vec::new();
    }
    let power = 10_f64.powf(least_step.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&step| step >= least_step)
        .unwrap_or(10.0 * power);
    let values = (0..most)
        .map(|index| ((low / step).ceil() + index as f64) * step)
        .take_while(|&value| value <= high + 1e-9 * step);
    values
        .map(|value| Tick { value, share: (value - low) / (high - low), label: label(value, step) })
        .collect()
}

/// A multiple of `step`, with just the digits that tell it from its neighbours.
pub(super) fn label(value: f64, step: f64) -> String {
    let magnitude = |number: f64| (number.abs().log10() + 1e-9).floor();
    if value.abs() < step / 2.0 {
        "0".into()
    } else if (1e-3..1e5).contains(&step) || step < 1e-3 && value.abs() >= 1e-3 {
        format!("{value:.*}", (-magnitude(step)).clamp(0.0, 17.0) as usize).replace('-', "−")
    } else {
        format!("{value:.*e}", (magnitude(value) - magnitude(step)).clamp(0.0, 17.0) as usize)
            .replace('-', "−")
    }
}
