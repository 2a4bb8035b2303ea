//! Pictures of pictures: one sample, its gradient, and the weights of the units that read it.

use std::iter::zip;

use ndarray::ArrayView1;

use super::palette::{Color, Theme};
use super::picture::Picture;
use crate::net::Network;

fn painted([width, height]: [usize; 2], colors: impl Iterator<Item = Color>) -> Picture {
    let mut picture = Picture::blank(width, height);
    zip(&mut picture.pixels, colors).for_each(|(pixel, [red, green, blue])| *pixel = [red, green, blue, 255]);
    picture
}

pub fn in_ink(pixels: &[u8], size: [usize; 2], theme: Theme) -> Picture {
    painted(size, pixels.iter().map(|&level| theme.tint(theme.ink(), f32::from(level) / 255.0)))
}

/// One number for each pixel, on the scale of the largest.
pub fn in_signs(numbers: ArrayView1<f32>, size: [usize; 2], theme: Theme) -> Picture {
    let scale = 1.3 / numbers.fold(f32::MIN_POSITIVE, |largest, number| largest.max(number.abs()));
    painted(size, numbers.iter().map(|number| theme.signed(number * scale)))
}

/// The weights of the first `count` units of the first layer, in rows of `columns`.
pub fn unit_atlas(
    network: &Network,
    size: [usize; 2],
    count: usize,
    columns: usize,
    theme: Theme,
) -> Picture {
    let (weights, [width, height]) = (network.parameters.weights[0].view(), size);
    let count = count.min(weights.nrows());
    let columns = columns.clamp(1, count.max(1));
    let mut atlas = Picture::blank(columns * width, count.div_ceil(columns) * height);
    for (unit, weights) in weights.rows().into_iter().take(count).enumerate() {
        let corner = unit / columns * height * atlas.width + unit % columns * width;
        for (y, row) in in_signs(weights, size, theme).pixels.chunks_exact(width).enumerate() {
            atlas.pixels[corner + y * atlas.width..][..width].copy_from_slice(row);
        }
    }
    atlas
}
