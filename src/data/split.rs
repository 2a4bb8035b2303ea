//! Holding points back for testing.

use rand::seq::SliceRandom;
use serde::Serialize;
use tsify::Tsify;

use super::{Point, Task};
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

/// Returns the training points and the test points, each in their first order.
/// Every class gives the same share, and always keeps a point to train on.
pub fn split(points: &[Point], task: Task, test_share: f64, seed: u64) -> (Vec<Point>, Vec<Point>) {
    let mut groups = vec![Vec::new(); limits::CLASSES];
    for (index, point) in points.iter().enumerate() {
        groups[if task == Task::Classification { point[2] as usize } else { 0 }].push(index as u32);
    }
    let mut random = Stream::Split.open(seed, 0);
    let mut is_test = vec![false; points.len()];
    let (mut seen, mut taken) = (0, 0);
    for group in groups.iter_mut().filter(|group| !group.is_empty()) {
        group.shuffle(&mut random);
        seen += group.len();
        let count = ((test_share * seen as f64).round() as usize - taken).min(group.len() - 1);
        group[..count].iter().for_each(|&index| is_test[index as usize] = true);
        taken += count;
    }
    let pick =
        |test| points.iter().zip(&is_test).filter(|(_, is)| **is == test).map(|(point, _)| *point).collect();
    (pick(false), pick(true))
}
