//! Holding points back for testing and for validation.

use std::iter::zip;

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

/// Gives each row its role. `content` is a row's bytes, and the shares are the test's and then the validation's.
pub fn split_rows<'a, Row: ?Sized>(
    rows: &[&'a Row],
    class_of: impl Fn(&Row) -> usize,
    content: impl Fn(&Row) -> Vec<u8>,
    [test_share, validation_share]: [f64; 2],
    seed: u64,
) -> Split<Vec<&'a Row>> {
    let part = |rows: &[&'a Row], is_held: Vec<bool>| {
        [false, true].map(|wanted| {
            zip(rows, &is_held).filter(|(_, held)| **held == wanted).map(|(row, _)| *row).collect::<Vec<_>>()
        })
    };
    let [others, test] = part(rows, hold_for_test(rows.iter().map(|row| class_of(row)), test_share, seed));
    if validation_share == 0.0 {
        return Split { train: others, validation: Vec::new(), test };
    }
    let keys = others.iter().map(|row| (class_of(row), xxh3_64_with_seed(&content(row), seed)));
    let [train, validation] = part(&others, hold_for_validation(keys, validation_share));
    Split { train, validation, test }
}

/// Every class gives the same share, and always keeps a row to train on.
fn hold_for_test(classes: impl ExactSizeIterator<Item = usize>, test_share: f64, seed: u64) -> Vec<bool> {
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
    is_test
}

/// The same, but by each row's class and the hash of its content.
/// Adding or erasing a point then moves hardly any other across.
fn hold_for_validation(keys: impl ExactSizeIterator<Item = (usize, u64)>, share: f64) -> Vec<bool> {
    let mut is_held = vec![false; keys.len()];
    let mut groups = vec![Vec::new(); limits::CLASSES];
    for (index, (class, hash)) in keys.enumerate() {
        groups[class].push((hash, index));
    }
    for group in groups.iter_mut().filter(|group| !group.is_empty()) {
        group.sort_unstable();
        let count = ((share * group.len() as f64).round() as usize).min(group.len() - 1);
        group[..count].iter().for_each(|&(_, index)| is_held[index] = true);
    }
    is_held
}
