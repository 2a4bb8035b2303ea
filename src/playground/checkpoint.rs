//! A run at one moment, apart from its experiment. Undo, rewinding, races and files all keep these.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::running::Playground;
use crate::data::{Dataset, Encoder, Task};
use crate::message::{Message, Result, message};
use crate::settings::Experiment;
use crate::train::{Best, Memory, Progress, Snapshot};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub weights: Floats,
    pub scaling: Encoder,
    pub progress: Progress,
    /// Without the optimiser's memory, the network predicts the same but trains on a little differently.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<(Floats, Floats, [f64; 2])>,
    /// Under early stopping, the best weights so far, with their validation loss and their epoch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<(Floats, f64, u32)>,
}

/// One number for each parameter. As text they are little-endian bytes in base64, which is exact and short.
#[derive(Clone, PartialEq)]
pub struct Floats(pub Arc<[f32]>);

impl Serialize for Floats {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let bytes: Vec<[u8; 4]> = self.0.iter().map(|number| number.to_le_bytes()).collect();
        out.serialize_str(&BASE64.encode(bytes.as_flattened()))
    }
}

impl<'de> Deserialize<'de> for Floats {
    fn deserialize<D: Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
        let bytes = BASE64.decode(String::deserialize(source)?).map_err(D::Error::custom)?;
        Ok(Self(bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()))
    }
}

pub(crate) fn damaged_run() -> Message {
    message!("The saved run is damaged: it does not fit its own settings.")
}

impl Checkpoint {
    pub fn without_memory(self) -> Self {
        Self { memory: None, best: None, ..self }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.weights.0)
            * (1 + 2 * usize::from(self.memory.is_some()) + usize::from(self.best.is_some()))
    }
}

impl Playground {
    pub fn checkpoint(&self) -> Checkpoint {
        let network = self.network();
        let flat = |numbers| Floats(network.flatten(numbers).into());
        let Memory { first, second, corrections } = self.trainer.memory();
        Checkpoint {
            weights: flat(&network.parameters),
            scaling: self.encoder.clone(),
            progress: self.trainer.progress(),
            memory: Some((flat(first), flat(second), *corrections)),
            best: self.trainer.best().map(|best| (flat(&best.parameters), best.loss, best.epoch)),
        }
    }

    /// The checkpoint may have come from a file, so it is checked against the experiment.
    pub fn resume(experiment: Experiment, checkpoint: &Checkpoint) -> Result<Self> {
        experiment.validate()?;
        let dataset = Arc::new(experiment.dataset()?);
        Self::resume_on(experiment, dataset, checkpoint)
    }

    pub(crate) fn resume_on(
        experiment: Experiment,
        dataset: Arc<Dataset>,
        checkpoint: &Checkpoint,
    ) -> Result<Self> {
        let Checkpoint { weights, scaling, progress, memory, best } = checkpoint;
        let amounts = if dataset.task == Task::Classification { 0 } else { dataset.targets.ncols() };
        if !scaling.fits(
            experiment.data.features_of(&dataset)?.as_deref(),
            &dataset.categories,
            dataset.inputs.ncols(),
            amounts,
        ) {
            return Err(damaged_run());
        }
        let mut playground = Self::assemble(experiment, dataset, scaling.clone())?;
        let network = playground.network();
        if let Some(start) = &playground.experiment.network.start_weights {
            network.checked_parameters("network.startWeights", start)?;
        }
        let parameters = network.checked_parameters("run.weights", &weights.0)?;
        let memory = match memory {
            Some((first, second, corrections))
                if corrections.iter().all(|share| (0.0..=1.0).contains(share)) =>
            {
                Memory {
                    first: network.unflatten("run.memory", &first.0)?,
                    second: network.unflatten("run.memory", &second.0)?,
                    corrections: *corrections,
                }
            }
            Some(_) => return Err(damaged_run()),
            None => Memory::blank(network),
        };
        let best = best.as_ref().map(|&(ref weights, loss, epoch)| {
            network.checked_parameters("run.best", &weights.0).map(|parameters| Best {
                loss,
                epoch,
                parameters: parameters.into(),
            })
        });
        playground.trainer.resume(Snapshot {
            parameters,
            memory,
            progress: *progress,
            best: best.transpose()?,
        });
        Ok(playground)
    }
}
