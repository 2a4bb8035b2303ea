//! The dataset that an experiment's data settings describe.

use ndarray::Array2;

use super::automatic::Automatic;
use super::experiment::{Data, Experiment};
use super::range::count_within;
use super::rows::{check_rows, letter_name};

use crate::data::table::Reading;
use crate::data::{Dataset, Feature, Points, Records, Split, Task, split_rows};
use crate::limits;
use crate::message::{Result, message};

impl Experiment {
    pub fn dataset(&self) -> Result<Dataset> {
        let data = &self.data;
        let Automatic { generator, count, test_share, validation_share, .. } = self.automatic();
        let (task, seed) = (data.resolved_task(), data.seed.unwrap_or(self.seed));
        if let Some(name) = generator.filter(|name| name.task() != task) {
            return Err(message!(
                "data.generator {name} does not suit data.task {task}.",
                name = name,
                task = task
            ));
        }
        let shares = [test_share, validation_share];
        if let Some(size) = data.image_size() {
            return data.picture_dataset(size, shares, seed);
        }
        let made =
            generator.map_or_else(Reading::default, |generator| generator.generate(count, data.noise, seed));
        let points = data.points.clone().unwrap_or_else(|| made.points.clone());
        let extra_tests = data.test_points.clone().unwrap_or_default();
        let width = data.width_of(&points, &extra_tests)?;
        check_rows("data.points", points.rows(), task, data.targets)?;
        check_rows("data.testPoints", extra_tests.rows(), task, data.targets)?;

        let listed: Vec<&[f64]> = points.rows().collect();
        let class_of = |row: &[f64]| if task == Task::Classification { row[width - 1] as usize } else { 0 };
        let categories = if generator.is_some() { made.categories } else { data.categories.clone() };
        let content = |row: &[f64]| content_of(row, &categories);
        let Split { train, validation, test } = split_rows(&listed, class_of, content, shares, seed);
        let rows: Vec<&[f64]> =
            [&train, &validation, &test].into_iter().flatten().copied().chain(extra_tests.rows()).collect();
        let inputs = width - data.targets;
        check_categories(&categories, inputs, task, &rows)?;
        data.dates.iter().try_for_each(|&column| count_within("data.dates", column, 0, width - 1))?;
        let first_target = if task == Task::Curve { 1 } else { inputs };

        let named = |given: Option<&String>, made: Option<&String>| {
            given.into_iter().chain(made).find(|name| !name.is_empty()).cloned()
        };
        let class_count =
            (rows.iter().map(|row| class_of(row)).max().unwrap_or(0) + 1).max(data.classes.len()).max(2);
        let class_name =
            |at| named(data.classes.get(at), made.classes.get(at)).unwrap_or_else(|| letter_name(at));
        let column_name = |at| {
            named(data.columns.get(at), made.columns.get(at))
                .unwrap_or_else(|| usual_name(at, inputs, width, task))
        };
        Ok(Dataset {
            task,
            inputs: Records::Numbers(Array2::from_shape_fn((rows.len(), inputs), |(row, column)| {
                rows[row][column]
            })),
            targets: Array2::from_shape_fn((rows.len(), data.targets), |(row, target)| {
                rows[row][first_target + target]
            }),
            columns: (0..width).map(column_name).collect(),
            classes: if task == Task::Classification {
                (0..class_count).map(class_name).collect()
            } else {
                Vec::new()
            },
            categories,
            dates: data.dates.clone(),
            train_count: train.len(),
            validation_count: validation.len(),
        })
    }
}

impl Data {
    /// With these numbers, row after row under its columns. Test rows that are given are the only ones.
    pub fn with_rows(self, points: Vec<f64>, test_points: Option<Vec<f64>>) -> Self {
        let rows = |numbers| Points::from_numbers(numbers, self.columns.len());
        Self {
            points: Some(rows(points)),
            test_share: test_points.as_ref().map(|_| 0.0),
            test_points: test_points.filter(|numbers| !numbers.is_empty()).map(rows),
            ..self
        }
    }

