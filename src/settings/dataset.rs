//! The points that an experiment's data settings describe.

use ndarray::Array2;

use strum::IntoEnumIterator;

use super::Data;
use super::validate::within;
use crate::data::table::Reading;
use crate::data::{Encoder, Feature, Generator, Point, Scale, Task, split};
use crate::limits;
use crate::message::{Result, message};
use crate::net::{Readout, Samples};
use crate::statistics::range;

#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub task: Task,
    pub train: Vec<Point>,
    pub test: Vec<Point>,
    /// Every class's name. Empty unless the task is classification.
    pub classes: Vec<String>,
    /// The names of x, y and the label.
    pub columns: [String; 3],
    pub features: Vec<Feature>,
}

impl Data {
    /// The generator in use, unless the points are given.
    pub fn source(&self) -> Option<Generator> {
        let suits_task = |generator: &Generator| self.task.is_none_or(|task| generator.task() == task);
        self.generator.or_else(|| Generator::iter().find(suits_task)).filter(|_| self.points.is_none())
    }

    pub fn resolved_task(&self) -> Task {
        self.task.or(self.source().map(Generator::task)).unwrap_or(Task::Classification)
    }

    /// The bytes that the listed points take.
    pub(crate) fn size(&self) -> usize {
        [&self.points, &self.test_points]
            .into_iter()
            .flatten()
            .map(|points| size_of_val(points.as_slice()))
            .sum()
    }

    fn class_count(&self, points: &[&[Point]]) -> usize {
        let labels =
            points.iter().flat_map(|points| points.iter()).map(|point| (point[2] as usize).saturating_add(1));
        labels.max().unwrap_or(0).max(self.classes.len()).max(2)
    }
}

impl Dataset {
    pub fn new(data: &Data, seed: u64) -> Result<Self> {
        let task = data.resolved_task();
        let seed = data.seed.unwrap_or(seed);
        let source = data.source();
        let made = match source {
            Some(generator) if generator.task() != task => {
                return Err(message!(
                    "data.generator {name} does not suit data.task {task}.",
                    name = generator,
                    task = task
                ));
            }
            Some(generator) => {
                generator.generate(data.count.unwrap_or(generator.usual_count()), data.noise, seed)
            }
            None => Reading::default(),
        };
        let points = data.points.as_deref().unwrap_or(&made.points);
        let extra_tests = data.test_points.as_deref().map_or(&[][..], Vec::as_slice);
        if points.len() + extra_tests.len() > limits::POINTS {
            return Err(limits::too_many_points());
        }
        check_points("data.points", points, task)?;
        check_points("data.testPoints", extra_tests, task)?;

        // A handful of points is needed whole, and so is a set that brings its own test points.
        let can_spare =
            points.len() >= 50 && extra_tests.is_empty() && !source.is_some_and(Generator::is_puzzle);
        let (mut train, mut test) =
            split(points, task, data.test_share.unwrap_or(if can_spare { 0.25 } else { 0.0 }), seed);
        test.extend(extra_tests);
        if task == Task::Curve {
            train.iter_mut().chain(&mut test).for_each(|point| point[2] = point[1]);
        }

        let named = |given: Option<&String>, made: Option<&String>| {
            given.into_iter().chain(made).find(|name| !name.is_empty()).cloned()
        };
        let class_name = |index| {
            named(data.classes.get(index), made.classes.get(index)).unwrap_or_else(|| letter_name(index))
        };
        let class_count = if task == Task::Classification { data.class_count(&[&train, &test]) } else { 0 };
        let usual_columns = ["x", "y", if task == Task::Classification { "class" } else { "value" }];
        let column_name = |at: usize| {
            named(data.columns.get(at), made.columns.get(at)).unwrap_or_else(|| usual_columns[at].into())
        };

        let usual_features =
            || [Feature::X, Feature::Y].into_iter().filter(|feature| feature.suits(task)).collect();
        let features: Vec<Feature> = data.features.clone().unwrap_or_else(usual_features);
        if !features.iter().all(|feature| feature.suits(task)) {
            return Err(message!(
                "data.features cannot use y when fitting a curve, because y is the target."
            ));
        }
        Ok(Self {
            task,
            train,
            test,
            classes: (0..class_count).map(class_name).collect(),
            columns: [0, 1, 2].map(column_name),
            features,
        })
    }

