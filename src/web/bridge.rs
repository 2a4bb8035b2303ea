//! Values, errors and time across the boundary. Every argument is checked, as JavaScript may pass anything.

use js_sys::{Array, ArrayBuffer, Float64Array, JSON, JsString, Reflect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::data::Points;
use crate::message::{Message, Result, message};
use crate::settings::Experiment;
use crate::{json, limits};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(catch, js_namespace = Float64Array, js_name = from)]
    fn doubles_from(list: &JsValue) -> std::result::Result<Float64Array, JsValue>;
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
    converted.map_err(|error| invalid("result", &error))
}

/// For what the page itself makes up.
pub fn from_js<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|error| invalid(name, &error))
}

/// For what holds a person's settings. They are read as a file's are, so that an error names the field.
pub fn checked_from_js<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    json::convert(name, &from_js::<serde_json::Value>(name, value)?)
}

fn invalid(name: &str, error: &serde_wasm_bindgen::Error) -> Message {
    message!("{field} is not valid: {detail}.", field = name, detail = error)
}

/// For what programs pass, where a misspelt field must be an error. Only JSON brings such a field across.
/// Lists of points are emptied on the way, since they cross faster without it.
pub fn settings_json(name: &str, value: &JsValue) -> Result<String> {
    let without_points =
        Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(|key: JsValue, value: JsValue| {
            if value.is_array() && (key == "points" || key == "testPoints") {
                Array::new().into()
            } else {
                value
            }
        });
    let json =
        JSON::stringify_with_replacer(value, without_points.as_ref()).ok().filter(|json| json.is_string());
    text(
        name,
        &json
            .ok_or_else(|| message!("{field} must be plain data, such as JSON can hold.", field = name))?
            .into(),
    )
}

pub fn experiment_from_js(value: &JsValue) -> Result<Experiment> {
    #[derive(Deserialize)]
    struct Lists {
        data: Option<PointLists>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct PointLists {
        points: Option<Points>,
        test_points: Option<Points>,
    }
    let mut experiment = Experiment::from_json(&settings_json("experiment", value)?)?;
    let lists: Lists = json::convert("experiment", serde_wasm_bindgen::Deserializer::from(value.clone()))?;
    if let Some(PointLists { points, test_points }) = lists.data {
        (experiment.data.points, experiment.data.test_points) = (points, test_points);
    }
    Ok(experiment)
}

/// Refuses a huge string before it is copied.
pub fn text(name: &str, value: &JsValue) -> Result<String> {
    let string =
        value.dyn_ref::<JsString>().ok_or_else(|| message!("{field} must be a string.", field = name))?;
    if string.length() as usize > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    Ok(string.into())
}

/// A table's text, with one encoding for each accent.
pub fn table_text(value: &JsValue) -> Result<String> {
    text("text", &value.dyn_ref::<JsString>().map_or(value.clone(), |text| text.normalize("NFC").into()))
}

/// An array or a typed array of numbers, in which `null` is NaN.
pub fn numbers(name: &str, list: &JsValue) -> Result<Vec<f64>> {
    let refusal = || message!("{field} must be a flat array of numbers.", field = name);
    let is_list = list.is_array() || ArrayBuffer::is_view(list);
    let length = Reflect::get(list, &"length".into()).ok().and_then(|length| length.as_f64());
    if length.filter(|_| is_list).ok_or_else(refusal)? > limits::CELLS as f64 {
        return Err(message!(
            "{field} has more numbers than the limit of {limit}.",
            field = name,
            limit = limits::CELLS
        ));
    }
    if let Some(doubles) = list.dyn_ref::<Float64Array>() {
        Ok(doubles.to_vec())
    } else if let Some(array) = list.dyn_ref::<Array>() {
        // Converting in JavaScript would quietly make 0 of a null, and a number of a string.
        array
            .iter()
            .map(|item| item.as_f64().or(item.is_null().then_some(f64::NAN)).ok_or_else(refusal))
            .collect()
    } else {
        doubles_from(list).map(|doubles| doubles.to_vec()).map_err(|_| refusal())
    }
}
