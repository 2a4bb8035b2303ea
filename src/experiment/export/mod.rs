//! Results in forms that other tools read.

mod python;
mod tables;

pub use python::{numpy_script, pytorch_script};
pub use tables::{history_csv, points_csv};
