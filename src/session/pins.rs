//! Earlier runs whose error stays on the plot.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::run::Run;
use crate::inspect::{Fact, differences};
use crate::message::{Result, message};
use crate::train::History;

pub const MOST_PINS: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    /// The settings that it ran under.
    pub facts: Vec<Fact>,
    pub history: History,
}

/// What sets a pinned run apart from the current one.
#[derive(Serialize, Tsify)]
pub struct PinLabel {
    /// What the pinned run had, where the current one differs.
    pub differences: Vec<Fact>,
    /// What the current run has in their place.
    pub current: Vec<Fact>,
}

pub fn with_pin(pins: &[Pin], run: &Run) -> Result<Vec<Pin>> {
    if pins.len() >= MOST_PINS {
        return Err(message!("At most {limit} runs can be pinned. Remove one first.", limit = MOST_PINS));
    }
    Ok([pins, &[Pin { facts: run.facts(), history: run.history().clone() }]].concat())
}

impl Pin {
    pub fn label(&self, current: &[Fact]) -> PinLabel {
        PinLabel {
            differences: differences(&self.facts, current),
            current: differences(current, &self.facts),
        }
    }
}
