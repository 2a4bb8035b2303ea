//! How an optimiser turns one weight's gradient into its step.

use serde::Serialize;
use tsify::Tsify;

use super::trace::Trace;
use crate::message::Result;
use crate::net::WeightId;
use crate::train::Memory;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Working {
    pub weight: f32,
    pub gradient: f32,
    /// The gradient with L2's and L1's parts.
    pub penalised: f32,
    /// The optimiser's two memories: the velocity, or Adam's mean; and the mean square.
    pub before: [f32; 2],
    pub after: [f32; 2],
    /// Adam's 1 − β₁ᵗ and 1 − β₂ᵗ.
    pub corrections: [f64; 2],
    pub rate: f32,
    pub updated: f32,
}

impl Trace {
    pub fn working(&self, id: WeightId) -> Result<Working> {
        let (before, after) = (&self.learner, &self.stepped);
        let (weight, gradient) =
            (before.network.parameters[before.network.check_id(id)?], before.gradient[id]);
        let memories = |memory: &Memory| [memory.first[id], memory.second[id]];
        Ok(Working {
            penalised: self.penalised[id],
            before: memories(&before.memory),
            after: memories(&after.memory),
            corrections: after.memory.corrections,
            rate: before.rates()[id.layer],
            updated: after.network.parameters[id],
            weight,
            gradient,
        })
    }
}
