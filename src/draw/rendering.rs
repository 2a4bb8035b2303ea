//! Pictures of a network that take more than one frame to make.

use std::iter::zip;

use serde::Deserialize;
use tsify::Tsify;

use super::evaluation::{Evaluation, UnitId};
use super::field::{Shading, boundary, shade, tiles};
use super::markers::{Marker, Paint, Stamps};
use super::palette::Theme;
use super::picture::Picture;
use super::points::fitting_viewport;
use super::viewport::Viewport;
use super::warp::{Warp, warp_positions};
use crate::data::{Role, Task};
use crate::job::Job;
use crate::playground::Playground;
use crate::settings::Experiment;

/// More points than this would hide a warped grid.
const MOST_WARPED_POINTS: usize = 1500;

#[derive(Deserialize, Tsify)]
pub struct PictureRequest {
    pub subject: Subject,
    pub viewport: Viewport,
    /// Pixels or grid squares along a side.
    pub side: usize,
    pub units: Vec<UnitId>,
    pub dark: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// The decision regions, or the first unit if there is one. Its lines are the boundary.
    Field,
    /// No pixels. Its lines are the heights of the fit, and then of each unit's contribution to it.
    Curves,
    /// A heat map for each unit.
    Tiles,
    /// The points as two units see them. Its lines are the warped grid.
    Warp,
}

pub struct Drawing {
    pub picture: Picture,
    /// x₀, y₀, x₁, y₁… or heights, in shares of the picture's side.
    pub lines: Vec<f32>,
    /// The range that the picture shows.
    pub viewport: Viewport,
}

/// The job of making a picture, on its own copy of the network.
pub struct Rendering {
    evaluation: Evaluation,
    look: Look,
    side: usize,
    theme: Theme,
    viewport: Viewport,
}

enum Look {
    Field(Shading),
    Curves,
    Tiles,
    /// Each point's label and marker.
    Warp(Paint, Vec<(f64, Marker)>),
}

impl Rendering {
    pub fn new(playground: &Playground, request: PictureRequest) -> Self {
        let PictureRequest { subject, viewport, side, mut units, dark } = request;
        let (dataset, network) = (playground.dataset(), playground.network());
        let Experiment { data, view, .. } = playground.experiment();
        let (viewport, paint, hard) = (viewport.bounded(), Paint::of(dataset, data.frame), view.hard_colors);
        let side = side.clamp(2, if subject == Subject::Tiles { 64 } else { 2048 });
        let output = UnitId { depth: network.depth(), unit: 0 };
        let (mut readout, mut rows) = (None, Vec::new());
        units.truncate(256);
        let (look, positions) = match subject {
            Subject::Field => {
                let shading = match paint {
                    _ if !units.is_empty() => Shading::Unit,
                    Paint::Class => Shading::Classes { hard },
                    Paint::Value(low, high) => Shading::Values { low, high, hard },
                    Paint::Plain => Shading::Unit,
                };
                match shading {
                    Shading::Classes { .. } => readout = playground.trainer().hyperparameters().readout,
                    _ => units.resize(1, output),
                }
                (Look::Field(shading), viewport.grid(side, side))
            }
            Subject::Curves => {
                units.retain(|unit| unit.depth + 1 == output.depth);
                units.insert(0, output);
                (Look::Curves, viewport.grid(side, 1))
            }
            Subject::Tiles => (Look::Tiles, viewport.grid(side, side)),
            Subject::Warp => {
                units.resize(2, output);
                let shown = playground.visible_rows();
                rows.extend((0..shown).step_by(shown / MOST_WARPED_POINTS + 1));
                let marker = |row| Marker { test: dataset.role(row) != Role::Train, wrong: false };
                let marks = rows.iter().map(|&row| (dataset.point(row)[2], marker(row))).collect();
                (Look::Warp(paint, marks), warp_positions(viewport))
            }
        };
        let evaluation = Evaluation::new(playground, readout, positions, &rows, &units);
        Self { evaluation, look, side, theme: Theme::new(dark), viewport }
    }

    /// What the network answers, over all of its points.
    pub fn overview(playground: &Playground, side: usize, dark: bool) -> Self {
        let subject = if playground.dataset().task == Task::Curve { Subject::Curves } else { Subject::Field };
        let viewport = fitting_viewport(playground);
        Self::new(playground, PictureRequest { subject, viewport, side, units: Vec::new(), dark })
    }

    /// Finishes the job, if need be.
    pub fn drawing(&mut self) -> Drawing {
        self.finish();
        let Self { ref evaluation, ref look, side, theme, mut viewport } = *self;
        let (picture, lines) = match *look {
            Look::Field(shading) => {
                let has_boundary = matches!(shading, Shading::Classes { .. });
                (
                    shade(evaluation, side, shading, theme),
                    if has_boundary { boundary(evaluation, side) } else { Vec::new() },
                )
            }
            Look::Tiles => (tiles(evaluation, side, theme), Vec::new()),
            Look::Curves => {
                let height = |y| viewport.share_of(0.0, y)[1].clamp(-10.0, 10.0) as f32;
                (Picture::blank(1, 1), evaluation.curves().into_iter().flatten().map(height).collect())
            }
            Look::Warp(paint, ref marks) => {
                let warp = Warp::of(evaluation);
                let mut picture = Picture::blank(side, side);
                let mut stamps = Stamps::new(theme, paint, 1.2 * Stamps::radius_for(marks.len(), side));
                for (&[x, y], &(label, marker)) in zip(&warp.points, marks) {
                    stamps.draw(&mut picture, warp.viewport, [x, y, label], marker);
                }
                viewport = warp.viewport;
                (picture, warp.segments)
            }
        };
        Drawing { picture, lines, viewport }
    }
}

impl Job for Rendering {
    fn step(&mut self) -> bool {
        self.evaluation.step()
    }

    fn progress(&self) -> f64 {
        self.evaluation.progress()
    }
}
