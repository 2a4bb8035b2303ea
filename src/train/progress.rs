//! How far a run has come.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum State {
    Ready,
    /// A stop rule was met: the error goal or the epoch count.
    Goal,
    Diverged,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Progress {
    pub epoch: u32,
    /// The samples of this epoch that finished batches have covered.
    pub position: usize,
    /// Updates so far, wrapping round.
    pub steps: u32,
    pub state: State,
    /// The epoch is over, but has not yet been held against the goal.
    pub judging: bool,
    /// The user chose to train on after a stop rule was met.
    pub past_stop: bool,
}

impl Progress {
    pub const START: Self =
        Self { epoch: 0, position: 0, steps: 0, state: State::Ready, judging: false, past_stop: false };

    pub fn is_at_start(&self) -> bool {
        self.epoch == 0 && self.steps == 0
    }
}
