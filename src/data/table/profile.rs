//! What a column looks like.

use std::collections::HashMap;

use strum::IntoEnumIterator;

use super::date::Date;
use super::kind::Kind;
use super::layout::Layout;
use super::number::{Decimal, Number, is_missing};
use crate::limits;
use crate::statistics::{histogram, range};

const LABEL_NAMES: [&str; 16] = [
    "label",
    "labels",
    "class",
    "target",
    "category",
    "species",
    "outcome",
    "survived",
    "diagnosis",
    "churn",
    "result",
    "类别",
    "标签",
    "分类",
    "类",
    "结果",
];
const AMOUNT_NAMES: [&str; 10] =
    ["price", "charges", "cost", "value", "amount", "salary", "sales", "score", "价格", "分数"];
const ID_NAMES: [&str; 11] =
    ["id", "index", "no", "no.", "#", "row", "rowid", "rownames", "unnamed: 0", "编号", "序号"];
const TRAINING_NAMES: [&str; 6] = ["train", "training", "val", "valid", "validation", "训练"];
const MOST_CATEGORIES: usize = 64;
const BARS: usize = 12;

pub fn is_test_name(cell: &str) -> bool {
    ["test", "testing", "测试"].iter().any(|name| cell.eq_ignore_ascii_case(name))
}

/// What a column looks like, from an even sample of its cells.
pub struct Profile {
    pub name: String,
    pub kind: Kind,
    is_declared: bool,
    whole: bool,
    pub has_id_name: bool,
    /// Counts up by one from row to row.
    pub counts_rows: bool,
    /// Long whole numbers that hardly repeat, as serial numbers are.
    pub is_serial: bool,
    /// Whole numbers with few gaps between them, as class codes have.
    pub compact: bool,
    /// Pairs of capitals, among which NA is North America or Namibia.
    pub has_codes: bool,
    /// The highest value, if all could be the levels of a pixel.
    pub brightest: Option<u8>,
    pub filled: usize,
    pub distinct: usize,
    /// Says "train" or "test", as our own export does.
    pub is_split: bool,
    pub proves: Vec<Decimal>,
    pub counts: Vec<u32>,
}

