//! Turns one column's cells into numbers.

use std::cell::OnceCell;

use super::date::Date;
use super::kind::Kind;
use super::names::Names;
use super::number::{Decimal, Number, is_missing};
use super::parsed::Table;
use super::rows::{Row, Separator};
use super::selection::Selection;
use crate::limits;
use crate::message::{Message, Result, message};

pub enum Cell {
    Value(f64),
    Gap,
    /// Why the row must be skipped.
    Unusable(Message),
}

pub struct ColumnReader<'a> {
    table: &'a Table,
    pub column: usize,
    pub kind: Kind,
    pub names: Names,
    na_is_a_name: bool,
    /// Each takes a look at the whole column, and so is settled only if a cell could mean two things.
    decimal: OnceCell<Option<Decimal>>,
    is_day_first: OnceCell<Option<bool>>,
}

impl<'a> ColumnReader<'a> {
    pub fn new(table: &'a Table, column: usize, kind: Kind, selection: &Selection) -> Self {
        Self {
            names: Names::new(selection.keep_apart),
            na_is_a_name: kind == Kind::Category
                && (selection.na_is_a_name || table.profiles[column].has_codes),
            decimal: selection.decimal.map_or_else(OnceCell::new, |mark| Some(mark).into()),
            is_day_first: selection.day_first.map_or_else(OnceCell::new, |is_first| Some(is_first).into()),
            table,
            column,
            kind,
        }
    }

    pub fn is_gap(&self, row: &Row) -> bool {
        let cell = row.cell(self.column);
        is_missing(cell) && !(self.na_is_a_name && cell.starts_with(['N', 'n']))
    }

    pub fn read(&mut self, row: &Row) -> Result<Cell> {
        let cell = row.cell(self.column);
        let value = match self.kind {
            _ if self.is_gap(row) => return Ok(Cell::Gap),
            Kind::Number => self.number(cell, row.line)?,
            Kind::Date => self.date(cell, row.line)?,
            Kind::Category | Kind::Text => Some(self.names.index_of(cell, row.line)? as f64),
        };
        let unusable = || {
            let (cell, column): (String, _) =
                (cell.chars().take(40).collect(), self.table.title(self.column));
            Cell::Unusable(match self.kind {
                Kind::Date => message!("“{cell}” in {column} is not a date.", cell = cell, column = column),
                _ => message!("“{cell}” in {column} is not a usable number.", cell = cell, column = column),
            })
        };
        Ok(value.map_or_else(unusable, Cell::Value))
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.table.layout.rows.iter().map(|row| row.cell(self.column))
    }

    fn number(&self, cell: &str, line: usize) -> Result<Option<f64>> {
        let number = Number::parse(cell);
        let value = match number.is_ambiguous().then(|| *self.decimal.get_or_init(|| self.decimal_mark())) {
            None => number.any(),
            Some(Some(Decimal::Point)) => number.with_point,
            Some(Some(Decimal::Comma)) => number.with_comma,
            Some(None) => {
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

    /// The column's own cells decide, then the rest of the table, then the custom that goes with the separator.
    fn decimal_mark(&self) -> Option<Decimal> {
        let has_commas = self.cells().any(|cell| cell.contains(','));
        let proven = self.cells().filter_map(|cell| Number::parse(cell).proves());
        // With no comma anywhere, the first proof stands for all.
        let mut proofs: Vec<Decimal> = proven.take(if has_commas { usize::MAX } else { 100 }).collect();
        if proofs.is_empty() {
            proofs = self.table.profiles.iter().flat_map(|profile| profile.proves.iter().copied()).collect();
        }
        match proofs.first() {
            Some(&first) => proofs.iter().all(|&proof| proof == first).then_some(first),
            None => (self.table.layout.separator != Separator::Byte(b';') && !has_commas)
                .then_some(Decimal::Point),
        }
    }

    fn date(&self, cell: &str, line: usize) -> Result<Option<f64>> {
        let date @ Date { day_first: Some(one), month_first: Some(other) } = Date::parse(cell) else {
            return Ok(Date::parse(cell).any());
        };
        let order = || {
            let dates = || self.cells().map(Date::parse).filter(|date| date.any().is_some());
            let [day_first, month_first] =
                [dates().all(|it| it.day_first.is_some()), dates().all(|it| it.month_first.is_some())];
            (day_first != month_first).then_some(day_first)
        };
        match (one != other).then(|| *self.is_day_first.get_or_init(order)) {
            None | Some(Some(true)) => Ok(date.day_first),
            Some(Some(false)) => Ok(date.month_first),
            Some(None) => Err(message!(
                "Line {line}: “{cell}” is ambiguous. Choose whether the day or the month comes first.",
                line = line,
                cell = cell
            )),
        }
    }
}
