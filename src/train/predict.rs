//! The forward pass for rows in the user's units.

use crate::data::Encoder;
use crate::net::backprop::forward;
use crate::net::{Dropout, Network, Pass};

impl Pass {
    /// Takes up to a chunk of rows as its inputs.
    pub fn load_rows(&mut self, encoder: &Encoder, rows: &[f64]) {
        let inputs = self.prepare(rows.len() / encoder.width());
        let blocks = inputs.blocks();
        for input in 0..inputs.rows() {
            encoder.encode_input(input, rows, &mut inputs.lanes_mut()[input * blocks..]);
        }
    }
}

/// Runs up to a chunk of rows through the network, and leaves the results in the pass.
pub fn forward_at(network: &Network, encoder: &Encoder, rows: &[f64], pass: &mut Pass) {
    pass.load_rows(encoder, rows);
    forward(network, pass, &mut Dropout::off());
}
