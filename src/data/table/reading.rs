//! Turns three columns into points.

use serde::Serialize;
use tsify::Tsify;

use super::columns::Selection;
use super::number::{Decimal, Number, is_missing, narrowed};
use super::parsed::Table;
use super::rows::{Row, Separator};
use crate::data::{Point, Task};
use crate::limits;
use crate::message::{Message, Result, message};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Skipped {
    pub line: usize,
    pub reason: Message,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub points: Vec<Point>,
    /// Empty unless the task is classification.
    pub classes: Vec<String>,
    pub skipped: Vec<Skipped>,
    /// The names of the x, y and label columns, where the table has them.
    pub columns: [String; 3],
    /// Judgements that the reader made and the user should know of.
    pub notes: Vec<Message>,
}

const SUMMARY_WORDS: [&str; 8] = ["total", "totals", "sum", "mean", "average", "合计", "总计", "平均"];

impl Table {
    pub fn task_of(&self, selection: Selection) -> Task {
        let has_classes = self.profiles.get(selection.label).is_none_or(|label| label.holds_classes());
        selection.task.unwrap_or(if has_classes { Task::Classification } else { Task::Regression })
    }

    pub fn read(&self, selection: Selection) -> Result<Reading> {
        let task = self.task_of(selection);
        let columns =
            [selection.x, selection.y, if task == Task::Curve { selection.y } else { selection.label }];
        if let Some((name, column)) =
            ["x", "y", "label"].into_iter().zip(columns).find(|(_, column)| *column >= self.names().len())
        {
            return Err(message!(
                "columns.{name} is {column}, but the table's columns run from 0 to {last}.",
                name = name,
                column = column,
                last = self.names().len() - 1,
            ));
        }
        let marks = columns.map(|column| selection.decimal.or_else(|| self.decimal_mark(column)));
        let mut reading = Reading {
            columns: columns.map(|column| self.names()[column].clone()),
            notes: self.layout.notes.clone(),
            ..Reading::default()
        };
        let mut classes = Classes::default();
        'rows: for row in &self.layout.rows {
            if let Some(reason) = self.flaw_of(row, columns, task) {
                reading.skipped.push(Skipped { line: row.line, reason });
                continue;
            }
            let mut point = [0.0; 3];
            for (axis, (column, mark)) in columns.into_iter().zip(marks).enumerate() {
                let cell = row.cell(column);
                point[axis] = if axis == 2 && task == Task::Classification {
                    classes.index_of(cell, row.line)? as f64
                } else if let Some(value) = amount(cell, mark, row.line)? {
                    value
                } else {
                    let reason = message!(
                        "“{cell}” in {column} is not a usable number.",
                        cell = excerpt(cell),
                        column = self.title(column)
                    );
                    reading.skipped.push(Skipped { line: row.line, reason });
                    continue 'rows;
                };
            }
            if reading.points.len() == limits::POINTS {
                return Err(limits::too_many_points());
            }
            reading.points.push(point);
        }
        if reading.points.is_empty() {
            let line = reading.skipped.first().map_or(1, |first| first.line);
            let reason = reading.skipped.first().map(|first| first.reason.to_string()).unwrap_or_default();
            return Err(message!(
                "No row gives a point with these columns. Line {line}: {reason}",
                line = line,
                reason = reason
            ));
        }
        if task == Task::Regression && selection.task.is_none() {
            reading.notes.push(message!(
                "{column} was read as amounts to estimate, not as classes.",
                column = self.title(columns[2])
            ));
        }
        if task == Task::Curve && selection == self.guess() {
            reading
                .notes
                .push(message!("No column holds labels, so the points were read as a curve to fit."));
        }
        classes.finish(&mut reading);
        Ok(reading)
    }

    fn title(&self, column: usize) -> String {
        Some(self.names()[column].clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("#{}", column + 1))
    }

    /// Why a row cannot be a point, whatever its numbers are.
    fn flaw_of(&self, row: &Row, columns: [usize; 3], task: Task) -> Option<Message> {
        let rows = &self.layout.rows;
        let width = self.names().len();
        if row.used_width() > width || row.width() < self.layout.least_width {
            return Some(message!(
                "The row has {cells} cells where the others have {width}.",
                cells = row.used_width(),
                width = width
            ));
        }
        let is_summary = |(column, cell): (usize, &str)| {
            let is_class = task == Task::Classification
                && column == columns[2]
                && rows.iter().filter(|row| row.cell(column) == cell).count() > 1;
            SUMMARY_WORDS.iter().any(|word| cell.trim_end_matches(':').eq_ignore_ascii_case(word))
                && !is_class
        };
        if row.line >= rows[rows.len().saturating_sub(2)].line && row.cells().enumerate().any(is_summary) {
            return Some(message!("The row sums up the others."));
        }
        let missing = columns.into_iter().find(|&column| is_missing(row.cell(column)))?;
        Some(message!("{column} has no value.", column = self.title(missing)))
    }

    /// The column's own cells decide, then the rest of the table, then the custom that goes with the separator.
    fn decimal_mark(&self, column: usize) -> Option<Decimal> {
        let cells = || self.layout.rows.iter().map(|row| row.cell(column));
        if !cells().any(|cell| Number::parse(cell).is_ambiguous()) {
            return None;
        }
        let mut proofs: Vec<Decimal> = cells().filter_map(|cell| Number::parse(cell).proves()).collect();
        if proofs.is_empty() {
            proofs = self.profiles.iter().flat_map(|profile| profile.proves.iter().copied()).collect();
        }
        let points_are_usual =
            self.layout.separator != Separator::Byte(b';') && !cells().any(|cell| cell.contains(','));
        match proofs.first() {
            Some(&first) => proofs.iter().all(|&proof| proof == first).then_some(first),
            None => points_are_usual.then_some(Decimal::Point),
        }
    }
}

