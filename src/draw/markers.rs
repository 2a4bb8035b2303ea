//! The points. Each kind of marker is rendered once and then stamped, which stays quick for 100,000 points.

use super::picture::blend;
use super::{Color, Picture, Theme, Viewport};
use crate::data::Point;

/// What a point's third number means.
#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    Class,
    /// A value in this range, from orange to blue.
    Value(f64, f64),
    Plain,
}

#[derive(Clone, Copy, Default)]
pub struct Marker {
    /// Test points are hollow.
    pub test: bool,
    /// Misclassified points are ringed.
    pub wrong: bool,
}

/// The 32 classes, or this many shades of a value.
const LOOKS: usize = 33;

pub struct Stamps {
    theme: Theme,
    paint: Paint,
    radius: f32,
    outline: f32,
    made: Vec<Option<Picture>>,
}

impl Stamps {
    /// `radius` is in pixels.
    pub fn new(theme: Theme, paint: Paint, radius: f32) -> Self {
        let radius = radius.clamp(0.5, 64.0);
        Self {
            theme,
            paint,
            radius,
            outline: if radius < 2.0 { 0.0 } else { 0.2 * radius },
            made: vec![None; 4 * LOOKS],
        }
    }

    pub fn without_outlines(self) -> Self {
        Self { outline: 0.0, ..self }
    }

    /// Markers shrink as a plane of this many pixels across fills up.
    pub fn radius_for(points: usize, pixels: usize) -> f32 {
        let crowding = (points.max(8) as f32).powf(if points > 2000 { -0.27 } else { -0.24 });
        pixels as f32 * 0.034 * crowding.min(0.45)
    }

    pub fn draw(&mut self, picture: &mut Picture, viewport: Viewport, point: Point, marker: Marker) {
        let [across, down] = viewport.share_of(point[0], point[1]);
        if (-0.1..1.1).contains(&across) && (-0.1..1.1).contains(&down) {
            let (x, y) = (across * picture.width as f64, down * picture.height as f64);
            picture.stamp(self.stamp(point[2], marker), x.floor() as i32, y.floor() as i32);
        }
    }

    pub fn stamp(&mut self, label: f64, marker: Marker) -> &Picture {
        let look = match self.paint {
            Paint::Class => label as usize,
            Paint::Value(low, high) if low < high => {
                ((label - low) / (high - low) * (LOOKS - 1) as f64 + 0.5) as usize
            }
            _ => LOOKS / 2,
        };
        let look = look.min(LOOKS - 1);
        let Self { theme, paint, radius, outline, made } = self;
        made[4 * look + 2 * usize::from(marker.test) + usize::from(marker.wrong)].get_or_insert_with(|| {
            let (shape, color, edge) = match paint {
                Paint::Class => (look, theme.class(look), theme.paper()),
                Paint::Value(..) => (0, theme.signed(look as f32 / (LOOKS / 2) as f32 - 1.0), theme.muted()),
                Paint::Plain => (0, theme.class(1), theme.paper()),
            };
            render(shape, [edge, color, theme.paper(), theme.ink()], *radius, *outline, marker)
        })
    }
}

fn render(
    shape: usize,
    [edge, color, paper, ink]: [Color; 4],
    radius: f32,
    outline: f32,
    marker: Marker,
) -> Picture {
    let ring = 1.7 * radius;
    let half = (if marker.wrong { ring + 0.2 * radius } else { 1.45 * radius + outline }).ceil() as usize;
    let mut picture = Picture::blank(2 * half + 1, 2 * half + 1);
    for (index, pixel) in picture.pixels.iter_mut().enumerate() {
        let x = (index % (2 * half + 1)) as f32 - half as f32;
        let y = (index / (2 * half + 1)) as f32 - half as f32;
        let outside = radius * distance(shape, x / radius, y / radius);
        let layers = [
            (edge, outside - outline, outline > 0.0),
            (color, outside, true),
            (paper, outside + (0.42 * radius).max(1.0), marker.test),
            (ink, (x.hypot(y) - ring).abs() - 0.14 * radius, marker.wrong),
        ];
        for ([red, green, blue], outside, _) in layers.into_iter().filter(|layer| layer.2) {
            *pixel = blend([red, green, blue, ((0.5 - outside) * 255.0) as u8], *pixel);
        }
    }
    picture
}

/// Roughly how far a point lies outside a shape that has the area of the unit circle.
fn distance(shape: usize, x: f32, y: f32) -> f32 {
    let cross = |x: f32, y: f32| (x.abs().max(y.abs()) - 1.15).max(x.abs().min(y.abs()) - 0.48);
    let triangle = |x: f32, y: f32| (0.866 * x.abs() - 0.5 * y).max(y) - 0.72;
    let turned_x = 0.707 * (x + y);
    let turned_y = 0.707 * (x - y);
    match shape % 8 {
        0 => x.hypot(y) - 1.0,
        1 => x.abs().max(y.abs()) - 0.88,
        2 => triangle(x, y),
        3 => turned_x.abs().max(turned_y.abs()) - 0.88,
        4 => triangle(x, -y),
        5 => cross(x, y),
        6 => cross(turned_x, turned_y),
        _ => triangle(y, x),
    }
}
