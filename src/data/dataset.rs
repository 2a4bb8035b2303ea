//! The rows that a network learns from and is tested on, in the user's units.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, s};
use serde::{Deserialize, Serialize};
use strum::Display;
use tsify::Tsify;

use super::records::Records;
use super::split::{Role, Split};
use crate::message::{Result, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Task {
    /// Name each point's class.
    Classification,
    /// Estimate one amount, or several.
    Regression,
    /// Estimate y from x. A point's third number repeats its y.
    Curve,
}

/// The training rows come first, then the validation rows, and then the test rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub task: Task,
    pub inputs: Records,
    /// `[row, target]`. A class index is one target.
    pub targets: Array2<f64>,
    /// The name of each input column, and then of each target.
    pub columns: Vec<String>,
    /// Every class's name. Empty unless the task is classification.
    pub classes: Vec<String>,
    /// For each input column, the names that its numbers stand for, if they do. It may be empty.
    pub categories: Vec<Option<Vec<String>>>,
    /// The columns that hold dates.
    pub dates: Vec<usize>,
    pub train_count: usize,
    pub validation_count: usize,
}

impl Dataset {
    pub fn len(&self) -> usize {
        self.targets.nrows()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn role(&self, row: usize) -> Role {
        match row.checked_sub(self.train_count) {
            None => Role::Train,
            Some(later) if later < self.validation_count => Role::Validation,
            Some(_) => Role::Test,
        }
    }

    pub fn names_in(&self, column: usize) -> Option<&[String]> {
        self.categories.get(column)?.as_deref()
    }

    /// The indices of the rows with each role.
    pub fn split(&self) -> Split<Range<usize>> {
        let first_test = self.train_count + self.validation_count;
        Split {
            train: 0..self.train_count,
            validation: self.train_count..first_test,
            test: first_test..self.len(),
        }
    }

    pub fn targets_of(&self, rows: Range<usize>) -> ArrayView2<'_, f64> {
        self.targets.slice(s![rows, ..])
    }

    /// A row's inputs, and then its targets.
    pub fn row(&self, row: usize) -> Vec<f64> {
        [self.inputs.row(row), self.targets.row(row).to_vec()].concat()
    }

    pub fn require_training_rows(&self) -> Result<()> {
        if self.train_count == 0 {
            Err(message!("There are no training points. Add some first."))
        } else {
            Ok(())
        }
    }
}
