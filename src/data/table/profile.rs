//! What a column looks like.

use strum::IntoEnumIterator;

use super::layout::Layout;
use super::number::{Decimal, Number, is_missing};
use crate::limits;
use crate::statistics::range;

const LABEL_NAMES: [&str; 11] =
    ["label", "labels", "class", "target", "category", "species", "outcome", "类别", "标签", "分类", "类"];
const ID_NAMES: [&str; 11] =
    ["id", "index", "no", "no.", "#", "row", "rowid", "rownames", "unnamed: 0", "编号", "序号"];

/// What a column looks like, from an even sample of its cells.
pub struct Profile {
    pub name: String,
    pub numeric: bool,
    whole: bool,
    /// Counts up by one from row to row.
    pub counts_rows: bool,
    /// Whole numbers with few gaps between them, as class codes have.
    pub compact: bool,
    pub filled: usize,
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

    pub fn has_label_name(&self) -> bool {
        LABEL_NAMES.contains(&self.name.as_str())
    }

    pub fn has_id_name(&self) -> bool {
        ID_NAMES.contains(&self.name.as_str()) || self.name.ends_with("_id") || self.name.ends_with(" id")
    }

    /// Whether the column reads as classes, in place of amounts.
    pub fn holds_classes(&self) -> bool {
        let few = self.distinct <= limits::CLASSES;
        !self.numeric || self.whole && few && (self.compact || self.repeats() || self.distinct <= 2)
    }

    /// How likely the column is to be the label, if it can be at all.
    pub fn label_merit(&self, is_first: bool, is_last: bool) -> Option<i32> {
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
