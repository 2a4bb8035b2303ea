//! Listed pictures, as an experiment holds them. Their pixels stay bytes.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::message::{Result, message};

/// As text it is `[label, "pixels in base64"]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    /// From 0 for the background to 255 for ink, row by row from the top.
    pub pixels: Arc<[u8]>,
    /// The class index, or the amount.
    pub label: f64,
}

pub type Pictures = Arc<[Labelled]>;

impl Serialize for Labelled {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        (self.label, BASE64.encode(&self.pixels)).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Labelled {
    fn deserialize<D: Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
        let (label, text) = <(f64, String)>::deserialize(source)?;
        Ok(Self { label, pixels: BASE64.decode(text).map_err(D::Error::custom)?.into() })
    }
}

/// Rounds numbers to bytes. A gap is background.
pub fn pixels_from<T: Copy + Into<f64>>(field: &str, levels: &[T]) -> Result<Arc<[u8]>> {
    let levels = || levels.iter().map(|&level| level.into());
    if let Some(value) = levels().find(|level: &f64| *level < 0.0 || *level > 255.0) {
        return Err(message!(
            "{field} has the pixel {value}. Pixels run from 0 to 255.",
            field = field,
            value = value
        ));
    }
    if levels().all(|level| level.is_nan() || level <= 1.0)
        && levels().any(|level| level > 0.0 && level < 1.0)
    {
        return Err(message!("{field} has pixels from 0 to 1. Multiply them by 255.", field = field));
    }
    Ok(levels().map(|level| (level + 0.5) as u8).collect())
}
