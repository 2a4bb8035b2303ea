//! A line chart on any plotters back end.
//!
//! plotters hangs or panics on a range that is empty or not finite, draws NaN as if it were zero, and
//! measures text through the DOM. So it gets only finite ranges and points, and ticks that are made here.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::Color as _;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Serialize;
use tsify::Tsify;

use super::axis::label;
use super::{Color, Theme, Tick, ticks};
use crate::statistics::range;

type Spot = (f64, f64);

#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Solid,
    Dashed,
    Dotted,
}

pub(super) struct Line {
    pub spots: Vec<Spot>,
    pub color: Color,
    pub width: f64,
    pub stroke: Stroke,
    /// Whether the axes grow to show all of it.
    pub sets_range: bool,
}

#[derive(Default)]
pub struct Chart {
    pub(super) x_range: Spot,
    pub(super) log: bool,
    /// Where the y axis ends at the bottom, if not at zero or, on a log axis, at the lowest value.
    pub(super) floor: Option<f64>,
    pub(super) x_title: String,
    pub(super) y_title: String,
    pub(super) lines: Vec<Line>,
    /// The outline of each shaded band.
    pub(super) bands: Vec<(Vec<Spot>, Color)>,
    pub(super) level: Option<(f64, String)>,
    pub(super) uprights: Vec<(f64, String)>,
    /// Each with its label, and whether that goes to the left.
    pub(super) dots: Vec<(Spot, Color, String, bool)>,
}

/// Where the chart's x range lies on the picture, as shares of its width.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct PlotArea {
    pub left: f64,
    pub right: f64,
    pub low: f64,
    pub high: f64,
}

/// Errors below this look like zero on a log axis.
const LOG_FLOOR: f64 = 1e-70;

impl Chart {
    fn height_of(&self, value: f64) -> f64 {
        if self.log { value.max(LOG_FLOOR).log10() } else { value }
    }

    /// Finite, and never empty, whatever the data.
    pub fn ranges(&self) -> [Spot; 2] {
        let values =
            self.lines.iter().filter(|line| line.sets_range).flat_map(|line| &line.spots).map(|spot| spot.1);
        let shown =
            values.chain(self.level.as_ref().map(|level| level.0)).filter(|&value| !self.log || value > 0.0);
        let y = match range(shown) {
            Some((low, high)) if self.log => (
                self.height_of(low.max(self.floor.unwrap_or(0.0).min(high))).floor(),
                self.height_of(high).ceil(),
            ),
            Some((_, high)) => {
                let floor = self.floor.unwrap_or(0.0);
                (floor, floor + (high.min(1e300) - floor) * 1.05)
            }
            None if self.log => (-2.0, 0.0),
            None => (0.0, 1.0),
        };
        [self.x_range, y].map(|(low, high)| match high - low {
            width if !width.is_finite() => (0.0, 1.0),
            width if width > 1e-300 => (low, high),
            _ => (low, low + low.abs().max(1.0) * if self.log { 0.5 } else { 1.0 }),
        })
    }

    fn y_ticks(&self, (low, high): Spot, most: usize) -> Vec<Tick> {
        let mut found = ticks(low, high, most);
        if self.log {
            found.retain(|tick| tick.value.fract() == 0.0);
            found
                .iter_mut()
                .for_each(|tick| tick.label = label(10_f64.powf(tick.value), 10_f64.powf(tick.value)));
        }
        found
    }

