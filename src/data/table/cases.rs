//! New cases for a trained network, from a second table.

use super::cells::{Cell, ColumnReader};
use super::kind::Kind;
use super::names::{Names, gist, unguarded};
use super::parsed::Table;
use super::selection::Selection;
use crate::data::dataset::{Dataset, Task};
use crate::message::{Result, message};

impl Table {
    /// The inputs of every row, found by their names. A category that the network never met counts as a gap.
    pub fn cases_for(&self, dataset: &Dataset, selection: &Selection) -> Result<Vec<f64>> {
        let width = dataset.inputs.ncols();
        let needed = if dataset.task == Task::Curve { 1 } else { width };
        let reader_of = |(input, name): (usize, &String)| {
            let named = self.names().iter().position(|other| gist(unguarded(other)) == gist(name));
            let is_unnamed = self.names().iter().all(String::is_empty) && self.names().len() == needed;
            let column = named.or(is_unnamed.then_some(input));
            let column =
                column.ok_or_else(|| message!("The table has no column named “{name}”.", name = name))?;
            let names = dataset.names_in(input);
            let amount = if dataset.dates.contains(&input) { Kind::Date } else { Kind::Number };
            let mut reader =
                ColumnReader::new(self, column, names.map_or(amount, |_| Kind::Category), selection);
            reader.names = Names::of(names.unwrap_or_default());
            Ok((reader, names.map_or(f64::INFINITY, |names| names.len() as f64)))
        };
        let mut readers: Vec<_> =
            dataset.columns[..needed].iter().enumerate().map(reader_of).collect::<Result<_>>()?;
        let mut numbers = Vec::new();
        for row in &self.layout.rows {
            for (reader, known) in &mut readers {
                numbers.push(match reader.read(row)? {
                    Cell::Value(value) if value < *known => value,
                    Cell::Value(_) | Cell::Gap => f64::NAN,
                    Cell::Unusable(reason) => {
                        return Err(message!("Line {line}: {reason}", line = row.line, reason = reason));
                    }
                });
            }
            numbers.extend(&[0.0][..width - needed]);
        }
        Ok(numbers)
    }
}
