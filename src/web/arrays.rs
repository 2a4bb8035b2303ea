//! Large data on its way in: typed arrays, and the files of digits.

use js_sys::{Float64Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::bridge::{checked_from_js, numbers};
use crate::data::{Generator, Pictures};
use crate::limits;
use crate::message::{Result, message};
use crate::settings::{Data, Rows};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Numbers = Float64Array | Float32Array | Int32Array | Uint8Array | (number | null)[];
export interface Arrays { inputs: Numbers; labels: Numbers; testInputs?: Numbers; testLabels?: Numbers }";

const FIELDS: [&str; 4] = ["inputs", "labels", "testInputs", "testLabels"];

pub fn with_arrays(data: Data, arrays: &JsValue) -> Result<Data> {
    let arrays =
        arrays.dyn_ref::<Object>().ok_or_else(|| message!("{field} must be an object.", field = "arrays"))?;
    if let Some(field) =
        Object::keys(arrays).iter().filter_map(|key| key.as_string()).find(|key| !FIELDS.contains(&&**key))
    {
        return Err(message!(
            "{field} is an unknown field. Choose one of: {names}.",
            field = field,
            names = FIELDS.join(", ")
        ));
    }
    let lists = FIELDS.map(|name| Reflect::get(arrays, &name.into()).unwrap_or_default());
    // Bytes stay bytes, at an eighth of the size.
    if [&lists[0], &lists[2]].iter().all(|inputs| inputs.is_undefined() || inputs.has_type::<Uint8Array>()) {
        with_lists(data, &lists, bytes)
    } else {
        with_lists(data, &lists, numbers)
    }
}

fn with_lists<T: Copy + Into<f64>>(
    data: Data,
    lists: &[JsValue; 4],
    read: fn(&str, &JsValue) -> Result<Vec<T>>,
) -> Result<Data> {
    let pair = |at: usize| Ok((read(FIELDS[at], &lists[at])?, numbers(FIELDS[at + 1], &lists[at + 1])?));
    let (inputs, labels) = pair(0)?;
    let test = lists[2..].iter().any(|list| !list.is_undefined()).then(|| pair(2)).transpose()?;
    let test = test.as_ref().map(|(inputs, labels)| Rows { inputs, labels });
    data.with_arrays(Rows { inputs: &inputs, labels: &labels }, test)
}

/// The reverse of [`with_arrays`], for training pictures and test pictures.
pub fn arrays_of(sets: &[Pictures; 2]) -> Result<JsValue> {
    let arrays = Object::new();
    for (pictures, names) in sets.iter().zip(FIELDS.as_chunks::<2>().0) {
        let pixels = pictures.iter().map(|picture| &*picture.pixels).collect::<Vec<_>>().concat();
        let labels: Vec<f64> = pictures.iter().map(|picture| picture.label).collect();
        let lists: [JsValue; 2] =
            [Uint8Array::from(&pixels[..]).into(), Float64Array::from(&labels[..]).into()];
        for (name, list) in names.iter().zip(lists) {
            Reflect::set(&arrays, &(*name).into(), &list).ok();
        }
    }
    Ok(arrays.into())
}

pub fn bytes(name: &str, list: &JsValue) -> Result<Vec<u8>> {
    let list = list
        .dyn_ref::<Uint8Array>()
        .ok_or_else(|| message!("{field} must be a flat array of numbers.", field = name))?;
    if list.length() as usize > limits::CELLS {
        return Err(limits::too_many_cells());
    }
    Ok(list.to_vec())
}

/// Takes the file of "digits" or "digitsAll", which is needed before an experiment can use that generator.
#[wasm_bindgen(js_name = loadDigits)]
pub fn load_digits(
    #[wasm_bindgen(unchecked_param_type = "Generator")] name: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: &JsValue,
) -> Result<()> {
    let name: Generator = checked_from_js("name", name)?;
    let refusal = || {
        message!(
            "{field} cannot be “{given}”. Choose one of: {names}.",
            field = "name",
            given = name,
            names = "digits, digitsAll"
        )
    };
    name.digits().ok_or_else(refusal)?.load(&bytes("file", file)?)
}
