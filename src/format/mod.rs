//! Work in forms that outlast the page: files, links, scripts and tables.

mod extras;
mod frozen;
mod link;
mod parts;
mod python;
mod saved;
mod session;
mod tables;
mod tensorflow_link;
mod version_1;

pub use saved::Saved;
pub use tables::{history_csv, points_csv, predictions_csv};
