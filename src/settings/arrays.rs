//! Large data as flat arrays, row after row.

use std::iter::zip;

use super::experiment::Data;
use crate::data::{Labelled, Pictures, Points, Task, pixels_from};
use crate::limits;
use crate::message::{Result, message};

/// The width of a row follows from the two lengths.
pub struct Rows<'a, T> {
    pub inputs: &'a [T],
    /// Each row's class index, or its targets.
    pub labels: &'a [f64],
}

impl Data {
    /// With these rows in place of its own. The pixels of pictures stay bytes.
    pub fn with_arrays<T: Copy + Into<f64>>(mut self, train: Rows<T>, test: Option<Rows<T>>) -> Result<Self> {
        (self.task, self.image) = (Some(self.resolved_task()), self.image_size());
        (self.generator, self.points, self.test_points, self.pictures, self.test_pictures) =
            Default::default();
        self.validate_targets()?;
        let test = test.filter(|test| !test.inputs.is_empty() || !test.labels.is_empty());
        if self.image.is_some() {
            self.pictures = Some(self.pictures_of("inputs", &train)?);
            self.test_pictures = test.map(|test| self.pictures_of("testInputs", &test)).transpose()?;
        } else {
            self.points = Some(self.points_of("inputs", &train)?);
            self.test_points = test.map(|test| self.points_of("testInputs", &test)).transpose()?;
        }
        Ok(self)
    }

    fn width_in<T>(&self, field: &str, Rows { inputs, labels }: &Rows<T>) -> Result<usize> {
        let count = labels.len() / self.targets;
        if count == 0 || inputs.is_empty() || labels.len() % self.targets != 0 || inputs.len() % count != 0 {
            return Err(message!(
                "{field} has {inputs} numbers, which makes no whole rows with {labels} labels.",
                field = field,
                inputs = inputs.len(),
                labels = labels.len()
            ));
        } else if count > limits::POINTS {
            return Err(limits::too_many_points());
        } else if inputs.len() / count > limits::INPUTS {
            return Err(limits::too_many_inputs());
        }
        Ok(inputs.len() / count)
    }

    fn pictures_of<T: Copy + Into<f64>>(&self, field: &str, rows: &Rows<T>) -> Result<Pictures> {
        let pairs = zip(rows.inputs.chunks_exact(self.width_in(field, rows)?), rows.labels);
        pairs.map(|(levels, &label)| Ok(Labelled { pixels: pixels_from(field, levels)?, label })).collect()
    }

    fn points_of<T: Copy + Into<f64>>(&self, field: &str, rows: &Rows<T>) -> Result<Points> {
        let width = self.width_in(field, rows)?;
        // A curve's rows are x, y and y again.
        let repeats = if self.task == Some(Task::Curve) && width == 1 { 2 } else { 1 };
        let mut numbers = Vec::with_capacity(rows.inputs.len() + repeats * rows.labels.len());
        for (inputs, labels) in zip(rows.inputs.chunks_exact(width), rows.labels.chunks_exact(self.targets)) {
            numbers.extend(inputs.iter().map(|&input| input.into()));
            (0..repeats).for_each(|_| numbers.extend(labels));
        }
        Ok(Points::from_numbers(numbers, width + repeats * self.targets))
    }
}
