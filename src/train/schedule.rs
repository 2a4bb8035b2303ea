//! How the learning rate falls from epoch to epoch.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum ScheduleKind {
    Constant,
    /// Annealing by 1 / (1 + epoch / period).
    InverseTime,
    /// Multiplies by `factor` once every period.
    Step,
    /// Half a cosine wave that reaches zero after one period, and stays there.
    Cosine,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Schedule {
    pub kind: ScheduleKind,
    /// In epochs.
    pub period: u32,
    pub factor: f64,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { kind: ScheduleKind::Constant, period: 500, factor: 0.5 }
    }
}

impl Schedule {
    /// The share of the learning rate that applies once `epoch` epochs are done.
    pub fn share(self, epoch: u32) -> f64 {
        let periods = f64::from(epoch) / f64::from(self.period);
        match self.kind {
            ScheduleKind::Constant => 1.0,
            ScheduleKind::InverseTime => 1.0 / (1.0 + periods),
            ScheduleKind::Step => self.factor.powf(periods.floor()),
            ScheduleKind::Cosine => (1.0 + (std::f64::consts::PI * periods.min(1.0)).cos()) / 2.0,
        }
    }
}
