//! The multilayer perceptron. Read [`backprop`] first.

mod activation;
pub mod backprop;
mod dropout;
pub(crate) mod fast;
mod init;
mod loss;
mod network;
mod parameters;
mod pass;
mod perceptron;
mod readout;
mod samples;

pub use activation::Activation;
pub use backprop::{backward, forward};
pub use dropout::Dropout;
pub use fast::Matrix;
pub use init::{Init, InitKind};
pub use loss::Loss;
pub use network::{Layer, Network};
pub use parameters::{Parameters, WeightId};
pub use pass::{CHUNK, Pass};
pub use perceptron::perceptron_rule;
pub use readout::{Readout, UNDECIDED};
pub use samples::{Inputs, PER_LEVEL, Samples};
