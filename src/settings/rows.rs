//! What rows of numbers and of pictures have in common: checks on their labels, and names for their classes.

use super::range::within;
use crate::data::Task;
use crate::limits;
use crate::message::{Result, message};

pub(super) fn letter_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("A{letter}") }
}

/// An input may be a gap, but a target may not.
pub fn check_rows<'a>(
    field: &str,
    rows: impl Iterator<Item = &'a [f64]>,
    task: Task,
    targets: usize,
) -> Result<()> {
    for (index, row) in rows.enumerate() {
        let field = || format!("{field}[{index}]");
        let label = row[row.len() - 1];
        let amounts = if task == Task::Curve { &row[1..2] } else { &row[row.len() - targets..] };
        if let Some(&value) = row.iter().find(|value| value.abs() > limits::MAGNITUDE) {
            within(&field(), value, -limits::MAGNITUDE, limits::MAGNITUDE)?;
        } else if amounts.iter().any(|target| target.is_nan()) {
            return Err(message!("{field} has a gap in place of its class or target.", field = field()));
        } else if task == Task::Classification
            && (label.fract() != 0.0 || !(0.0..limits::CLASSES as f64).contains(&label))
        {
            return Err(message!(
                "{field} has the class {value}. Classes are whole numbers from 0, and the limit is {limit} classes. For amounts, set data.task to regression.",
                field = field(),
                value = label,
                limit = limits::CLASSES,
            ));
        }
    }
    Ok(())
}
