//! Values, errors and time across the boundary. Every argument is checked, as JavaScript may pass anything.

use js_sys::{JSON, JsString, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::json;
use crate::limits;
use crate::message::{Message, Result, message};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Says whether `performance.now()` is still before the deadline.
pub fn until(deadline: f64) -> impl FnMut() -> bool {
    move || now() < deadline
}

/// An `Error` in English, whose `cause` holds the message in a form that can be translated.
impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        let error = js_sys::Error::new(&message.to_string());
        error.set_cause(&to_js(&message).unwrap_or_default());
        error.into()
    }
}

/// Exports must return this `Result` and never a bare `JsValue`. Node 20 inlines a call that returns
/// one reference, and crashes if the caller is deoptimised during it.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> Result<JsValue> {
    let converted = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    converted.map_err(|error| message!("{field} is not valid: {detail}.", field = "result", detail = error))
}

pub fn from_js<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    json::convert(name, serde_wasm_bindgen::Deserializer::from(value.clone()))
}

pub fn stringified(name: &str, value: &JsValue) -> Result<String> {
    let json = JSON::stringify(value).ok().filter(|json| json.is_string());
    text(
        name,
        &json
            .ok_or_else(|| message!("{field} must be plain data, such as JSON can hold.", field = name))?
            .into(),
    )
}

/// Refuses a huge string before it is copied. A link may be a third longer than what it holds.
pub fn text(name: &str, value: &JsValue) -> Result<String> {
    let string =
        value.dyn_ref::<JsString>().ok_or_else(|| message!("{field} must be a string.", field = name))?;
    if string.length() as usize > limits::BYTES / 3 * 4 {
        return Err(limits::file_too_large());
    }
    Ok(string.into())
}

/// Checks that a value is an array or a typed array of a sensible length.
pub fn check_list(name: &str, value: &JsValue) -> Result<()> {
    const LONGEST: f64 = 5e7;
    let is_list = js_sys::Array::is_array(value) || js_sys::ArrayBuffer::is_view(value);
    let is_number = |key: JsValue| Reflect::get(value, &key).ok().and_then(|found| found.as_f64());
    match is_number("length".into()).filter(|_| is_list) {
        Some(length) if length > LONGEST => Err(message!(
            "{field} has more numbers than the limit of {limit}.",
            field = name,
            limit = LONGEST
        )),
        Some(length) if length == 0.0 || is_number(0.into()).is_some() => Ok(()),
        _ => Err(message!("{field} must be a flat array of numbers.", field = name)),
    }
}
