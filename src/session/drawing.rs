//! Adding, moving and erasing points under a running network.

use std::sync::Arc;

use rand::RngExt;
use rand_distr::StandardNormal;
use serde::Deserialize;
use tsify::Tsify;

use super::Session;
use super::undo::Change;
use crate::data::{Point, Task};
use crate::message::Result;
use crate::playground::Playground;
use crate::random::{Stream, fresh_seed};
use crate::settings::Data;
use crate::train::History;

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
    /// Under 1 inside the brush.
    fn distance(self, point: &Point) -> f64 {
        ((point[0] - self.x) / self.radius_x).powi(2) + ((point[1] - self.y) / self.radius_y).powi(2)
    }

    /// A position some radii from the centre, without digits that are finer than a pixel.
    fn position(self, across: f64, up: f64) -> [f64; 2] {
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

impl Session {
    /// Adds a training point at the brush's centre.
    pub fn add_point(&mut self, brush: Brush, label: f64) -> Result<()> {
        let [x, y] = brush.position(0.0, 0.0);
        self.redraw(|train, _| train.push([x, y, label]))
    }

    /// Adds a few training points, scattered over the brush.
    pub fn spray(&mut self, brush: Brush, label: f64) -> Result<()> {
        let mut random = Stream::Data.open(fresh_seed()?, 0);
        let mut scatter = || random.sample::<f64, _>(StandardNormal) / 2.0;
        let positions = [(); 3].map(|()| brush.position(scatter(), scatter()));
        self.redraw(|train, _| train.extend(positions.map(|[x, y]| [x, y, label])))
    }

    /// The index of the nearest visible point inside the brush, counting training points first.
    pub fn point_under(&self, brush: Brush) -> Option<usize> {
        let dataset = self.dataset();
        let visible = self.playground.visible_points();
        let distances = dataset.points().take(visible).map(|point| brush.distance(point)).enumerate();
        distances
            .filter(|&(_, distance)| distance <= 1.0)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    pub fn move_point(&mut self, index: usize, to: Brush) -> Result<()> {
        self.redraw(|train, test| {
            if let Some(point) = train.iter_mut().chain(test).nth(index) {
                point[..2].copy_from_slice(&to.position(0.0, 0.0));
            }
        })
    }

    /// Erases the visible points inside the brush.
    pub fn erase(&mut self, brush: Brush) -> Result<()> {
        if self.point_under(brush).is_none() {
            return Ok(());
        }
        let tests_are_hidden = self.playground.experiment.view.hide_test_points;
        self.redraw(|train, test| {
            train.retain(|point| brush.distance(point) > 1.0);
            test.retain(|point| tests_are_hidden || brush.distance(point) > 1.0);
        })
    }

    /// Starts on an empty plane that shows this range of x and y.
    pub fn clear(&mut self, x: [f64; 2], y: [f64; 2]) -> Result<()> {
        let dataset = self.dataset();
        let labels = if dataset.task == Task::Curve {
            y
        } else {
            dataset.target_range(self.playground.experiment.data.frame)
        };
        let mut experiment = self.playground.experiment.clone();
        experiment.data = Data {
            frame: Some([0, 1].map(|end| [x[end], y[end], labels[end]])),
            ..self.spelled_out(Vec::new(), Vec::new())
        };
        self.replace(Playground::new(experiment)?, History::default(), None);
        Ok(())
    }

    /// Points that are edited by hand can no longer come from a generator or a share, so they are listed.
    fn spelled_out(&self, train: Vec<Point>, test: Vec<Point>) -> Data {
        let dataset = self.dataset();
        Data {
            task: Some(dataset.task),
            points: Some(Arc::new(train)),
            test_points: (!test.is_empty()).then(|| Arc::new(test)),
            generator: None,
            count: None,
            test_share: Some(0.0),
            classes: dataset.classes.clone(),
            columns: dataset.columns.clone(),
            ..self.playground.experiment.data.clone()
        }
    }

    fn redraw(&mut self, edit: impl FnOnce(&mut Vec<Point>, &mut Vec<Point>)) -> Result<()> {
        let (mut train, mut test) = (self.dataset().train.clone(), self.dataset().test.clone());
        edit(&mut train, &mut test);
        let before = self.playground.experiment.data.clone();
        self.set_data(self.spelled_out(train, test))?;
        if !self.undo.continues(Some("drawing".into())) {
            self.undo.push(Change::Points(Box::new(before)));
        }
        Ok(())
    }

    pub(super) fn set_data(&mut self, data: Data) -> Result<()> {
        let mut experiment = self.playground.experiment.clone();
        experiment.data = data;
        let dataset = self.dataset_for(&mut experiment)?;
        self.carry_on(experiment, dataset)
    }
}
