//! Pictures of a network that take more than one frame to make.

use std::iter::zip;

use serde::Deserialize;
use tsify::Tsify;

use super::evaluation::{Evaluation, UnitId};
use super::field::{Shading, boundary, shade, tiles};
use super::hidden::HiddenPlane;
use super::markers::{Marker, Paint, Stamps};
use super::palette::Theme;
use super::picture::Picture;
use super::pixels::unit_atlas;
use super::points::fitting_viewport;
use super::viewport::Viewport;
use super::warp::{Warp, warp_positions};
use crate::data::{Role, Task};
use crate::job::Job;
use crate::net::Readout;
use crate::playground::Playground;
use crate::settings::Experiment;

/// More points than this would hide a warped grid.
const MOST_WARPED_POINTS: usize = 1500;
const HIDDEN_GRID: usize = 96;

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
    /// The points as the last hidden layer sees them, over the output's answers. Its lines are the boundary.
    Hidden,
}

pub struct Drawing {
    pub picture: Picture,
    /// x₀, y₀, x₁, y₁… or heights, in shares of the picture's side.
    pub lines: Vec<f32>,
    /// Where each class's name belongs, in the same shares.
    pub centres: Vec<[f64; 2]>,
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
    /// Pictures have no plane, so a few of the first layer's units stand for the network.
    Atlas([usize; 2]),
    Curves,
    Tiles,
    Warp(Marks),
    Hidden(Marks, Shading, Option<Readout>),
}

/// An even sample of the rows in view.
struct Marks {
    paint: Paint,
    /// Each one's label and marker.
    points: Vec<(f64, Marker)>,
}

impl Marks {
    fn stamp(&self, picture: &mut Picture, positions: &[[f64; 2]], viewport: Viewport, theme: Theme) {
        let mut stamps =
            Stamps::new(theme, self.paint, 1.2 * Stamps::radius_for(self.points.len(), picture.width));
        for (&[x, y], &(label, marker)) in zip(positions, &self.points) {
            stamps.draw(picture, viewport, [x, y, label], marker);
        }
    }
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
        let shading = match paint {
            _ if subject == Subject::Field && !units.is_empty() => Shading::Unit,
            Paint::Class => Shading::Classes { hard },
            Paint::Value(low, high) => Shading::Values { low, high, hard },
            Paint::Plain => Shading::Unit,
        };
        let mut marks = || {
            let shown = playground.visible_rows();
            rows.extend((0..shown).step_by(shown / MOST_WARPED_POINTS + 1));
            let marker = |row| Marker { test: dataset.role(row) != Role::Train, wrong: false };
            Marks {
                paint,
                points: rows.iter().map(|&row| (dataset.targets[[row, 0]], marker(row))).collect(),
            }
        };
        let (look, positions) = match subject {
            Subject::Field if network.reads_pictures() => {
                (Look::Atlas(dataset.inputs.image().unwrap_or_default()), Vec::new())
            }
            Subject::Field => {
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
                (Look::Warp(marks()), warp_positions(viewport))
            }
            Subject::Hidden => {
                units = (0..network.output().inputs)
                    .map(|unit| UnitId { depth: output.depth - 1, unit })
                    .collect();
                (Look::Hidden(marks(), shading, playground.trainer().hyperparameters().readout), Vec::new())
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
        let mut centres = Vec::new();
        let (picture, lines) = match *look {
            Look::Field(shading) => field(evaluation, side, shading, theme),
            Look::Atlas(size) => (unit_atlas(&evaluation.network, size, 4, 2, theme), Vec::new()),
            Look::Tiles => (tiles(evaluation, side, theme), Vec::new()),
            Look::Curves => {
                let height = |y| viewport.share_of(0.0, y)[1].clamp(-10.0, 10.0) as f32;
                (Picture::blank(1, 1), evaluation.curves().into_iter().flatten().map(height).collect())
            }
            Look::Warp(ref marks) => {
                let warp = Warp::of(evaluation);
                let mut picture = Picture::blank(side, side);
                viewport = warp.viewport;
                marks.stamp(&mut picture, &warp.points, viewport, theme);
                (picture, warp.segments)
            }
            Look::Hidden(ref marks, shading, readout) => {
                let classes =
                    marks.points.iter().filter(|_| readout.is_some()).map(|&(label, _)| label as usize);
                let activations = evaluation.values.t();
                let plane =
                    HiddenPlane::of(activations.as_standard_layout().view(), &classes.collect::<Vec<_>>());
                viewport = plane.viewport;
                centres.extend(plane.centres.iter().map(|&[x, y]| viewport.share_of(x, y)));
                // Two dimensions lose too much of many classes for the regions there to agree with the points.
                let (mut picture, boundary) = if centres.len() > 4 {
                    (Picture::blank(side, side), Vec::new())
                } else {
                    let mut answers = evaluation.of_head(
                        plane.components,
                        readout,
                        viewport.grid(HIDDEN_GRID, HIDDEN_GRID),
                    );
                    answers.finish();
                    let (regions, boundary) = field(&answers, HIDDEN_GRID, shading, theme);
                    (regions.enlarged(side), boundary)
                };
                marks.stamp(&mut picture, &plane.positions, viewport, theme);
                (picture, boundary)
            }
        };
        Drawing { picture, lines, centres, viewport }
    }
}

/// The heat map, and the boundary if it shows classes.
fn field(evaluation: &Evaluation, side: usize, shading: Shading, theme: Theme) -> (Picture, Vec<f32>) {
    let has_boundary = matches!(shading, Shading::Classes { .. });
    (
        shade(evaluation, side, shading, theme),
        if has_boundary { boundary(evaluation, side) } else { Vec::new() },
    )
}

impl Job for Rendering {
    fn step(&mut self) -> bool {
        self.evaluation.step()
    }

    fn progress(&self) -> f64 {
        self.evaluation.progress()
    }
}
