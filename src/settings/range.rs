//! Refusing a number that is out of range, by its field's name.

use crate::json;
use crate::message::{Result, message};

pub fn within(field: &str, value: f64, low: f64, high: f64) -> Result<()> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    let show = |value: f64| {
        if (1e16..f64::INFINITY).contains(&value.abs()) { json::write(&value) } else { value.to_string() }
    };
    Err(message!(
        "{field} must be from {low} to {high}, not {value}.",
        field = field,
        low = show(low),
        high = show(high),
        value = show(value)
    ))
}

pub fn count_within(field: &str, count: usize, low: usize, high: usize) -> Result<()> {
    within(field, count as f64, low as f64, high as f64)
}
