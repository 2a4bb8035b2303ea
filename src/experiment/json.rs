//! JSON in and out, with errors that name the field.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits;
use crate::message::{Message, Result, message};

/// `whole` is what to call the text if the fault lies in no field of it.
pub fn read<T: DeserializeOwned>(whole: &str, text: &str) -> Result<T> {
    if text.len() > limits::BYTES {
        return Err(message!("The file is larger than the limit of {limit} MB.", limit = limits::MEGABYTES));
    }
    let mut source = serde_json::Deserializer::from_str(text);
    let mut track = serde_path_to_error::Track::new();
    let value = T::deserialize(serde_path_to_error::Deserializer::new(&mut source, &mut track));
    value
        .and_then(|value| source.end().map(|()| value))
        .map_err(|error| explain(whole, &track.path().to_string(), &error))
}

fn explain(whole: &str, path: &str, error: &serde_json::Error) -> Message {
    let detail = error.to_string();
    let detail = detail.rsplit_once(" at line ").map_or(detail.as_str(), |(detail, _)| detail);
    let wording = [
        ("invalid type: null", "got null or NaN"),
        ("expected f64", "expected a number"),
        ("expected f32", "expected a number"),
        ("expected usize", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("trailing characters", "there are too many values"),
    ];
    let detail = wording
        .iter()
        .fold(detail.chars().take(400).collect::<String>(), |detail, (from, to)| detail.replace(from, to));
    let field: String =
        if matches!(path, "." | "?") { whole.into() } else { path.chars().take(100).collect() };
    message!("{field} is not valid: {detail}.", field = field, detail = detail)
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// The name that a choice has in JSON.
pub fn name_of(choice: impl Serialize) -> String {
    write(&choice).replace('"', "")
}
