//! The forward pass for rows in the user's units.

use crate::data::Encoder;
use crate::net::backprop::forward;
use crate::net::{Dropout, Network, Pass};

/// Runs up to a chunk of rows through the network, and leaves the results in the pass.
pub fn forward_at(network: &Network, encoder: &Encoder, rows: &[f64], pass: &mut Pass) {
    let inputs = pass.prepare(rows.len() / encoder.width());
    let blocks = inputs.blocks();
    for input in 0..inputs.rows() {
        encoder.encode_input(input, rows, &mut inputs.lanes_mut()[input * blocks..]);
    }
    forward(network, pass, &mut Dropout::off());
}
