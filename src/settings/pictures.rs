//! The dataset that an experiment's data settings describe, where its rows are pictures.

use ndarray::Array2;

use super::experiment::Data;
use super::rows::{check_rows, letter_name};
use crate::data::{
    Dataset, Generator, Labelled, Pictures, Points, Records, Split, Task, pixels_from, split_rows,
};
use crate::limits;
use crate::message::{Result, message};

impl Data {
    /// The shares are the test's and then the validation's.
    pub(super) fn picture_dataset(&self, size: [usize; 2], shares: [f64; 2], seed: u64) -> Result<Dataset> {
        let (task, pixels) = (self.resolved_task(), size[0] * size[1]);
        let digits = self.generator.and_then(Generator::digits);
        let [mut listed, mut tests] = match digits {
            Some(digits) => digits.pictures()?.each_ref().map(|pictures| Vec::from_iter(pictures.iter())),
            None => Default::default(),
        };
        let from_points =
            [as_pictures("data.points", &self.points)?, as_pictures("data.testPoints", &self.test_points)?];
        listed.extend(checked("data.points", Some(&from_points[0]), pixels, task)?);
        listed.extend(checked("data.pictures", self.pictures.as_ref(), pixels, task)?);
        tests.extend(checked("data.testPoints", Some(&from_points[1]), pixels, task)?);
        tests.extend(checked("data.testPictures", self.test_pictures.as_ref(), pixels, task)?);
        if listed.len() + tests.len() > limits::POINTS {
            return Err(limits::too_many_points());
        } else if (listed.len() + tests.len()) * pixels > limits::CELLS {
            return Err(limits::too_many_cells());
        }

        let classifies = task == Task::Classification;
        let class_of = |picture: &Labelled| if classifies { picture.label as usize } else { 0 };
        let Split { train, validation, test } =
            split_rows(&listed, class_of, |picture| picture.pixels.to_vec(), shares, seed);
        let rows: Vec<&Labelled> =
            [&train, &validation, &test, &tests].into_iter().flatten().copied().collect();
        let class_count =
            rows.iter().map(|row| class_of(row) + 1).chain([self.classes.len(), 2]).max().unwrap_or(2);
        let given = |names: &[String], at: usize| names.get(at).filter(|name| !name.is_empty()).cloned();
        let class_name = |at| {
            given(&self.classes, at).unwrap_or_else(|| digits.map_or(letter_name(at), |_| at.to_string()))
        };
        let usual_name = |at| if at < pixels { format!("pixel{at}") } else { "label".into() };
        Ok(Dataset {
            task,
            inputs: Records::Pictures(rows.iter().map(|row| row.pixels.clone()).collect(), size),
            targets: Array2::from_shape_fn((rows.len(), 1), |(row, _)| rows[row].label),
            columns: (0..=pixels)
                .map(|at| given(&self.columns, at).unwrap_or_else(|| usual_name(at)))
                .collect(),
            classes: (0..class_count).filter(|_| classifies).map(class_name).collect(),
            categories: Vec::new(),
            dates: Vec::new(),
            train_count: train.len(),
            validation_count: validation.len(),
        })
    }

    pub(super) fn validate_pictures(&self) -> Result<()> {
        let Some([width, height]) = self.image_size() else {
            let has_any = self.pictures.is_some() || self.test_pictures.is_some();
            return if has_any { Err(message!("{field} is missing.", field = "data.image")) } else { Ok(()) };
        };
        if !(1..=limits::INPUTS).contains(&width.saturating_mul(height)) {
            Err(message!("data.image must have from 1 to {limit} pixels.", limit = limits::INPUTS))
        } else if self.source().is_some_and(|source| source.digits().is_none()) {
            Err(message!("data.image needs data.points, or pictures."))
        } else if self.targets > 1
            || self.task == Some(Task::Curve)
            || self.features.is_some()
            || self.frame.is_some()
            || self.categories.iter().any(Option::is_some)
        {
            Err(message!("Pictures have one class or target each, and no features, frame or categories."))
        } else {
            Ok(())
        }
    }
}

fn as_pictures(field: &str, points: &Option<Points>) -> Result<Pictures> {
    let picture = |row: &[f64]| {
        let (levels, label) = row.split_at(row.len() - 1);
        Ok(Labelled { pixels: pixels_from(field, levels)?, label: label[0] })
    };
    points.iter().flat_map(Points::rows).map(picture).collect()
}

fn checked<'a>(
    field: &str,
    pictures: Option<&'a Pictures>,
    pixels: usize,
    task: Task,
) -> Result<&'a [Labelled]> {
    let pictures = pictures.map_or(&[][..], |pictures| pictures);
    check_rows(field, pictures.iter().map(|picture| std::slice::from_ref(&picture.label)), task, 1)?;
    match pictures.iter().find(|picture| picture.pixels.len() != pixels) {
        Some(odd) => Err(message!(
            "{field} has a picture of {count} pixels, and data.image calls for {needed}.",
            field = field,
            count = odd.pixels.len(),
            needed = pixels
        )),
        None => Ok(pictures),
    }
}
