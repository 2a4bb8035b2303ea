//! Sentences for people, errors above all, in a form that the page can translate.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

/// Boxed, so that a `Result` which carries no error stays small.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(transparent)]
pub struct Message(Box<Sentence>);

/// An English template with `{name}` gaps, and the values that fill them.
/// The page looks the template up in its translations.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
struct Sentence {
    template: &'static str,
    values: Vec<(&'static str, String)>,
}

pub type Result<T> = std::result::Result<T, Message>;

/// Builds a [`Message`]: `message!("Line {line} is empty.", line = 3)`.
macro_rules! message {
    ($template:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($template)$(.with(stringify!($name), &$value))*
    };
}
pub(crate) use message;

impl Message {
    #[inline(never)]
    pub(crate) fn new(template: &'static str) -> Self {
        Self(Box::new(Sentence { template, values: Vec::new() }))
    }

    #[inline(never)]
    pub(crate) fn with(mut self, name: &'static str, value: &dyn fmt::Display) -> Self {
        self.0.values.push((name, value.to_string()));
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Odd pieces are the names between braces. One pass, so braces in a user's text stay text.
        for (index, piece) in self.0.template.split(['{', '}']).enumerate() {
            let value = self.0.values.iter().find(|(name, _)| index % 2 == 1 && *name == piece);
            out.write_str(value.map_or(piece, |(_, value)| value))?;
        }
        Ok(())
    }
}

impl std::error::Error for Message {}
