//! A lesson's words. They are only ever shown, and never run.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::{Result, message};

/// In characters.
pub const LONGEST_TEXT: usize = 5000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Text {
    Plain(String),
    Translated { en: String, zh: String },
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Text {
    /// Or whatever language it is in, if it has only one.
    pub fn english(&self) -> &str {
        let (Self::Plain(text) | Self::Translated { en: text, .. }) = self;
        text
    }

    pub fn is_blank(&self) -> bool {
        self.english().trim().is_empty()
    }

    pub(super) fn validate(&self) -> Result<()> {
        match self {
            Self::Plain(text) => check_length(text),
            Self::Translated { en, zh } => check_length(en).and(check_length(zh)),
        }
    }
}

pub fn check_length(text: &str) -> Result<()> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(message!("A text is longer than the limit of {limit} characters.", limit = LONGEST_TEXT));
    }
    Ok(())
}
