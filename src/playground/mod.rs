//! An experiment that is running: the object that programs use.

mod checkpoint;
mod components;
mod editing;
mod encoding;
mod predicting;
mod projection;
mod running;

pub(crate) use checkpoint::damaged_run;
pub use checkpoint::{Checkpoint, Floats};
pub use components::Components;
pub use predicting::{Cases, Probe};
pub use projection::Projection;
pub use running::Playground;
