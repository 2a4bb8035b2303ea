//! The stated limits. Input past one of them is refused.

use crate::message::{Message, message};

pub const POINTS: usize = 100_000;
pub const CLASSES: usize = 32;
pub const HIDDEN_LAYERS: usize = 8;
pub const UNITS: usize = 256;
/// The size of a file, a table or an unpacked link.
pub const MEGABYTES: usize = 32;
pub const BYTES: usize = MEGABYTES << 20;
/// The largest coordinate or target: its fourth power must still fit an `f64`.
pub const MAGNITUDE: f64 = 1e60;
/// Characters in a class or column name.
pub const NAME_LENGTH: usize = 200;

pub(crate) fn file_too_large() -> Message {
    message!("The file is larger than the limit of {limit} MB.", limit = MEGABYTES)
}

pub(crate) fn too_many_rows() -> Message {
    message!("There are more points than the limit of {limit}.", limit = POINTS)
}

pub(crate) fn too_many_points() -> Message {
    message!("data.points has more than the limit of {limit} points.", limit = POINTS)
}
