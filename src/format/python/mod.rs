//! The trained network as Python. The fixed text is in the `.py.in` files beside this one.

mod common;
mod data;
mod notebook;
mod numpy;
mod pytorch;
mod spelling;
mod syntax;

use crate::playground::Playground;

impl Playground {
    /// A script that needs only numpy, and predicts, scores and trains on with backpropagation written out.
    pub fn to_numpy(&self) -> String {
        numpy::script(self)
    }

    /// The numpy script as a Jupyter notebook.
    pub fn to_notebook(&self) -> String {
        notebook::of(&self.to_numpy())
    }

    /// A script that rebuilds the network in PyTorch, scores it, and trains on with the same settings.
    pub fn to_pytorch(&self) -> String {
        pytorch::script(self)
    }
}
