//! Holding points back for testing.

use rand::seq::SliceRandom;
use serde::Serialize;
use tsify::Tsify;

use crate::limits;
use crate::random::Stream;

/// One of a thing for the training points, and one for the test points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Split<T> {
    pub train: T,
    pub test: T,
}

impl<T> Split<T> {
    pub fn map<U>(&self, mut function: impl FnMut(&T) -> U) -> Split<U> {
        Split { train: function(&self.train), test: function(&self.test) }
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
    Split { train, test }
}
