//! Pictures of a network that take more than one frame to make.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{to_js, until};
use super::canvas::{show_picture, theme};
use crate::data::{Point, Task};
use crate::draw::{self, Marker, Paint, Picture, Shading, Stamps, Sweep, Tap, Viewport, Warp};
use crate::job::Job;
use crate::message::Result;
use crate::playground::Playground;
use crate::settings::Dataset;

/// More points than this would hide a warped grid.
const MOST_WARPED_POINTS: usize = 1500;

#[derive(Deserialize, Tsify)]
pub struct Shot {
    pub subject: Subject,
    pub viewport: Viewport,
    /// Pixels or cells along a side.
    pub side: usize,
    pub taps: Vec<Tap>,
    pub dark: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// The decision regions, or the first tap if there is one. Its lines are the boundary.
    Field,
    /// No pixels. Its lines are the heights of the fit, and then of each tap's contribution to it.
    Curves,
    /// A heat map for each tap.
    Tiles,
    /// The points as two taps see them. Its lines are the warped grid.
    Warp,
}

/// A picture in the making, on its own copy of the network.
#[wasm_bindgen]
pub struct Exposure {
    sweep: Sweep,
    subject: Subject,
    shading: Shading,
    side: usize,
    dark: bool,
    /// For a warp: the points that were swept, and how to draw them.
    points: Vec<(Point, bool)>,
    paint: Paint,
    viewport: Viewport,
}

#[wasm_bindgen]
impl Exposure {
    /// Works until the deadline, and says whether the picture is ready.
    pub fn advance(&mut self, deadline: f64) -> bool {
        self.sweep.run(&mut until(deadline))
    }

    /// Puts the picture on the canvas. Returns its lines as x₀, y₀, x₁, y₁…, in shares of its side.
    pub fn develop(&mut self, canvas: &HtmlCanvasElement) -> Result<Vec<f32>> {
        self.advance(f64::INFINITY);
        let sweep = &self.sweep;
        let side = self.side;
        let theme = theme(self.dark);
        let mut lines = Vec::new();
        let picture = match self.subject {
            Subject::Field => {
                if matches!(self.shading, Shading::Classes { .. }) {
                    lines = draw::boundary(sweep, side);
                }
                draw::shade(sweep, side, self.shading, theme)
            }
            Subject::Tiles => draw::tiles(sweep, side, theme),
            Subject::Curves => {
                let heights = sweep
                    .curves()
                    .into_iter()
                    .flatten()
                    .map(|y| self.viewport.share_of(0.0, y)[1].clamp(-10.0, 10.0) as f32);
                lines = heights.collect();
                Picture::blank(1, 1)
            }
            Subject::Warp => {
                let warp = Warp::of(sweep);
                let mut picture = Picture::blank(side, side);
                let mut stamps =
                    Stamps::new(theme, self.paint, 1.2 * Stamps::radius_for(self.points.len(), side));
                for (&[x, y], &(point, test)) in warp.points.iter().zip(&self.points) {
                    stamps.draw(&mut picture, warp.viewport, [x, y, point[2]], Marker { test, wrong: false });
                }
                lines = warp.segments;
                self.viewport = warp.viewport;
                picture
            }
        };
        show_picture(canvas, &picture)?;
        Ok(lines)
    }

    /// The range that the developed picture shows.
    #[wasm_bindgen(unchecked_return_type = "Viewport")]
    pub fn viewport(&self) -> Result<JsValue> {
        to_js(&self.viewport)
    }
}

impl Exposure {
    pub(super) fn new(
        playground: &Playground,
        Shot { subject, viewport, side, mut taps, dark }: Shot,
    ) -> Self {
        let dataset = playground.dataset();
        let network = playground.network();
        let view = &playground.experiment().view;
        let viewport = viewport.bounded();
        let paint = paint_of(dataset, playground.experiment().data.frame);
        let side = side.clamp(2, if subject == Subject::Tiles { 64 } else { 2048 });
        let output = Tap { stage: network.depth(), unit: 0 };
        let mut shading = Shading::Unit;
        let mut readout = None;
        let mut points = Vec::new();
        taps.truncate(256);
        match subject {
            Subject::Field if !taps.is_empty() => taps.truncate(1),
            Subject::Field => match paint {
                Paint::Class => {
                    (shading, readout) = (
                        Shading::Classes { hard: view.hard_colors },
                        playground.trainer().hyperparameters().readout,
                    )
                }
                Paint::Value(low, high) => {
                    (shading, taps) = (Shading::Values { low, high, hard: view.hard_colors }, vec![output])
                }
                Paint::Plain => taps = vec![output],
            },
            Subject::Curves => {
                taps.retain(|tap| tap.stage + 1 == output.stage);
                taps.insert(0, output);
            }
            Subject::Warp => {
                taps.resize(2, output);
                let shown = playground.visible_points();
                let sample = dataset.points().take(shown).enumerate().step_by(shown / MOST_WARPED_POINTS + 1);
                points = sample.map(|(index, &point)| (point, index >= dataset.train.len())).collect();
            }
            Subject::Tiles => {}
        }
        let positions = match subject {
            Subject::Warp => {
                draw::warp_positions(viewport, &points.iter().map(|&(point, _)| point).collect::<Vec<_>>())
            }
            Subject::Curves => viewport.grid(side, 1),
            _ => viewport.grid(side, side),
        };
        let sweep = Sweep::new(network, playground.encoder(), readout, positions, &taps);
        Self { sweep, subject, shading, side, dark, points, paint, viewport }
    }
}

pub fn paint_of(dataset: &Dataset, frame: Option<[Point; 2]>) -> Paint {
    match dataset.task {
        Task::Classification => Paint::Class,
        Task::Curve => Paint::Plain,
        Task::Regression => {
            dataset.bounds(frame).map_or(Paint::Value(-1.0, 1.0), |[low, high]| Paint::Value(low[2], high[2]))
        }
    }
}

/// The view that shows every point, or the frame that they are being drawn in.
pub fn fitting_viewport(playground: &Playground) -> Viewport {
    let dataset = playground.dataset();
    let frame = playground.experiment().data.frame;
    match (dataset.bounds(frame), frame) {
        (Some(bounds), Some([low, high]))
            if (0..2).all(|axis| (bounds[0][axis], bounds[1][axis]) == (low[axis], high[axis])) =>
        {
            Viewport { x: [low[0], high[0]], y: [low[1], high[1]] }.bounded()
        }
        (bounds, _) => Viewport::around(bounds, if dataset.len() < 20 { 0.2 } else { 0.09 }),
    }
}
