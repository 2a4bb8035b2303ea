//! Python's literals, and the filling of templates.

use serde::Serialize;

use crate::json;

/// The name of a gap in a template, and what fills it.
pub type Part = (&'static str, String);

pub fn numbers(values: &[impl Serialize]) -> String {
    json::write(values).replace(',', ", ").replace("null", "np.nan")
}

/// A JSON string is a Python string too, with every quote and line break escaped.
pub fn text(name: &str) -> String {
    json::write(name)
}

pub fn python_bool(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

/// A Python list with an item on each line, `depth` levels in.
pub fn list(items: impl Iterator<Item = String>, depth: usize) -> String {
    let indent = "    ".repeat(depth);
    let opening = items.fold(String::from("["), |text, item| text + "\n    " + &indent + &item + ",");
    if opening == "[" { opening + "]" } else { opening + "\n" + &indent + "]" }
}

/// Fills each `$name$` in one pass, so that a user's text is never searched for gaps.
pub fn fill(template: &str, parts: &[Part]) -> String {
    let part = |name| {
        parts
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, value)| value.as_str())
            .expect("every gap has a part")
    };
    template
        .trim_end()
        .split('$')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 0 { piece } else { part(piece) })
        .collect::<Vec<_>>()
        .concat()
}
