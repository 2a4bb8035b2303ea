//! Which rows the results table lists, and in what order.

use serde::Deserialize;
use tsify::Tsify;

use super::work::Session;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub only_mistakes: bool,
    /// Among the inputs and then the targets. Left out, the rows keep their order.
    pub column: Option<usize>,
    pub is_descending: bool,
}

impl Session {
    pub fn listed_rows(&self, Listing { only_mistakes, column, is_descending }: Listing) -> Vec<usize> {
        let (dataset, wrong) = (self.playground().dataset(), self.reporter.wrong());
        let is_listed = |row: &usize| !only_mistakes || wrong.get(*row) == Some(&true);
        let mut rows: Vec<usize> = (0..self.playground().visible_rows()).filter(is_listed).collect();
        if let Some(column) = column.filter(|&column| column < dataset.columns.len()) {
            let values = match column.checked_sub(dataset.inputs.ncols()) {
                Some(target) => dataset.targets.column(target),
                None => dataset.inputs.column(column),
            };
            rows.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
        }
        if is_descending {
            rows.reverse();
        }
        rows
    }
}
