//! Settings that may be left out.

use serde::{Deserialize, Deserializer};

/// Reads an optional setting that is present. Serde alone would take `null` for "left out",
/// and JSON writes NaN as `null`, so a broken number would silently become the default.
pub fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