    pub(crate) fn require_points(&self) -> Result<()> {
        if self.train.is_empty() {
            Err(message!("There are no training points. Add some first."))
        } else {
            Ok(())
        }
    }

    /// The training points, then the test points.
    pub fn points(&self) -> impl Iterator<Item = &Point> {
        self.train.iter().chain(&self.test)
    }

    pub fn point(&self, index: usize) -> Option<Point> {
        self.points().nth(index).copied()
    }

    pub fn len(&self) -> usize {
        self.train.len() + self.test.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The values that new points of a regression can be given: those that it has, or else −1 to 1.
    pub fn target_range(&self, frame: Option<[Point; 2]>) -> [f64; 2] {
        match (self.task == Task::Regression).then(|| self.bounds(frame)).flatten() {
            Some([[.., low], [.., high]]) if low < high => [low, high],
            _ => [-1.0, 1.0],
        }
    }

    /// The lowest and the highest corner of a box round the points and the frame.
    pub fn bounds(&self, frame: Option<[Point; 2]>) -> Option<[Point; 2]> {
        let along = |axis: usize| range(self.points().chain(frame.iter().flatten()).map(|point| point[axis]));
        let [x, y, label] = [along(0)?, along(1)?, along(2)?];
        Some([[x.0, y.0, label.0], [x.1, y.1, label.1]])
    }
}

fn letter_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("A{letter}") }
}

pub fn check_points(field: &str, points: &[Point], task: Task) -> Result<()> {
    for (index, point) in points.iter().enumerate() {
        if let Some(&value) = point.iter().find(|value| value.is_nan() || value.abs() > limits::MAGNITUDE) {
            within(&format!("{field}[{index}]"), value, -limits::MAGNITUDE, limits::MAGNITUDE)?;
        }
        if task == Task::Classification
            && (point[2].fract() != 0.0 || !(0.0..limits::CLASSES as f64).contains(&point[2]))
        {
            return Err(message!(
                "{field} has the class {value}. Classes are whole numbers from 0, and the limit is {limit} classes. For amounts, set data.task to regression.",
                field = format!("{field}[{index}]"),
                value = point[2],
                limit = limits::CLASSES,
            ));
        }
    }
    Ok(())
}

/// Evenly spread points that fill a frame.
pub fn lattice([low, high]: [Point; 2]) -> Vec<Point> {
    let at = |axis: usize, step: usize| low[axis] + (high[axis] - low[axis]) * (step % 16) as f64 / 15.0;
    (0..256).map(|index| [at(0, index), at(1, index / 16), at(2, index)]).collect()
}

/// Each point as the network sees it: its scaled features, then its targets.
pub fn encode(
    points: &[Point],
    encoder: &Encoder,
    readout: Option<Readout>,
    outputs: usize,
) -> Result<Samples> {
    let inputs = encoder.inputs.len();
    let mut numbers = vec![0.0; points.len() * (inputs + outputs)];
    for (row, &[x, y, label]) in numbers.chunks_exact_mut(inputs + outputs).zip(points) {
        for (cell, (feature, scale)) in row.iter_mut().zip(&encoder.inputs) {
            *cell = scale.apply(feature.at(x, y));
        }
        match readout {
            Some(readout) => readout.write_targets(label as usize, &mut row[inputs..]),
            None => row[inputs] = encoder.target.apply(label),
        }
    }
    if numbers.iter().any(|number| number.abs() >= Scale::LARGEST) {
        return Err(message!(
            "Some values are too large for the network's 32-bit numbers. Set data.scaling to standard, or reset the network."
        ));
    }
    Ok(Array2::from_shape_vec((points.len(), inputs + outputs), numbers).expect("one row per point"))
}
