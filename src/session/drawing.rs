//! The data settings that adding, moving and erasing points lead to.

use std::iter::zip;

use rand::RngExt;
use rand_distr::StandardNormal;

use super::brush::Brush;
use crate::data::{Labelled, Point, Split, Task};
use crate::message::Result;
use crate::playground::Playground;
use crate::random::{Stream, fresh_seed};
use crate::settings::Data;

pub fn with_point(playground: &Playground, brush: Brush, label: f64) -> Data {
    let [x, y] = brush.position(0.0, 0.0);
    redrawn(playground, |points| points.train.push([x, y, label]))
}

/// The others keep their roles, so the split of a person's own pictures is spelled out.
pub fn with_picture(playground: &Playground, picture: Labelled) -> Data {
    let (dataset, data) = (playground.dataset(), playground.experiment.data.clone());
    if data.source().is_some() {
        let earlier = data.pictures.iter().flat_map(|pictures| pictures.iter().cloned());
        return Data { pictures: Some(earlier.chain([picture]).collect()), ..data };
    }
    let rows = zip(dataset.inputs.pictures(), dataset.targets.column(0));
    let mut rows = rows.map(|(pixels, &label)| Labelled { pixels: pixels.clone(), label });
    let pictures = Some(rows.by_ref().take(dataset.split().test.start).chain([picture]).collect());
    Data {
        pictures,
        test_pictures: Some(rows.collect()),
        points: None,
        test_points: None,
        test_share: Some(0.0),
        ..data
    }
}

/// With a few more training points, scattered over the brush.
pub fn sprayed(playground: &Playground, brush: Brush, label: f64) -> Result<Data> {
    let mut random = Stream::Data.open(fresh_seed()?, 0);
    let mut scatter = || random.sample::<f64, _>(StandardNormal) / 2.0;
    let positions = [(); 3].map(|()| brush.position(scatter(), scatter()));
    Ok(redrawn(playground, |points| points.train.extend(positions.map(|[x, y]| [x, y, label]))))
}

pub fn moved(playground: &Playground, row: usize, to: Brush) -> Data {
    redrawn(playground, |Split { train, test, .. }| {
        if let Some(point) = train.iter_mut().chain(test).nth(row) {
            point[..2].copy_from_slice(&to.position(0.0, 0.0));
        }
    })
}

/// Without the visible points inside the brush.
pub fn erased(playground: &Playground, brush: Brush) -> Data {
    redrawn(playground, |Split { train, test, .. }| {
        train.retain(|point| !brush.covers(point));
        test.retain(|point| playground.visible_rows() < playground.dataset().len() || !brush.covers(point));
    })
}

/// An empty plane that shows this range of x and y.
pub fn cleared(playground: &Playground, x: [f64; 2], y: [f64; 2]) -> Data {
    let dataset = playground.dataset();
    let labels =
        if dataset.task == Task::Curve { y } else { dataset.target_range(playground.experiment.data.frame) };
    Data {
        frame: Some([0, 1].map(|end| [x[end], y[end], labels[end]])),
        based_on: None,
        ..redrawn(playground, |points| *points = Split::default())
    }
}

/// Points that are edited by hand can no longer come from a generator or a share, so they are listed.
pub fn redrawn(playground: &Playground, edit: impl FnOnce(&mut Split<Vec<Point>>)) -> Data {
    let (dataset, data) = (playground.dataset(), &playground.experiment.data);
    let mut points: Split<Vec<Point>> =
        dataset.split().map(|rows| rows.clone().map(|row| dataset.point(row)).collect());
    // The validation rows are drawn from the listed points anew, and come out nearly the same.
    let validation = std::mem::take(&mut points.validation);
    points.train.extend(validation);
    edit(&mut points);
    Data {
        task: Some(dataset.task),
        points: Some(points.train.into()),
        test_points: (!points.test.is_empty()).then(|| points.test.into()),
        generator: None,
        based_on: data.source().or(data.based_on),
        count: None,
        test_share: Some(0.0),
        classes: dataset.classes.clone(),
        columns: dataset.columns.clone(),
        ..data.clone()
    }
}