    /// The numbers in a row, once that is known to suit the other settings and the limits.
    fn width_of(&self, points: &Points, test_points: &Points) -> Result<usize> {
        let named = Some(self.columns.len()).filter(|&count| count > 0);
        let width = points.width().or(test_points.width()).or(named).unwrap_or(2 + self.targets);
        let must_have = |field, length: usize| {
            Err(message!("{field} must be an array of {length} values.", field = field, length = length))
        };
        let (task, rows) = (self.resolved_task(), points.len() + test_points.len());
        if self.targets > 1 && (task != Task::Regression || self.points.is_none()) {
            Err(message!("Several data.targets need data.points, and the data.task regression."))
        } else if width <= self.targets {
            Err(message!(
                "Each point needs at least one input before its {count} targets.",
                count = self.targets
            ))
        } else if width != 3 && (task == Task::Curve || self.frame.is_some()) {
            must_have("data.points[0]", 3)
        } else if test_points.width().is_some_and(|found| found != width) {
            must_have("data.testPoints[0]", width)
        } else if named.is_some_and(|count| count != width) {
            must_have("data.columns", width)
        } else if rows > limits::POINTS {
            Err(limits::too_many_points())
        } else if width - self.targets > limits::INPUTS {
            Err(limits::too_many_inputs())
        } else if rows * width > limits::CELLS {
            Err(limits::too_many_cells())
        } else {
            Ok(width)
        }
    }

    /// The features of two input columns. With any other number, each column is an input as it is.
    pub fn features_of(&self, dataset: &Dataset) -> Result<Option<Vec<Feature>>> {
        let suits = |feature: &Feature| feature.suits(dataset.task);
        let has_categories = dataset.categories.iter().any(Option::is_some);
        match (&self.features, dataset.inputs.ncols()) {
            (None, _) if has_categories || dataset.inputs.image().is_some() => Ok(None),
            (Some(_), _) if has_categories => {
                Err(message!("data.features needs two columns of numbers, and no categories."))
            }
            (None, 2) => Ok(Some([Feature::X, Feature::Y].into_iter().filter(suits).collect())),
            (Some(features), 2) if features.iter().all(suits) => Ok(Some(features.clone())),
            (Some(_), 2) => {
                Err(message!("data.features cannot use y when fitting a curve, because y is the target."))
            }
            (Some(_), count) => Err(message!(
                "data.features needs two input columns, and the points have {count}.",
                count = count
            )),
            (None, _) => Ok(None),
        }
    }
}

/// A row's bytes, without what depends on how it was read: the bits of a gap, and the index of a category.
fn content_of(row: &[f64], categories: &[Option<Vec<String>>]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(size_of_val(row));
    for (column, value) in row.iter().enumerate().filter(|(_, value)| !value.is_nan()) {
        match categories.get(column).and_then(|names| names.as_ref()?.get(*value as usize)) {
            Some(name) => bytes.extend(name.bytes()),
            None => bytes.extend(value.to_le_bytes()),
        }
    }
    bytes
}

fn check_categories(
    categories: &[Option<Vec<String>>],
    inputs: usize,
    task: Task,
    rows: &[&[f64]],
) -> Result<()> {
    let counts = || categories.iter().map(|names| names.as_ref().map(Vec::len));
    if ![0, inputs].contains(&categories.len()) {
        return Err(message!(
            "{field} must be an array of {length} values.",
            field = "data.categories",
            length = inputs
        ));
    }
    if task == Task::Curve && counts().any(|count| count.is_some()) {
        return Err(message!("A curve needs numbers, and cannot have data.categories."));
    }
    let encoded: usize = counts().map(|count| count.filter(|&count| count > 2).unwrap_or(1)).sum();
    if encoded > limits::INPUTS {
        return Err(limits::too_many_inputs());
    } else if encoded * rows.len() > limits::CELLS {
        return Err(limits::too_many_cells());
    }
    for (column, count) in counts().enumerate().filter_map(|(column, count)| Some((column, count? as f64))) {
        let is_index = |value: f64| value.is_nan() || value.fract() == 0.0 && (0.0..count).contains(&value);
        if let Some(row) = rows.iter().find(|row| !is_index(row[column])) {
            return Err(message!(
                "A point has {value} in column {column}, which is no index into its data.categories.",
                value = row[column],
                column = column
            ));
        }
    }
    Ok(())
}

fn usual_name(column: usize, inputs: usize, width: usize, task: Task) -> String {
    match column.checked_sub(inputs) {
        None if inputs <= 2 => ["x", "y"][column].into(),
        None => format!("x{}", column + 1),
        Some(_) if task == Task::Classification => "class".into(),
        Some(_) if width == inputs + 1 => "value".into(),
        Some(target) => format!("value{}", target + 1),
    }
}
