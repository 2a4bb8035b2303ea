//! JSON in and out, with errors that name the field.

mod reader;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wide::u8x16;

use crate::limits;
use crate::message::{Result, message};

/// Twice what the most points and the largest network need together.
const MOST_VALUES: usize = 2_000_000;

/// `whole` is what to call the text if the fault lies in no field of it.
pub fn read<T: DeserializeOwned>(whole: &str, text: &str) -> Result<T> {
    convert(whole, &parse(whole, text)?)
}

pub fn parse(whole: &str, text: &str) -> Result<Value> {
    check_size(text)?;
    serde_json::from_str(text)
        .map_err(|error| message!("{field} is not valid: {detail}.", field = whole, detail = error))
}

/// A parsed value takes many times the memory of its text, so the values are counted first.
pub fn check_size(text: &str) -> Result<()> {
    if text.len() > limits::BYTES {
        Err(limits::file_too_large())
    } else if rough_value_count(text) > MOST_VALUES {
        Err(limits::too_many_points())
    } else {
        Ok(())
    }
}

/// Commas and opening brackets, sixteen bytes at a time.
fn rough_value_count(text: &str) -> usize {
    let mut count = 0;
    for &bytes in text.as_bytes().as_chunks().0 {
        let is = |mark: u8| u8x16::new(bytes).simd_eq(u8x16::splat(mark));
        count += (is(b',') | is(b'[') | is(b'{')).to_bitmask().count_ones() as usize;
    }
    count
}

pub fn convert<T: DeserializeOwned>(whole: &str, value: &Value) -> Result<T> {
    T::deserialize(reader::Reader(value)).map_err(|fault| fault.explain(whole))
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("every key is text")
}
