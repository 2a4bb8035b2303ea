//! The forward pass for positions in the user's units.

use crate::data::Encoder;
use crate::net::{Dropout, Network, Pass, forward};

/// Runs up to [`crate::net::CHUNK`] positions through the network, and leaves the results in the pass.
#[inline(never)]
pub fn forward_at(network: &Network, encoder: &Encoder, positions: &[[f64; 2]], pass: &mut Pass) {
    let inputs = pass.prepare(positions.len());
    let blocks = inputs.blocks();
    for input in 0..inputs.rows() {
        encoder.encode(input, positions, &mut inputs.lanes_mut()[input * blocks..]);
    }
    forward(network, pass, &mut Dropout::off());
}
