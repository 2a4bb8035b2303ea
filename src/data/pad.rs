//! From strokes on a pad to a picture like MNIST's: fitted into 20 of 28 pixels, and centred by its mass.

use crate::statistics::range;

/// Across and down.
type Spot = [f64; 2];

/// As shares of the picture's side: the box that a digit is fitted into, and the width of its pen.
const BOX: f64 = 20.0 / 28.0;
const PEN: f64 = 2.5 / 28.0;

/// `strokes` are in shares of the pad's side. Unless it is `tidied`, the drawing stays where and as large as it is.
pub fn picture_of(strokes: &[Vec<Spot>], size: [usize; 2], is_tidied: bool) -> Vec<u8> {
    let mut strokes: Vec<Vec<Spot>> = strokes.iter().map(|stroke| smoothed(stroke)).collect();
    if !is_tidied {
        return inked(&strokes, size, PEN * 0.6);
    }
    let extent =
        [0, 1].map(|axis| range(strokes.iter().flatten().map(|spot| spot[axis])).unwrap_or_default());
    // A dot stays a dot.
    let longest = extent.iter().fold(0.03, |longest: f64, (low, high)| longest.max(high - low));
    let middle = extent.map(|(low, high)| (low + high) / 2.0);
    for spot in strokes.iter_mut().flatten() {
        *spot = [0, 1].map(|axis| 0.5 + (spot[axis] - middle[axis]) * (BOX - PEN) / longest);
    }
    let mass = centre_of_mass(&inked(&strokes, size, PEN), size);
    for spot in strokes.iter_mut().flatten() {
        // MNIST's centre is the middle of pixel 14, and so half a pixel past the picture's.
        *spot = [0, 1].map(|axis| spot[axis] + 0.5 + 0.5 / size[axis] as f64 - mass[axis]);
    }
    inked(&strokes, size, PEN)
}

/// Chaikin's corner cutting, since a quick hand leaves few points.
fn smoothed(stroke: &[Spot]) -> Vec<Spot> {
    let between = |from: Spot, to: Spot| {
        let share = (0.03 / (to[0] - from[0]).hypot(to[1] - from[1])).min(0.25);
        [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
    };
    let cuts = stroke.windows(2).flat_map(|pair| [between(pair[0], pair[1]), between(pair[1], pair[0])]);
    stroke.first().copied().into_iter().chain(cuts).chain(stroke.last().copied()).collect()
}

/// A pixel's level fades over the one pixel in which the pen's edge lies.
fn inked(strokes: &[Vec<Spot>], [width, height]: [usize; 2], pen: f64) -> Vec<u8> {
    let mut pixels = vec![0; width * height];
    let reach = pen * width.min(height) as f64 / 2.0 + 0.5;
    for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        let [from, to] = [pair[0], pair[1]].map(|[x, y]| [x * width as f64, y * height as f64]);
        let near = |axis: usize, end: usize| {
            (from[axis].min(to[axis]) - reach) as usize
                ..((from[axis].max(to[axis]) + reach).ceil() as usize).min(end)
        };
        for (x, y) in near(1, height).flat_map(|y| near(0, width).map(move |x| (x, y))) {
            let cover = reach - distance([x as f64 + 0.5, y as f64 + 0.5], from, to);
            pixels[y * width + x] = pixels[y * width + x].max((255.0 * cover) as u8);
        }
    }
    pixels
}

fn distance([x, y]: Spot, [from_x, from_y]: Spot, [to_x, to_y]: Spot) -> f64 {
    let (across, down) = (to_x - from_x, to_y - from_y);
    let along = ((x - from_x) * across + (y - from_y) * down) / (across * across + down * down).max(1e-12);
    (from_x + along.clamp(0.0, 1.0) * across - x).hypot(from_y + along.clamp(0.0, 1.0) * down - y)
}

/// In shares of the picture's sides.
fn centre_of_mass(pixels: &[u8], size: [usize; 2]) -> Spot {
    let total = pixels.iter().map(|&level| f64::from(level)).sum::<f64>().max(1.0);
    [0, 1].map(|axis| {
        let moment =
            |(at, &level): (usize, &u8)| f64::from(level) * ([at % size[0], at / size[0]][axis] as f64 + 0.5);
        pixels.iter().enumerate().map(moment).sum::<f64>() / total / size[axis] as f64
    })
}
