//! A small, fast multilayer perceptron for teaching, with every number of backpropagation in reach.
//!
//! ```
//! use backprop_playground::{Playground, preset};
//!
//! let mut playground = Playground::new(preset("first-network")?)?;
//! let metrics = playground.train_step(1000)?;
//! assert!(metrics.train_loss < 0.01);
//! assert_eq!(playground.classify(&[-7.0, -3.0])?, [1]);
//! # Ok::<(), backprop_playground::Message>(())
//! ```
//!
//! To learn backpropagation from the source, read [`net::backprop`]. Each module uses only those after it in this
//! list: `web`; `lesson`; `draw` and `format`; `session`; `inspect`; `playground`; `settings`; `train`; `net` and `data`.

#![deny(unsafe_code)]

pub mod data;
pub mod draw;
pub mod format;
pub mod inspect;
mod job;
mod json;
pub mod lesson;
pub mod limits;
mod message;
pub mod net;
pub mod playground;
mod random;
pub mod session;
pub mod settings;
mod statistics;
pub mod train;
#[cfg(target_arch = "wasm32")]
mod web;

pub use data::table::read_table;
pub use job::Job;
pub use message::{Message, Result};
pub use playground::Playground;
pub use settings::{Experiment, preset};
