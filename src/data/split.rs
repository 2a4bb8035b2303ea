//! Holding points back for testing and for validation.

use rand::seq::SliceRandom;
use serde::Serialize;
use tsify::Tsify;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::limits;
use crate::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Train,
    /// For choosing settings, and for knowing when to stop.
    Validation,
    Test,
}

/// One of a thing for the rows of each role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Split<T> {
    pub train: T,
    pub validation: T,
    pub test: T,
}

impl<T> Split<T> {
    pub fn map<U>(&self, mut function: impl FnMut(&T) -> U) -> Split<U> {
        Split {
            train: function(&self.train),
            validation: function(&self.validation),
            test: function(&self.test),
        }
    }

    pub fn of(&self, role: Role) -> &T {
        match role {
            Role::Train => &self.train,
            Role::Validation => &self.validation,
            Role::Test => &self.test,
        }
    }
}

/// Returns the indices of the training rows and of the test rows, each in their first order.
/// Every class gives the same share, and always keeps a row to train on.
pub fn hold_back(
    classes: impl ExactSizeIterator<Item = usize>,
    test_share: f64,
    seed: u64,
) -> Split<Vec<usize>> {
    let mut is_test = vec![false; classes.len()];
    let mut groups = vec![Vec::new(); limits::CLASSES];
    for (index, class) in classes.enumerate() {
        groups[class].push(index as u32);
    }
    let mut random = Stream::Split.open(seed, 0);
    let (mut seen, mut taken) = (0, 0);
    for group in groups.iter_mut().filter(|group| !group.is_empty()) {
        group.shuffle(&mut random);
        seen += group.len();
        let count = ((test_share * seen as f64).round() as usize - taken).min(group.len() - 1);
        group[..count].iter().for_each(|&index| is_test[index as usize] = true);
        taken += count;
    }
    let (test, train) = (0..is_test.len()).partition(|&index| is_test[index]);
    Split { train, validation: Vec::new(), test }
}

/// Parts training rows from validation rows in the same way, but by their content.
/// Adding or erasing a point then moves hardly any other across.
pub fn hold_for_validation(
    rows: Vec<&[f64]>,
    class_of: impl Fn(&[f64]) -> usize,
    share: f64,
    seed: u64,
) -> [Vec<&[f64]>; 2] {
    if share == 0.0 {
        return [rows, Vec::new()];
    }
    let mut groups = vec![Vec::new(); limits::CLASSES];
    for (index, row) in rows.iter().enumerate() {
        // Gaps come with various bits.
        let known: Vec<f64> = row.iter().copied().filter(|value| !value.is_nan()).collect();
        groups[class_of(row)].push((xxh3_64_with_seed(bytemuck::cast_slice(&known), seed), index));
    }
    let mut is_held = vec![false; rows.len()];
    for group in groups.iter_mut().filter(|group| !group.is_empty()) {
        group.sort_unstable();
        let count = ((share * group.len() as f64).round() as usize).min(group.len() - 1);
        group[..count].iter().for_each(|&(_, index)| is_held[index] = true);
    }
    [false, true].map(|wanted| {
        rows.iter().zip(&is_held).filter(|(_, held)| **held == wanted).map(|(row, _)| *row).collect()
    })
}
