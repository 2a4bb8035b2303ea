//! The forward pass for positions in the user's units.

use crate::data::Encoder;
use crate::net::{Network, Tape};

/// Runs up to [`crate::net::CHUNK`] positions through the network, and leaves the results on the tape.
#[inline(never)]
pub fn forward_at(network: &Network, encoder: &Encoder, positions: &[[f64; 2]], tape: &mut Tape) {
    let inputs = tape.prepare(positions.len());
    let blocks = inputs.blocks();
    for input in 0..inputs.units() {
        encoder.encode(input, positions, &mut inputs.cells_mut()[input * blocks..]);
    }
    network.forward(tape, None);
}
