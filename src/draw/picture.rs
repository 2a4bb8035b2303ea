//! Pixels, laid out as a canvas's `ImageData` wants them.

use super::Color;

#[derive(Clone, Default)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and opacity, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width * height] }
    }

    #[inline]
    pub fn set(&mut self, x: usize, y: usize, [red, green, blue]: Color) {
        self.pixels[y * self.width + x] = [red, green, blue, 255];
    }

    /// A square of this side, in which each pixel is repeated.
    pub fn enlarged(&self, side: usize) -> Self {
        let columns: Vec<usize> = (0..side).map(|x| x * self.width / side).collect();
        let mut pixels = Vec::with_capacity(side * side);
        for y in 0..side {
            let row = &self.pixels[y * self.height / side * self.width..];
            pixels.extend(columns.iter().map(|&x| row[x]));
        }
        Self { width: side, height: side, pixels }
    }

    /// Lays a smaller picture over this one, centred on a pixel.
    pub fn stamp(&mut self, stamp: &Picture, x: i32, y: i32) {
        let (left, top) = (x - stamp.width as i32 / 2, y - stamp.height as i32 / 2);
        let first = left.max(0);
        let last = (left + stamp.width as i32).min(self.width as i32);
        if first >= last {
            return;
        }
        for row in top.max(0)..(top + stamp.height as i32).min(self.height as i32) {
            let under = &mut self.pixels[row as usize * self.width..][first as usize..last as usize];
            let over = &stamp.pixels[(row - top) as usize * stamp.width + (first - left) as usize..];
            for (under, &over) in under.iter_mut().zip(over) {
                match (over[3], under[3]) {
                    (0, _) => {}
                    (255, _) | (_, 0) => *under = over,
                    _ => *under = blend(over, *under),
                }
            }
        }
    }
}

pub(super) fn blend(over: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let front = f32::from(over[3]);
    let opacity = front + f32::from(under[3]) * (1.0 - front / 255.0);
    let share = (256.0 * front / opacity.max(1.0)) as u32;
    let mix = |channel: usize| {
        ((u32::from(over[channel]) * share + u32::from(under[channel]) * (256 - share)) >> 8) as u8
    };
    [mix(0), mix(1), mix(2), opacity as u8]
}