    /// `scale` is the number of pixels to one CSS pixel.
    pub fn draw<B: DrawingBackend>(
        &self,
        backend: B,
        theme: Theme,
        scale: f64,
    ) -> Result<PlotArea, DrawingAreaErrorKind<B::ErrorType>> {
        let root = backend.into_drawing_area();
        root.fill(&rgb(theme.paper()))?;
        let pixels = |css: f64| (css * scale).round() as i32;
        let (width, height) = (root.dim_in_pixel().0 as i32, root.dim_in_pixel().1 as i32);
        let [x_range, y_range] = self.ranges();
        // A glimpse on a phone gives the room of its titles to the lines.
        let has_titles = height >= pixels(92.0);
        let top = pixels(if has_titles { 22.0 } else { 6.0 });
        let bottom = (height - pixels(if has_titles { 34.0 } else { 19.0 })).max(pixels(24.0));
        let y_ticks = self.y_ticks(y_range, ((bottom - top) / pixels(17.0).max(1)).clamp(3, 9) as usize);
        let longest = y_ticks.iter().map(|tick| tick.label.chars().count()).max().unwrap_or(0).max(4);
        let left = pixels(12.0 + 6.6 * longest as f64);
        let right = (width - pixels(18.0)).max(left + 1);

        let coordinates = Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(
            x_range.0..x_range.1,
            y_range.0..y_range.1,
            (left..right, bottom..top),
        );
        let area = root.apply_coord_spec(coordinates);
        let at = |x: f64, height: f64| {
            area.map_coordinate(&(x.clamp(x_range.0, x_range.1), height.clamp(y_range.0, y_range.1)))
        };
        let place = |&(x, y): &Spot| at(x, self.height_of(y));
        let pen = Pen { root: &root, scale };

        for Tick { value, label, .. } in &y_ticks {
            let y = at(x_range.0, *value).1;
            pen.line(vec![(left, y), (right, y)], theme.rule(), 1.0, Stroke::Solid)?;
            pen.text(label, (left - pixels(6.0), y), theme.muted(), HPos::Right, VPos::Center)?;
        }
        for Tick { value, label, .. } in
            ticks(x_range.0, x_range.1, ((right - left) / pixels(52.0).max(1)).clamp(3, 11) as usize)
        {
            let x = at(value, y_range.0).0;
            pen.line(vec![(x, bottom), (x, bottom + pixels(4.0))], theme.muted(), 1.0, Stroke::Solid)?;
            pen.text(&label, (x, bottom + pixels(7.0)), theme.muted(), HPos::Center, VPos::Top)?;
        }
        pen.line(vec![(left, bottom), (right, bottom)], theme.muted(), 1.0, Stroke::Solid)?;
        if has_titles {
            pen.text(
                &self.x_title,
                ((left + right) / 2, height - 1),
                theme.muted(),
                HPos::Center,
                VPos::Bottom,
            )?;
            pen.text(&self.y_title, (pixels(4.0), pixels(2.0)), theme.muted(), HPos::Left, VPos::Top)?;
        }

        for (outline, color) in &self.bands {
            root.draw(&Polygon::new(outline.iter().map(place).collect::<Vec<_>>(), rgb(*color).mix(0.16)))?;
        }
        let beside = |leftwards: bool| {
            if leftwards { (HPos::Right, -pixels(5.0)) } else { (HPos::Left, pixels(5.0)) }
        };
        // Each name takes the first row that has room for it, as far as its width can be guessed.
        let mut rows: Vec<Vec<(i32, i32)>> =
            vec![Vec::new(); ((bottom - top) / pixels(13.0).max(1)).max(1) as usize];
        for (x, text) in self.uprights.iter().rev() {
            let x = at(*x, y_range.0).0;
            pen.line(vec![(x, top), (x, bottom)], theme.muted(), 1.0, Stroke::Dashed)?;
            let (is_leftwards, width) =
                (2 * x > left + right, pixels(8.0 + 6.2 * text.chars().count() as f64));
            let span = if is_leftwards { (x - width, x) } else { (x, x + width) };
            let has_room =
                |row: &Vec<(i32, i32)>| row.iter().all(|taken| taken.1 < span.0 || span.1 < taken.0);
            if let Some(row) = rows.iter().position(has_room) {
                rows[row].push(span);
                let (side, gap) = beside(is_leftwards);
                pen.text(text, (x + gap, top + pixels(13.0) * row as i32), theme.muted(), side, VPos::Top)?;
            }
        }
        if let Some((value, text)) = &self.level {
            let y = place(&(x_range.0, *value)).1;
            pen.line(vec![(left, y), (right, y)], theme.muted(), 1.0, Stroke::Dashed)?;
            pen.text(text, (right, y - pixels(2.0)), theme.muted(), HPos::Right, VPos::Bottom)?;
        }
        for line in &self.lines {
            let finite = line.spots.iter().filter(|(x, y)| x.is_finite() && y.is_finite());
            pen.line(thinned(finite.map(place), pixels(2.0).max(1)), line.color, line.width, line.stroke)?;
        }
        for (spot, color, text, leftwards) in
            self.dots.iter().filter(|((x, y), ..)| x.is_finite() && y.is_finite())
        {
            let (x, y) = place(spot);
            root.draw(&Circle::new((x, y), pixels(4.0), rgb(*color).filled()))?;
            if has_titles {
                let (side, gap) = beside(*leftwards && x - left > pixels(90.0) || right - x < pixels(90.0));
                pen.text(text, (x + gap, y - pixels(5.0)), *color, side, VPos::Bottom)?;
            }
        }
        root.present()?;
        Ok(PlotArea {
            left: f64::from(left) / f64::from(width),
            right: f64::from(right) / f64::from(width),
            low: x_range.0,
            high: x_range.1,
        })
    }
}

/// Keeps the highest and the lowest point of each strip of pixels, in their order, so that spikes survive.
fn thinned(points: impl Iterator<Item = (i32, i32)>, strip: i32) -> Vec<(i32, i32)> {
    let points: Vec<(i32, i32)> = points.collect();
    let mut kept = Vec::new();
    for run in points.chunk_by(|a, b| a.0 / strip == b.0 / strip) {
        let [first, last] =
            [1, -1].map(|sign| (0..run.len()).min_by_key(|&at| sign * run[at].1).unwrap_or(0));
        kept.extend([run[first.min(last)], run[first.max(last)]]);
    }
    kept.extend(points.last());
    kept.dedup();
    kept
}

fn rgb([red, green, blue]: Color) -> RGBColor {
    RGBColor(red, green, blue)
}

struct Pen<'a, B: DrawingBackend> {
    root: &'a DrawingArea<B, Shift>,
    scale: f64,
}

impl<B: DrawingBackend> Pen<'_, B> {
    fn line(
        &self,
        points: Vec<(i32, i32)>,
        color: Color,
        width: f64,
        stroke: Stroke,
    ) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
        let style = rgb(color).stroke_width((width * self.scale).round().max(1.0) as u32);
        let pattern = match stroke {
            Stroke::Solid => return self.root.draw(&PathElement::new(points, style)),
            Stroke::Dashed => [6.0, 3.0],
            Stroke::Dotted => [2.5, 2.0],
        };
        let [dash, gap] = pattern.map(|css| (css * self.scale).max(1.0) as i32);
        self.root.draw(&DashedPathElement::new(points, dash, gap, style))
    }

    fn text(
        &self,
        text: &str,
        at: (i32, i32),
        color: Color,
        across: HPos,
        down: VPos,
    ) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
        let font =
            FontDesc::new(FontFamily::Name("system-ui, sans-serif"), 11.0 * self.scale, FontStyle::Normal);
        self.root.draw_text(text, &font.color(&rgb(color)).pos(Pos::new(across, down)), at)
    }
}
