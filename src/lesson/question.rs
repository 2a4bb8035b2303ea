//! What a step asks, and what a student answers.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::text::Text;
use crate::message::{Result, message};
use crate::settings::{count_within, within};

/// The students' copy of a lesson that is to be marked has no `answer`.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Question {
    Choice {
        choices: Vec<Text>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        answer: Option<usize>,
    },
    Number {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        answer: Option<f64>,
        tolerance: f64,
    },
    Text {},
}

/// A choice's index or a number, or else free text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Response {
    Number(f64),
    Text(String),
}

impl Question {
    pub(super) fn validate(&self) -> Result<()> {
        match self {
            Self::Choice { choices, answer } => {
                count_within("choices", choices.len(), 2, 10)?;
                count_within(
                    "answer",
                    answer.map_or(1, |answer| answer.saturating_add(1)),
                    1,
                    choices.len(),
                )?;
                if choices.iter().any(Text::is_blank) {
                    return Err(message!("One of the choices is empty."));
                }
                choices.iter().try_for_each(Text::validate)
            }
            Self::Number { tolerance, .. } => within("tolerance", *tolerance, 0.0, 1e15),
            Self::Text {} => Ok(()),
        }
    }

    pub fn has_answer(&self) -> bool {
        matches!(self, Self::Choice { answer: Some(_), .. } | Self::Number { answer: Some(_), .. })
    }

    /// Nothing, where it has no right answer to go by.
    pub fn judge(&self, response: Option<&Response>) -> Option<bool> {
        let (right, tolerance) = match *self {
            Self::Choice { answer, .. } => (answer? as f64, 0.0),
            // 0.35 is within 0.05 of 0.3, though not in binary.
            Self::Number { answer, tolerance } => (answer?, tolerance + 1e-12 * answer?.abs().max(tolerance)),
            Self::Text {} => return None,
        };
        Some(matches!(response, Some(Response::Number(given)) if (given - right).abs() <= tolerance))
    }

    pub(super) fn forget_answer(&mut self) {
        match self {
            Self::Choice { answer, .. } => *answer = None,
            Self::Number { answer, .. } => *answer = None,
            Self::Text {} => {}
        }
    }

    /// A response as a person would write it.
    pub fn spell(&self, response: &Response) -> String {
        match (self, response) {
            (_, Response::Text(text)) => text.clone(),
            (Self::Choice { choices, .. }, &Response::Number(index))
                if index >= 0.0 && index.fract() == 0.0 =>
            {
                choices.get(index as usize).map_or(String::new(), |choice| choice.english().into())
            }
            (_, Response::Number(number)) => number.to_string(),
        }
    }
}
