//! The forward pass for rows in the user's units.

use crate::data::{Encoder, Scale};
use crate::net::backprop::forward;
use crate::net::{Dropout, Network, PER_LEVEL, Pass};

impl Pass {
    /// Takes up to a chunk of pictures as its inputs.
    pub fn load_pixels(&mut self, pixels: &[u8]) {
        let width = self.a[0].rows();
        let inputs = self.prepare(pixels.len() / width);
        for (place, picture) in pixels.chunks_exact(width).enumerate() {
            inputs.set_picture_from_bytes(place, picture, PER_LEVEL);
        }
    }

    /// Takes up to a chunk of rows as its inputs.
    pub fn load_rows(&mut self, encoder: &Encoder, rows: &[f64]) {
        let inputs = self.prepare(rows.len() / encoder.width());
        if inputs.is_by_columns() {
            // A gap is a dark pixel.
            let scaled = |&level: &f64| {
                if level.is_nan() {
                    0.0
                } else {
                    (level as f32 * PER_LEVEL).clamp(-Scale::LARGEST, Scale::LARGEST)
                }
            };
            for (place, row) in rows.chunks_exact(encoder.width()).enumerate() {
                inputs.set_picture(place, row.iter().map(scaled));
            }
            return;
        }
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