fn amount(cell: &str, mark: Option<Decimal>, line: usize) -> Result<Option<f64>> {
    let number = Number::parse(cell);
    let value = match (number.is_ambiguous(), mark) {
        (false, _) => number.any(),
        (true, Some(Decimal::Point)) => number.with_point,
        (true, Some(Decimal::Comma)) => number.with_comma,
        (true, None) => {
            return Err(message!(
                "Line {line}: “{cell}” is ambiguous, as it could mean {one} or {other}. Choose the decimal mark.",
                line = line,
                cell = cell,
                one = number.with_point.unwrap_or_default(),
                other = number.with_comma.unwrap_or_default(),
            ));
        }
    };
    Ok(value.filter(|value| value.abs() <= limits::MAGNITUDE))
}

/// What is left of a name without the ways in which one word gets typed differently.
fn gist(name: &str) -> String {
    name.trim_end_matches(['.', '。']).chars().map(|letter| narrowed(letter).to_ascii_lowercase()).collect()
}

fn excerpt(cell: &str) -> String {
    cell.chars().take(40).collect()
}

/// Each class's name, and its value if the name is a number: `1` and `1.0` are one class.
#[derive(Default)]
struct Classes(Vec<(String, Option<f64>)>);

impl Classes {
    fn index_of(&mut self, cell: &str, line: usize) -> Result<usize> {
        // Spreadsheets, and our own export, put an apostrophe before text that looks like a formula.
        let cell =
            cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell);
        if let Some(index) = self.0.iter().position(|(name, _)| name == cell) {
            return Ok(index);
        }
        let is_bare = !cell.contains(['$', '%', '€', '£', '¥']);
        let value = Number::parse(cell).any().filter(|value| is_bare && value.abs() < 1e15);
        if let Some(index) = self.0.iter().position(|(_, known)| value.is_some() && *known == value) {
            return Ok(index);
        }
        if cell.contains(char::REPLACEMENT_CHARACTER) {
            return Err(message!(
                "Line {line} has a label that this encoding cannot read. Choose another, such as GBK.",
                line = line
            ));
        }
        if cell.chars().count() > limits::NAME_LENGTH {
            return Err(message!(
                "Line {line} has a label longer than {limit} characters.",
                line = line,
                limit = limits::NAME_LENGTH
            ));
        }
        if self.0.len() == limits::CLASSES {
            return Err(message!(
                "Line {line} brings more classes than the limit of {limit}. Choose another label column, or regression.",
                line = line,
                limit = limits::CLASSES,
            ));
        }
        let whole = value.filter(|value| {
            value.fract() == 0.0 && (cell.contains(['.', ',', 'e', 'E', '−', '(']) || cell.ends_with('-'))
        });
        self.0.push((whole.map_or_else(|| cell.into(), |value| (value + 0.0).to_string()), value));
        Ok(self.0.len() - 1)
    }

    /// Numbered classes go in numerical order, and named ones in order of appearance.
    fn finish(self, reading: &mut Reading) {
        if self.0.is_empty() {
            return;
        }
        let all_numbers = self.0.iter().all(|(_, value)| value.is_some());
        let rank = |index: usize| {
            if all_numbers { self.0.iter().filter(|other| other.1 < self.0[index].1).count() } else { index }
        };
        let ranks: Vec<usize> = (0..self.0.len()).map(rank).collect();
        reading.points.iter_mut().for_each(|point| point[2] = ranks[point[2] as usize] as f64);
        reading.classes = vec![String::new(); ranks.len()];
        for (index, (name, _)) in self.0.iter().enumerate() {
            if let Some((twin, _)) = self.0[..index].iter().find(|(other, _)| gist(other) == gist(name)) {
                reading.notes.push(message!(
                    "“{one}” and “{other}” were kept as two classes.",
                    one = twin,
                    other = name
                ));
            }
            reading.classes[ranks[index]] = name.clone();
        }
    }
}