impl Profile {
    pub fn of(layout: &Layout, column: usize) -> Self {
        let step = (layout.rows.len() / 1000) | 1;
        let rows =
            layout.rows.iter().step_by(step).filter(|row| layout.comments.binary_search(&row.line).is_err());
        let cells: Vec<&str> = rows.map(|row| row.cell(column)).filter(|cell| !is_missing(cell)).collect();
        let numbers: Vec<Number> = cells.iter().map(|cell| Number::parse(cell)).collect();
        let values: Vec<f64> = numbers.iter().filter_map(|number| number.any()).collect();
        let dates: Vec<f64> = cells.iter().filter_map(|cell| Date::parse(cell).any()).collect();
        // `1` and `1.0` are one value.
        let mut occurrences: HashMap<String, u32> = HashMap::new();
        for (cell, number) in cells.iter().zip(&numbers) {
            *occurrences
                .entry(number.any().map_or_else(|| cell.to_lowercase(), |value| value.to_string()))
                .or_default() += 1;
        }
        let (distinct, filled) = (occurrences.len(), cells.len());
        let is_varied = distinct > MOST_CATEGORIES
            || distinct > 2 && (distinct == filled || filled >= 10 && 2 * distinct > filled);
        // Words among numbers are slips or a mark for gaps, unless there are many, as among ticket codes.
        let words = filled - values.len();
        let distinct_words = occurrences.keys().filter(|key| key.parse::<f64>().is_err()).count();
        let holds_numbers = words < values.len()
            && (words <= 3 || 10 * words <= filled || distinct_words <= 2 && distinct > 20);
        let kind = layout.kinds[column].unwrap_or(match (holds_numbers, 2 * dates.len() > filled) {
            (true, _) => Kind::Number,
            (_, true) => Kind::Date,
            _ if is_varied => Kind::Text,
            _ => Kind::Category,
        });
        let mut counts: Vec<u32> = occurrences.into_values().collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts.truncate(BARS);
        let amounts = if kind == Kind::Date { &dates } else { &values };
        let (low, high) = range(amounts.iter().copied()).unwrap_or_default();
        if matches!(kind, Kind::Number | Kind::Date) {
            counts = histogram(amounts.iter().copied(), (low, high), BARS);
        }

        let whole = kind == Kind::Number && values.iter().all(|value| value.fract() == 0.0);
        let in_step = values.windows(2).filter(|pair| pair[1] - pair[0] == step as f64).count();
        let proven =
            |mark| kind == Kind::Number && numbers.iter().any(|number| number.proves() == Some(mark));
        let (title, name) = (&layout.names[column], layout.names[column].to_ascii_lowercase());
        let names_a_set = |cell: &&str| {
            is_test_name(cell) || TRAINING_NAMES.iter().any(|name| cell.eq_ignore_ascii_case(name))
        };
        Self {
            has_id_name: ID_NAMES.contains(&&*name)
                || ["_id", " id"].iter().any(|end| name.ends_with(end))
                || ["Id", "ID"].iter().any(|end| {
                    title.strip_suffix(end).is_some_and(|rest| rest.ends_with(char::is_lowercase))
                }),
            counts_rows: whole && values.len() > 2 && 4 * in_step >= 3 * (values.len() - 1),
            is_serial: whole
                && low >= 1e4
                && filled >= 20
                && 5 * distinct >= 4 * filled
                && (name.is_empty() || name.contains("code") || name.contains("number")),
            compact: whole
                && low.abs() <= 1.0
                && high - low <= distinct as f64
                && (distinct < filled || distinct <= 3),
            has_codes: cells
                .iter()
                .all(|cell| cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase())),
            brightest: (whole && low >= 0.0 && high <= 255.0).then_some(high as u8),
            is_split: filled > 0 && cells.iter().all(names_a_set),
            proves: Decimal::iter().filter(|&it| proven(it)).collect(),
            is_declared: layout.kinds[column].is_some(),
            name,
            kind,
            whole,
            filled,
            distinct,
            counts,
        }
    }

    fn repeats(&self) -> bool {
        2 * self.distinct <= self.filled && self.distinct < 4 * limits::CLASSES
    }

    pub fn has_label_name(&self) -> bool {
        LABEL_NAMES.contains(&&*self.name)
    }

    pub fn has_calendar_name(&self) -> bool {
        ["day", "month", "year"].contains(&&*self.name)
    }

    pub fn has_amount_name(&self) -> bool {
        AMOUNT_NAMES.iter().any(|name| self.name.contains(name))
    }

    pub fn could_be_classes(&self) -> bool {
        self.distinct <= limits::CLASSES
    }

    /// Whether the column reads as classes, in place of amounts.
    pub fn holds_classes(&self) -> bool {
        match self.kind {
            Kind::Category | Kind::Text => true,
            Kind::Date => false,
            Kind::Number => {
                let looks_coded = self.compact || self.repeats() || self.distinct <= 2;
                self.whole && !self.is_declared && self.could_be_classes() && looks_coded
            }
        }
    }

    /// How likely the column is to be the label, if it can be at all.
    pub fn label_merit(&self, is_first: bool, is_last: bool) -> Option<i32> {
        let is_named = self.kind != Kind::Number;
        let signs = [
            (self.has_label_name(), 100),
            (self.distinct == 1, -25),
            (self.compact || is_named, 20),
            (self.repeats(), 10),
            (is_last, 6),
            (is_last && self.distinct == 2, 21),
            (is_first, 3),
            (is_named, 2),
        ];
        (self.holds_classes() || self.has_label_name())
            .then(|| signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum())
    }
}
