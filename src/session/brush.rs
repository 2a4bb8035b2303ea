//! Where a tool touches the plane.

use serde::Deserialize;
use tsify::Tsify;

use crate::data::Point;
use crate::playground::Playground;

/// An ellipse on the plane, in the user's units: a circle on the screen.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Brush {
    pub x: f64,
    pub y: f64,
    pub radius_x: f64,
    pub radius_y: f64,
}

impl Brush {
    /// The nearest visible point inside the brush.
    pub fn row_under(self, playground: &Playground) -> Option<usize> {
        let projection = playground.projection();
        let visible = (0..playground.visible_rows()).map(|row| playground.point(&projection, row));
        let inside =
            visible.map(|point| self.distance(&point)).enumerate().filter(|&(_, distance)| distance <= 1.0);
        inside.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(row, _)| row)
    }

    pub(super) fn covers(self, point: &Point) -> bool {
        self.distance(point) <= 1.0
    }

    /// Under 1 inside the brush.
    fn distance(self, point: &Point) -> f64 {
        ((point[0] - self.x) / self.radius_x).powi(2) + ((point[1] - self.y) / self.radius_y).powi(2)
    }

    /// A position some radii from the centre, without digits that are finer than a pixel.
    pub(super) fn position(self, across: f64, up: f64) -> [f64; 2] {
        let rounded = |value: f64, radius: f64| {
            let decimals = (1.5 - radius.log10()).ceil().clamp(0.0, 80.0) as usize;
            format!("{value:.decimals$}").parse().map_or(value, |value: f64| value + 0.0)
        };
        [
            rounded(self.x + across * self.radius_x, self.radius_x),
            rounded(self.y + up * self.radius_y, self.radius_y),
        ]
    }
}
