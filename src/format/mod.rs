//! Work in forms that outlast the page: files, links, scripts and tables.

mod extras;
mod frozen;
mod link;
mod packing;
mod parts;
mod python;
mod saved;
mod session;
mod tables;
mod tensorflow_link;
mod version_1;

pub use saved::Saved;

pub(crate) use packing::{damaged_link, pack, unpack};
pub(crate) use parts::key_of;
pub(crate) use saved::version_of;
pub(crate) use tables::{as_text, table};
pub use tables::{history_csv, points_csv, predictions_csv};
pub use tensorflow_link::remark_on_link;
