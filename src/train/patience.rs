//! Early stopping: the best weights so far, by the validation loss.

use std::sync::Arc;

use crate::net::Parameters;

#[derive(Clone)]
pub struct Best {
    pub loss: f64,
    pub epoch: u32,
    pub parameters: Arc<Parameters>,
}

impl Best {
    /// The better of an earlier best and this epoch.
    pub fn of(earlier: Option<Self>, loss: f64, epoch: u32, parameters: &Parameters) -> Option<Self> {
        let is_better = loss.is_finite() && earlier.as_ref().is_none_or(|best| loss < best.loss);
        if is_better { Some(Self { loss, epoch, parameters: Arc::new(parameters.clone()) }) } else { earlier }
    }
}
