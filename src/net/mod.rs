//! The multilayer perceptron. Start with [`Network::forward`] and [`Network::backward`].

mod activation;
mod dropout;
mod init;
#[allow(unsafe_code)]
mod kernels;
pub(crate) mod lanes;
mod loss;
mod network;
mod readout;
mod tape;
mod weights;

pub use activation::Activation;
pub use dropout::Dropout;
pub use init::{Init, InitKind};
pub use loss::Loss;
pub use network::{Layer, Network};
pub use readout::{Readout, UNDECIDED};
pub use tape::{CHUNK, Samples, Sheet, Stage, Tape};
pub use weights::{WeightId, Weights};
