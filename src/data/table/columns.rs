//! Guesses which columns hold x, y and the label.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use tsify::Tsify;

use super::Table;
use super::layout::Layout;
use super::number::{Decimal, Number, is_missing};
use crate::data::Task;
use crate::limits;
use crate::statistics::range;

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

const LABEL_NAMES: [&str; 11] =
    ["label", "labels", "class", "target", "category", "species", "outcome", "类别", "标签", "分类", "类"];
const ID_NAMES: [&str; 11] =
    ["id", "index", "no", "no.", "#", "row", "rowid", "rownames", "unnamed: 0", "编号", "序号"];

/// What a column looks like, from an even sample of its cells.
pub struct Profile {
    name: String,
    numeric: bool,
    whole: bool,
    /// Counts up by one from row to row.
    counts_rows: bool,
    /// Whole numbers with few gaps between them, as class codes have.
    compact: bool,
    filled: usize,
    /// Counted only to a few times the limit on classes.
    distinct: usize,
    /// Says "train" or "test", as our own export does.
    is_split: bool,
    pub proves: Vec<Decimal>,
}

impl Profile {
    pub fn of(layout: &Layout, column: usize) -> Self {
        let step = (layout.rows.len() / 1000) | 1;
        let cells = layout.rows.iter().step_by(step).map(|row| row.cell(column));
        let cells: Vec<&str> = cells.filter(|cell| !is_missing(cell)).collect();
        let numbers: Vec<Number> = cells.iter().map(|cell| Number::parse(cell)).collect();
        let values: Vec<f64> = numbers.iter().filter_map(|number| number.any()).collect();
        // `1` and `1.0` are one value.
        let mut distinct: Vec<(&str, Option<f64>)> = Vec::new();
        for (&cell, value) in cells.iter().zip(numbers.iter().map(|number| number.any())) {
            let is_new = |seen: &[(&str, _)]| {
                !seen.iter().any(|&(text, known)| text == cell || value.is_some() && known == value)
            };
            if distinct.len() < 4 * limits::CLASSES && is_new(&distinct) {
                distinct.push((cell, value));
            }
        }
        let is_split = distinct.iter().all(|(text, _)| ["train", "test"].contains(text));
        let distinct = distinct.len();
        let numeric = 2 * values.len() > cells.len();
        let whole = numeric && values.iter().all(|value| value.fract() == 0.0);
        let (low, high) = range(values.iter().copied()).unwrap_or_default();
        let in_step = values.windows(2).filter(|pair| pair[1] - pair[0] == step as f64).count();
        let proven = |mark| numeric && numbers.iter().any(|number| number.proves() == Some(mark));
        Self {
            name: layout.names[column].to_ascii_lowercase(),
            counts_rows: whole && values.len() > 2 && 4 * in_step >= 3 * (values.len() - 1),
            compact: whole
                && low.abs() <= 1.0
                && high - low <= distinct as f64
                && (distinct < cells.len() || distinct <= 3),
            filled: cells.len(),
            proves: Decimal::iter().filter(|&it| proven(it)).collect(),
            numeric,
            whole,
            distinct,
            is_split,
        }
    }

    fn repeats(&self) -> bool {
        2 * self.distinct <= self.filled && self.distinct < 4 * limits::CLASSES
    }

    fn has_label_name(&self) -> bool {
        LABEL_NAMES.contains(&self.name.as_str())
    }

    fn has_id_name(&self) -> bool {
        ID_NAMES.contains(&self.name.as_str()) || self.name.ends_with("_id") || self.name.ends_with(" id")
    }

    /// Whether the column reads as classes, in place of amounts.
    pub fn holds_classes(&self) -> bool {
        let few = self.distinct <= limits::CLASSES;
        !self.numeric || self.whole && few && (self.compact || self.repeats() || self.distinct <= 2)
    }

    /// How likely the column is to be the label, if it can be at all.
    fn label_merit(&self, is_first: bool, is_last: bool) -> Option<i32> {
        let few_names = self.distinct <= limits::CLASSES && (is_last || self.distinct < self.filled);
        let plausible = self.holds_classes() && (self.numeric || self.repeats() || few_names);
        let signs = [
            (self.has_label_name(), 100),
            (self.distinct == 1, -25),
            (self.compact || !self.numeric, 20),
            (self.repeats(), 10),
            (is_last, 6),
            (is_first, 3),
            (!self.numeric, 2),
        ];
        ((plausible || self.has_label_name()) && !self.is_split)
            .then(|| signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum())
    }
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
