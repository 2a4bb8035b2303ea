//! Pictures of the points themselves.

use super::markers::{Marker, Paint, Stamps};
use super::palette::Theme;
use super::picture::Picture;
use super::pixels::in_ink;
use super::viewport::Viewport;
use crate::data::{Dataset, Generator, Point, Role, Task, digits, pad};
use crate::message::Result;
use crate::playground::Playground;
use crate::settings::{Experiment, Setting};

impl Paint {
    pub fn of(dataset: &Dataset, frame: Option<[Point; 2]>) -> Self {
        match dataset.task {
            Task::Classification => Self::Class,
            Task::Curve => Self::Plain,
            Task::Regression => dataset
                .bounds(frame)
                .map_or(Self::Value(-1.0, 1.0), |[low, high]| Self::Value(low[2], high[2])),
        }
    }
}

/// The view that shows every point, or the frame that they are being drawn in.
pub fn fitting_viewport(playground: &Playground) -> Viewport {
    let dataset = playground.dataset();
    let frame = playground.experiment().data.frame;
    match (playground.bounds(frame), frame) {
        (Some(bounds), Some([low, high]))
            if (0..2).all(|axis| (bounds[0][axis], bounds[1][axis]) == (low[axis], high[axis])) =>
        {
            Viewport { x: [low[0], high[0]], y: [low[1], high[1]] }.bounded()
        }
        (bounds, _) => Viewport::around(bounds, margin_for(dataset)),
    }
}

/// The view that the points fill, whatever frame they were drawn in.
pub fn tight_viewport(playground: &Playground) -> Viewport {
    let dataset = playground.dataset();
    if dataset.len() < 2 {
        fitting_viewport(playground)
    } else {
        Viewport::around(playground.bounds(None), margin_for(dataset))
    }
}

fn margin_for(dataset: &Dataset) -> f64 {
    if dataset.len() < 20 { 0.2 } else { 0.09 }
}

/// The visible points, on a transparent square. `mistakes` says which are ringed, and may be empty.
pub fn point_layer(
    playground: &Playground,
    mistakes: &[bool],
    viewport: Viewport,
    side: usize,
    theme: Theme,
) -> Picture {
    let dataset = playground.dataset();
    if dataset.inputs.image().is_some() {
        return Picture::blank(1, 1);
    }
    let (side, shown) = (side.min(4096), playground.visible_rows());
    let mut stamps = Stamps::new(
        theme,
        Paint::of(dataset, playground.experiment().data.frame),
        Stamps::radius_for(shown, side),
    );
    let (mut picture, projection) = (Picture::blank(side, side), playground.projection());
    // Test points go underneath, so that a point which was just added is on top.
    for row in (dataset.train_count..shown).chain(dataset.split().train) {
        let marker =
            Marker { test: dataset.role(row) != Role::Train, wrong: mistakes.get(row) == Some(&true) };
        stamps.draw(&mut picture, viewport, playground.point(&projection, row), marker);
    }
    picture
}

/// A built-in data set's real points.
pub fn thumbnail(generator: Generator, theme: Theme) -> Result<Picture> {
    if generator.digits().is_some() {
        let three =
            vec![[0.1, 0.15], [0.5, 0.0], [0.75, 0.2], [0.35, 0.48], [0.8, 0.65], [0.6, 0.97], [0.05, 0.9]];
        let seven = vec![[0.1, 0.05], [0.8, 0.0], [0.5, 0.5], [0.35, 1.0]];
        let stroke = if generator == Generator::Digits { three } else { seven };
        return Ok(in_ink(&pad::picture_of(&[stroke], digits::SIZE, true), digits::SIZE, theme));
    }
    let playground = Playground::new(Experiment::default().with(Setting::Generator(generator)))?;
    let (dataset, projection) = (playground.dataset(), playground.projection());
    let are_few = dataset.len() < 9;
    let viewport = Viewport::around(playground.bounds(None), if are_few { 0.4 } else { 0.08 });
    let radius = if are_few { 13.0 } else { (42.0 / (dataset.len() as f32).sqrt()).min(3.6) };
    let mut picture = Picture::blank(96, 96);
    let mut stamps = Stamps::new(theme, Paint::of(dataset, None), radius).without_outlines();
    (0..dataset.len())
        .map(|row| playground.point(&projection, row))
        .for_each(|point| stamps.draw(&mut picture, viewport, point, Marker::default()));
    Ok(picture)
}

/// A class's marker as the plane draws it, for legends.
pub fn legend_marker(class: usize, marker: Marker, theme: Theme) -> Picture {
    let mut picture = Picture::blank(55, 55);
    picture.stamp(Stamps::new(theme, Paint::Class, 14.0).stamp(class as f64, marker), 27, 27);
    picture
}
