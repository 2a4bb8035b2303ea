//! The document that files, autosaves and links share. See docs/formats.md.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::extras::{Extras, StoredExtras};
use super::{frozen, version_1};
use crate::message::{Message, Result, message};
use crate::playground::{Checkpoint, Playground, damaged_run};
use crate::settings::{Experiment, Sparse};
use crate::train::History;
use crate::{json, limits};

const FORMAT: &str = "backprop-playground";
pub const VERSION: u64 = 2;

/// Work, apart from any version of the format.
#[derive(Clone)]
pub struct Saved {
    pub experiment: Experiment,
    pub run: Option<Checkpoint>,
    pub history: Option<History>,
    /// What only the page's own files have.
    pub extras: Option<Extras>,
}

/// The two fields that every version has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Document<Settings, Run, Page> {
    format: String,
    version: u64,
    experiment: Settings,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<History>,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<Page>,
}

impl<Run> Document<Experiment, Run, StoredExtras<Experiment>> {
    /// Each experiment in it, with its place as a JSON pointer.
    pub(super) fn experiments(&mut self) -> impl Iterator<Item = (&'static str, &mut Experiment)> {
        let of_race = self.page.as_mut().and_then(StoredExtras::race_experiment);
        [("/experiment", &mut self.experiment)]
            .into_iter()
            .chain(of_race.map(|it| ("/page/race/experiment", it)))
    }
}

pub fn too_new(version: u64) -> Message {
    message!(
        "This was made by a newer version (format {version}). Reload the page to update it.",
        version = version
    )
}

impl Saved {
    /// The settings and points alone.
    pub fn of(experiment: Experiment) -> Self {
        Self { experiment, run: None, history: None, extras: None }
    }

    pub fn from_json(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{FEFF}');
        let version = version_of(text, FORMAT, VERSION)?;
        let version = version.ok_or_else(|| message!("This is not a file saved by Backprop Playground."))?;
        let Document::<Sparse, Value, StoredExtras<Sparse>> { experiment, mut run, history, page, .. } =
            json::read("file", text)?;
        let experiment = frozen::thaw(experiment, version)?;
        if let (1, Some(run)) = (version, &mut run) {
            version_1::migrate_run(run, &experiment)?;
        }
        if !history.as_ref().is_none_or(History::is_sound) {
            return Err(damaged_run());
        }
        let extras = page.map(|page| page.read(&experiment, version)).transpose()?;
        Ok(Self { experiment, run: run.map(|run| json::convert("run", &run)).transpose()?, history, extras })
    }

    pub fn to_json(&self) -> String {
        json::write(&self.document())
    }

    pub(super) fn document(&self) -> Document<Experiment, &Checkpoint, StoredExtras<Experiment>> {
        Document {
            format: FORMAT.into(),
            version: VERSION,
            experiment: frozen::freeze(self.experiment.clone(), VERSION),
            run: self.run.as_ref(),
            history: self.history.clone(),
            page: self.extras.as_ref().map(|extras| extras.stored(&self.experiment, VERSION)),
        }
    }

    pub fn open(&self) -> Result<Playground> {
        match &self.run {
            Some(run) => Playground::resume(self.experiment.clone(), run),
            None => Playground::new(self.experiment.clone()),
        }
    }
}

/// There is none if the text is of another format. A newer file is named as such before its new fields are refused.
pub fn version_of(text: &str, wanted: &str, latest: u64) -> Result<Option<u64>> {
    if text.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    match json::read("file", text) {
        Ok(Header { format, version }) if format == wanted && version > latest => Err(too_new(version)),
        Ok(Header { format, version }) => Ok((format == wanted && version > 0).then_some(version)),
        Err(_) if text.contains(wanted) => {
            Err(message!("The saved file is cut short or damaged. Save it again from its source."))
        }
        Err(_) => Ok(None),
    }
}

impl Playground {
    /// Everything, so that training resumes bit for bit.
    pub fn save(&self) -> String {
        Saved { run: Some(self.checkpoint()), ..Saved::of(self.experiment.clone()) }.to_json()
    }

    pub fn load(saved: &str) -> Result<Self> {
        Saved::from_json(saved)?.open()
    }
}
