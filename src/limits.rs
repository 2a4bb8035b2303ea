//! The stated limits. Input past one of them is refused.

use crate::message::{Message, message};

pub const POINTS: usize = 100_000;
pub const INPUTS: usize = 1024;
/// Rows times columns.
pub const CELLS: usize = 64_000_000;
/// The most classes, and the most targets.
pub const CLASSES: usize = 32;
pub const HIDDEN_LAYERS: usize = 16;
pub const UNITS: usize = 256;
/// The size of a saved file or a table.
pub const FILE_MEGABYTES: usize = 128;
pub const FILE_BYTES: usize = FILE_MEGABYTES << 20;
/// The size of what a link unpacks to.
pub const LINK_MEGABYTES: usize = 32;
/// The largest input or target: its fourth power must still fit an `f64`.
pub const MAGNITUDE: f64 = 1e60;
/// Characters in a class or column name.
pub const NAME_LENGTH: usize = 200;

pub(crate) fn file_too_large() -> Message {
    message!("The file is larger than the limit of {limit} MB.", limit = FILE_MEGABYTES)
}

pub(crate) fn too_many_points() -> Message {
    message!("There are more points than the limit of {limit}.", limit = POINTS)
}

pub(crate) fn too_many_inputs() -> Message {
    message!("The points have more inputs than the limit of {limit}.", limit = INPUTS)
}

pub(crate) fn too_many_cells() -> Message {
    message!("The points hold more numbers than the limit of {limit}.", limit = CELLS)
}
