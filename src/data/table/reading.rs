//! Turns the chosen columns into rows of numbers.

use super::cells::{Cell, ColumnReader};
use super::kind::Kind;
use super::outcome::{Reading, Skipped, too_many_classes};
use super::parsed::Table;
use super::profile::is_test_name;
use super::roles::Roles;
use super::rows::Row;
use super::selection::Selection;
use crate::data::dataset::Task;
use crate::data::points::Points;
use crate::data::scale::Extremes;
use crate::limits;
use crate::message::{Message, Result, message};

impl Table {
    pub fn read(&self, selection: &Selection) -> Result<Reading> {
        let roles = self.roles(selection)?;
        if roles.image.is_some() {
            return self.read_pictures(&roles, selection);
        }
        let Roles { task, inputs, targets, kinds, split, .. } = &roles;
        // A curve's rows are x, y and y again.
        let again = &targets[..usize::from(*task == Task::Curve)];
        let columns = [inputs, again, targets].concat();
        let first_target = columns.len() - targets.len();
        if first_target > limits::INPUTS {
            return Err(limits::too_many_inputs());
        }
        let mut readers: Vec<_> =
            columns.iter().map(|&column| ColumnReader::new(self, column, kinds[column], selection)).collect();
        // On the plane, a point with a gap has no place.
        let gapless = if inputs.len() <= 2 { 0 } else { first_target }..columns.len();

        let (mut numbers, mut kept, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        for row in &self.layout.rows {
            let gap = || readers[gapless.clone()].iter().find(|reader| reader.is_gap(row));
            let gap =
                || gap().map(|reader| message!("{column} has no value.", column = self.title(reader.column)));
            let flaw = match self.flaw_of(row, &roles).or_else(gap) {
                None => self.read_row(row, &mut readers, first_target, &mut numbers)?,
                flaw => flaw,
            };
            match flaw {
                Some(reason) => skipped.push(Skipped { line: row.line, reason }),
                None if kept.len() == limits::POINTS => return Err(limits::too_many_points()),
                None => kept.push(row),
            }
        }
        if kept.is_empty() {
            let (line, reason) =
                skipped.first().map_or((1, String::new()), |first| (first.line, first.reason.to_string()));
            return Err(message!(
                "No row gives a point with these columns. Line {line}: {reason}",
                line = line,
                reason = reason
            ));
        }

        let mut notes = self.notes_on(selection, &roles);
        let mut named = Vec::new();
        for (place, reader) in readers.iter().enumerate() {
            let cells = numbers[place..].iter_mut().step_by(columns.len());
            notes.extend(reader.names.notes.iter().take(3).cloned());
            named.push(if matches!(reader.kind, Kind::Category | Kind::Text) {
                let (names, ranks) = reader.names.in_order();
                cells.filter(|cell| !cell.is_nan()).for_each(|cell| *cell = ranks[*cell as usize] as f64);
                Some(names).filter(|names| !names.is_empty())
            } else {
                notes.extend(self.note_on_extremes(
                    reader.column,
                    &cells.map(|cell| *cell).collect::<Vec<_>>(),
                    &kept,
                ));
                None
            });
        }
        notes.dedup();
        let rows_where = |is_test: bool| {
            let is_wanted = |row: &Row| split.is_some_and(|split| is_test_name(row.cell(split))) == is_test;
            let rows = numbers.chunks_exact(columns.len()).zip(&kept).filter(|(_, row)| is_wanted(row));
            Points::from_numbers(rows.flat_map(|(numbers, _)| numbers).copied().collect(), columns.len())
        };
        Ok(Reading {
            pictures: None,
            points: rows_where(false),
            test_points: split.map(|_| rows_where(true)),
            classes: named.split_off(first_target).swap_remove(0).unwrap_or_default(),
            categories: named,
            dates: (0..readers.len()).filter(|&place| readers[place].kind == Kind::Date).collect(),
            columns: columns.iter().map(|&column| self.names()[column].clone()).collect(),
            skipped,
            notes,
        })
    }

    /// Appends the row's numbers, or else says why it is skipped. Names come last, so that a skipped row adds none.
    fn read_row(
        &self,
        row: &Row,
        readers: &mut [ColumnReader],
        first_target: usize,
        numbers: &mut Vec<f64>,
    ) -> Result<Option<Message>> {
        let start = numbers.len();
        numbers.resize(start + readers.len(), f64::NAN);
        for wants_names in [false, true] {
            for (place, reader) in readers.iter_mut().enumerate() {
                if matches!(reader.kind, Kind::Category | Kind::Text) != wants_names {
                    continue;
                }
                match reader.read(row)? {
                    Cell::Value(value) => numbers[start + place] = value,
                    Cell::Gap => {}
                    Cell::Unusable(reason) => {
                        numbers.truncate(start);
                        return Ok(Some(reason));
                    }
                }
                if place >= first_target && reader.names.count() > limits::CLASSES {
                    return Err(too_many_classes(row));
                } else if reader.names.count() > limits::INPUTS {
                    return Err(message!(
                        "{column} has more different names than the limit of {limit}. Leave it out.",
                        column = self.title(reader.column),
                        limit = limits::INPUTS
                    ));
                }
            }
        }
        Ok(None)
    }

    fn notes_on(&self, selection: &Selection, Roles { task, targets, .. }: &Roles) -> Vec<Message> {
        let guessed = match task {
            _ if selection.task.is_some() => None,
            Task::Classification => None,
            Task::Regression => Some(message!(
                "{column} was read as amounts to estimate, not as classes.",
                column = self.title(targets[0])
            )),
            Task::Curve => {
                Some(message!("No column holds labels, so the points were read as a curve to fit."))
            }
        };
        self.layout.notes.iter().cloned().chain(guessed).collect()
    }

    fn note_on_extremes(&self, column: usize, values: &[f64], rows: &[&Row]) -> Option<Message> {
        let extremes = Extremes::among(values)?;
        let row = rows[values.iter().position(|&value| extremes.include(value))?];
        Some(message!(
            "{column} has an extreme value, {cell}, in line {line}. Check that it is no slip.",
            column = self.title(column),
            cell = row.cell(column),
            line = row.line
        ))
    }
}
