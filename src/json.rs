//! JSON in and out, with errors that name the field and can be translated.

use serde::{Deserialize, Deserializer, Serialize};

use crate::limits;
use crate::message::{Message, Result, message};

/// `whole` is what to call the text if the fault lies in no field of it.
pub fn read<'a, T: Deserialize<'a>>(whole: &str, text: &'a str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = convert(whole, &mut reader)?;
    reader.end().map_err(|error| explain(whole, &error.to_string()))?;
    Ok(value)
}

/// Like [`read`], from a parsed value or from JavaScript.
pub fn convert<'a, T: Deserialize<'a>>(whole: &str, source: impl Deserializer<'a>) -> Result<T> {
    serde_path_to_error::deserialize(source).map_err(|error| {
        let path = error.path().to_string();
        let field =
            if path.starts_with(['.', '[']) { format!("{whole}{}", path.trim_matches('.')) } else { path };
        explain(&excerpt(&field), &error.inner().to_string())
    })
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// For a field that may be left out, but not be `null`, since that is how JavaScript writes NaN.
pub fn given<'a, D: Deserializer<'a>, T: Deserialize<'a>>(
    source: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(source).map(Some)
}

/// Turns serde's English into one of our messages.
fn explain(field: &str, error: &str) -> Message {
    let detail = error.trim_start_matches("Error: ");
    let detail = detail.rsplit_once(" at line ").map_or(detail, |(detail, _)| detail);
    let (fault, expected) = detail.rsplit_once(", expected ").unwrap_or((detail, ""));
    let quoted = excerpt(fault.split('`').nth(1).unwrap_or_default());
    let names = expected.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ");
    if fault.starts_with("unknown field") {
        message!("{field} is an unknown field. Choose one of: {names}.", field = field, names = names)
    } else if fault.starts_with("unknown variant") {
        message!(
            "{field} cannot be “{given}”. Choose one of: {names}.",
            field = field,
            given = quoted,
            names = names
        )
    } else if fault.starts_with("missing field") {
        message!("{field} is missing.", field = format!("{field}.{quoted}"))
    } else if let Some(limit) =
        [limits::too_many_points(), limits::too_many_inputs(), limits::too_many_cells()]
            .into_iter()
            .find(|limit| limit.to_string() == detail)
    {
        limit
    } else {
        wrong_type(field, expected).unwrap_or_else(|| {
            message!("{field} is not valid: {detail}.", field = field, detail = excerpt(detail))
        })
    }
}

fn wrong_type(field: &str, expected: &str) -> Option<Message> {
    let length = expected.strip_prefix("an array of length ");
    Some(match expected {
        "f32" | "f64" => message!("{field} must be a finite number.", field = field),
        "u8" | "u32" | "u64" | "usize" => {
            message!("{field} must be a whole number, 0 or more, within its limit.", field = field)
        }
        "a boolean" => message!("{field} must be true or false.", field = field),
        "a string" | "string or map" => message!("{field} must be a string.", field = field),
        "a sequence" => message!("{field} must be an array.", field = field),
        _ if expected.starts_with("struct ") => message!("{field} must be an object.", field = field),
        _ => message!("{field} must be an array of {length} values.", field = field, length = length?),
    })
}

fn excerpt(text: &str) -> String {
    text.chars().take(80).collect()
}
