//! Which rows the results list, and in what order.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::work::Session;
use crate::inspect::Findings;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub only_mistakes: bool,
    pub order: Order,
    pub is_descending: bool,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Row,
    /// By how far the outputs are from the targets, the furthest first.
    Miss,
    /// Among the inputs and then the targets.
    Column(usize),
}

/// A row with its class, and the network's answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Exhibit {
    pub row: usize,
    pub truth: usize,
    pub answer: i32,
}

impl Session {
    /// Of the scored rows, the mistakes or else those in one cell of the confusion matrix, the most confident first.
    pub fn gallery(&self, cell: Option<(usize, i32)>, most: usize) -> Vec<Exhibit> {
        let (dataset, answers) = (self.playground().dataset(), &self.reporter.findings().answers);
        let rows = dataset
            .split()
            .of(self.playground().scored_role())
            .clone()
            .filter(|_| answers.len() == dataset.len());
        let exhibit =
            |row| Exhibit { row, truth: dataset.targets[[row, 0]] as usize, answer: answers[row].class };
        let is_shown =
            |it: &Exhibit| cell.map_or(it.truth as i32 != it.answer, |cell| cell == (it.truth, it.answer));
        let mut shown: Vec<Exhibit> = rows.map(exhibit).filter(is_shown).collect();
        shown.sort_by(|a, b| answers[b.row].confidence.total_cmp(&answers[a.row].confidence));
        shown.truncate(most);
        shown
    }

    pub fn listed_rows(&self, Listing { only_mistakes, order, is_descending }: Listing) -> Vec<usize> {
        let (dataset, Findings { wrong, misses, .. }) =
            (self.playground().dataset(), self.reporter.findings());
        let is_listed = |row: &usize| !only_mistakes || wrong.get(*row) == Some(&true);
        let key = |row: usize| match order {
            Order::Row => 0.0,
            Order::Miss => -f64::from(misses.get(row).copied().unwrap_or(0.0)),
            Order::Column(column) => match column.checked_sub(dataset.inputs.ncols()) {
                Some(target) => dataset.targets.get([row, target]).copied().unwrap_or(0.0),
                None => dataset.inputs.at(row, column),
            },
        };
        let mut rows: Vec<usize> = (0..self.playground().visible_rows()).filter(is_listed).collect();
        rows.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        if is_descending {
            rows.reverse();
        }
        rows.sort_by_key(|&row| key(row).is_nan());
        rows
    }
}
