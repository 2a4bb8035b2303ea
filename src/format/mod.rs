//! Work in forms that outlast the page: files, links, scripts and tables.

mod link;
mod python;
mod saved;
mod tables;
mod tensorflow_link;

pub use python::{numpy_script, pytorch_script};
pub use saved::{Run, Saved};
pub use tables::{history_csv, points_csv};
