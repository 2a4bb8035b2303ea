//! Sentences for people, errors above all, in a form that the page can translate.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use tsify::Tsify;

/// An English template with `{name}` gaps, and the values that fill them.
/// The page looks the template up in its translations.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Message {
    pub template: &'static str,
    #[tsify(type = "Record<string, string>")]
    pub values: BTreeMap<&'static str, String>,
}

pub type Result<T> = std::result::Result<T, Message>;

/// Builds a [`Message`]: `message!("Line {line} is empty.", line = 3)`.
macro_rules! message {
    ($template:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($template, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn new(template: &'static str, values: &[(&'static str, &dyn fmt::Display)]) -> Self {
        let mut message = Self { template, values: BTreeMap::new() };
        for (name, value) in values {
            message.values.insert(name, value.to_string());
        }
        message
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Odd pieces are the names between braces. One pass, so braces in a user's text stay text.
        for (index, piece) in self.template.split(['{', '}']).enumerate() {
            let value = self.values.get(piece).filter(|_| index % 2 == 1);
            out.write_str(value.map_or(piece, String::as_str))?;
        }
        Ok(())
    }
}

impl std::error::Error for Message {}
