//! What a student hands in: answers, networks and curves. It holds no score, since none could be trusted.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{Lesson, MOST_STEPS};
use super::question::Response;
use super::text::check_length;
use crate::format::{Saved, pack, unpack, version_of};
use crate::message::{Result, message};
use crate::settings::count_within;
use crate::{json, limits};

const FORMAT: &str = "backprop-playground-hand-in";
const VERSION: u64 = 1;
/// The text to paste is this, the packed file, and a full stop.
const OPENING: &str = "backprop-hand-in:";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandIn {
    format: String,
    version: u64,
    pub name: String,
    /// The lesson's id, its title, and the edition that the student had.
    pub lesson: String,
    pub title: String,
    pub edition: String,
    pub steps: Vec<Submission>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Submission {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Response>,
    /// A saved playground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Box<RawValue>>,
}

impl HandIn {
    pub(super) fn new(name: &str, lesson: &Lesson, steps: Vec<Submission>) -> Result<Self> {
        let (name, title) = (name.trim().into(), lesson.title.english().into());
        Self {
            format: FORMAT.into(),
            version: VERSION,
            name,
            lesson: lesson.id.clone(),
            title,
            edition: lesson.edition(),
            steps,
        }
        .validated()
    }

    /// A file, or the text to paste.
    pub fn read(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{FEFF}').trim();
        let unpacked = text
            .strip_prefix(OPENING)
            .map(|payload| unpack(payload, message!("The text is cut short or damaged.")))
            .transpose()?;
        let text = unpacked.as_deref().unwrap_or(text);
        version_of(text, FORMAT, VERSION)?.ok_or_else(|| message!("This is not a hand-in."))?;
        json::read::<Self>("hand-in", text)?.validated()
    }

    /// Each pasted hand-in in a mail or a page of them, or else the whole text.
    pub fn texts_in(text: &str) -> Vec<String> {
        let pasted = text
            .split(OPENING)
            .skip(1)
            .map(|rest| format!("{OPENING}{}", rest.split('.').next().unwrap_or_default()));
        let pasted: Vec<String> = pasted.filter(|_| !text.contains(FORMAT)).collect();
        if pasted.is_empty() { vec![text.into()] } else { pasted }
    }

    fn validated(self) -> Result<Self> {
        if !(1..=limits::NAME_LENGTH).contains(&self.name.trim().chars().count()) {
            return Err(message!(
                "A hand-in needs a name, of at most {limit} characters.",
                limit = limits::NAME_LENGTH
            ));
        }
        count_within("steps.length", self.steps.len(), 0, MOST_STEPS)?;
        check_length(&self.title)?;
        for submission in &self.steps {
            if let Some(Response::Text(text)) = &submission.answer {
                check_length(text)?;
            }
        }
        Ok(self)
    }

    pub fn to_json(&self) -> String {
        json::write(self)
    }

    pub fn to_text(&self) -> String {
        format!("{OPENING}{}.", pack(&self.to_json()))
    }

    pub fn work(&self, step: usize) -> Option<Result<Saved>> {
        Some(Saved::from_json(self.steps.get(step)?.work.as_ref()?.get()))
    }
}
