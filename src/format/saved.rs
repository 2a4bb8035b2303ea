//! The saved form of a playground, which files, autosaves and links share. See docs/formats.md.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};

use crate::data::Encoder;
use crate::message::{Message, Result, message};
use crate::net::{Network, Parameters};
use crate::playground::Playground;
use crate::settings::{Dataset, Experiment};
use crate::train::{EpochRecord, History, Memory, Progress, Snapshot};
use crate::{json, limits};

const FORMAT: &str = "backprop-playground";
pub const VERSION: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    format: String,
    version: u64,
    pub experiment: Experiment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) run: Option<Run>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) history: Option<History>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Lists of weights are little-endian `f32` in base64, which is exact and half the size of decimals.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    weights: String,
    scaling: Encoder,
    progress: Progress,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<(String, String, [f64; 2])>,
}

pub fn too_new(version: u64) -> Message {
    message!(
        "This was made by a newer version (format {version}). Reload the page to update it.",
        version = version
    )
}

fn foreign() -> Message {
    message!("This is not a file saved by Backprop Playground.")
}

fn damaged() -> Message {
    message!("The saved run is damaged: it does not fit its own settings.")
}

impl Saved {
    /// The settings and points alone.
    pub fn of(experiment: Experiment) -> Self {
        Self { format: FORMAT.into(), version: VERSION, experiment, run: None, history: None }
    }

    pub fn from_json(text: &str) -> Result<Self> {
        if text.len() > limits::BYTES {
            return Err(limits::file_too_large());
        }
        let text = text.trim_start_matches('\u{FEFF}');
        let cut = || message!("The saved file is cut short or damaged. Save it again from its source.");
        let header: Header =
            json::read("file", text).map_err(|_| if text.contains(FORMAT) { cut() } else { foreign() })?;
        // A newer file is named as such before its new fields are refused.
        match header.version {
            VERSION if header.format == FORMAT => json::read("file", text),
            version if header.format == FORMAT && version > VERSION => Err(too_new(version)),
            _ => Err(foreign()),
        }
    }

    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Roughly the bytes that this keeps alive.
    pub(crate) fn size(&self) -> usize {
        let run = self.run.as_ref().map_or(0, |run| 4 * run.weights.len());
        self.experiment.data.size() + run + size_of::<EpochRecord>() * History::CAPACITY
    }

    pub fn open(&self) -> Result<Playground> {
        let experiment = self.experiment.clone();
        let Some(run) = &self.run else { return Playground::new(experiment) };
        experiment.validate()?;
        let dataset = Arc::new(Dataset::new(&experiment.data, experiment.seed)?);
        let Encoder { inputs, target } = &run.scaling;
        let features_match = inputs.iter().map(|(feature, _)| feature).eq(&dataset.features);
        if !features_match || !target.is_sound() || !inputs.iter().all(|(_, scale)| scale.is_sound()) {
            return Err(damaged());
        }
        let mut playground = Playground::assemble(experiment, dataset, run.scaling.clone())?;
        let network = playground.network();
        if let Some(start) = &playground.experiment.network.start_weights {
            network.checked_parameters("network.startWeights", start)?;
        }
        let weights = network.checked_parameters("run.weights", &decode(&run.weights)?)?;
        let memory = match &run.memory {
            Some((first, second, corrections))
                if corrections.iter().all(|share| (0.0..=1.0).contains(share)) =>
            {
                Memory {
                    first: network.unflatten("run.memory", &decode(first)?)?,
                    second: network.unflatten("run.memory", &decode(second)?)?,
                    corrections: *corrections,
                }
            }
            Some(_) => return Err(damaged()),
            None => Memory::blank(network),
        };
        playground.trainer.resume(Snapshot { parameters: weights, memory, progress: run.progress });
        Ok(playground)
    }

    pub fn open_with_history(&self) -> Result<(Playground, History)> {
        let playground = self.open()?;
        let history = Some(self.history.clone().unwrap_or_default()).filter(History::is_sound);
        Ok((playground, history.ok_or_else(damaged)?))
    }
}

fn encode(network: &Network, numbers: &Parameters) -> String {
    BASE64
        .encode(network.flatten(numbers).into_iter().map(f32::to_le_bytes).collect::<Vec<_>>().as_flattened())
}

fn decode(text: &str) -> Result<Vec<f32>> {
    let bytes = BASE64.decode(text).map_err(|_| damaged())?;
    Ok(bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
}

impl Playground {
    /// Everything, so that training resumes bit for bit.
    pub fn save(&self) -> String {
        self.saved(true).to_json()
    }

    pub fn load(saved: &str) -> Result<Self> {
        Saved::from_json(saved)?.open()
    }

    /// Without the optimiser's memory, the network predicts the same but trains on a little differently.
    pub fn saved(&self, with_memory: bool) -> Saved {
        let network = self.network();
        let memory = self.trainer.memory();
        let run = Run {
            weights: encode(network, &network.parameters),
            scaling: self.encoder.clone(),
            progress: self.trainer.progress(),
            memory: with_memory.then(|| {
                (encode(network, &memory.first), encode(network, &memory.second), memory.corrections)
            }),
        };
        Saved { run: Some(run), ..Saved::of(self.experiment.clone()) }
    }
}
