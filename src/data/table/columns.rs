//! Guesses which columns hold x, y and the label.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::Decimal;
use super::parsed::Table;
use crate::data::Task;

/// Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    pub x: usize,
    pub y: usize,
    /// Ignored for a curve.
    pub label: usize,
    /// Guessed from the label column if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// Needed only where nothing in the table tells what `1,234` means.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decimal: Option<Decimal>,
}

impl Table {
    pub fn guess(&self) -> Selection {
        let profiles = &self.profiles;
        let mut useful: Vec<usize> =
            (0..profiles.len()).filter(|&column| profiles[column].filled > 0).collect();
        let numeric = |columns: &[usize]| {
            columns.iter().copied().filter(|&column| profiles[column].numeric).collect::<Vec<_>>()
        };
        for column in useful.clone() {
            let profile = &profiles[column];
            let others = numeric(&useful).len().saturating_sub(usize::from(profiles[column].numeric));
            // A column that merely counts up may be a real x, so it goes only if three others remain.
            if others >= 2
                && (profile.has_id_name()
                    || column == 0 && profile.counts_rows && useful.len() > 3 && profile.name != "x")
            {
                useful.retain(|&other| other != column);
            }
        }
        let numbers = numeric(&useful);
        let merit = |&column: &usize| {
            let leaves_two = numbers.iter().filter(|&&other| other != column).count() >= 2;
            let merit =
                profiles[column].label_merit(Some(&column) == useful.first(), Some(&column) == useful.last());
            Some((merit.filter(|_| leaves_two)?, column))
        };
        let best = useful.iter().filter_map(merit).max().map(|(_, column)| column);
        // An amount at the table's end beats whole numbers that may be a count of rooms, or one axis of a grid.
        let ends_in_amount = numbers.len() > 2
            && numbers
                .last()
                .is_some_and(|last| Some(last) == useful.last() && !profiles[*last].holds_classes());
        let is_grid = numbers.iter().filter(|&&column| profiles[column].compact).count() + 1 == numbers.len()
            && numbers.len() > 2;
        let strong = |&column: &usize| {
            let profile = &profiles[column];
            !ends_in_amount
                || !profile.numeric
                || profile.has_label_name()
                || profile.compact && !is_grid && profile.name != "x"
        };
        let Some(label) = best.filter(strong).or(numbers.last().copied().filter(|_| numbers.len() > 2))
        else {
            let x = numbers.first().copied().unwrap_or(0);
            let y = numbers.get(1).copied().unwrap_or(1);
            return Selection { x, y, label: y, task: Some(Task::Curve), decimal: None };
        };

        let mut axes: Vec<usize> = numbers.into_iter().filter(|&column| column != label).collect();
        let named = |name| axes.iter().copied().find(|&column| profiles[column].name == name);
        let (x, y) = named("x").zip(named("y")).unwrap_or_else(|| {
            // Measurements tend to stand next to their label, and codes make poor axes.
            let rank = |&column: &usize| {
                (profiles[column].numeric && profiles[column].holds_classes(), column.abs_diff(label))
            };
            let mut take_best =
                || axes.swap_remove((0..axes.len()).min_by_key(|&at| rank(&axes[at])).unwrap_or(0));
            let (first, second) = (take_best(), take_best());
            (first.min(second), first.max(second))
        });
        Selection { x, y, label, task: None, decimal: None }
    }
}
