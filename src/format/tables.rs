//! Points and error history as CSV.

use serde::Serialize;

use crate::data::{Dataset, Task};
use crate::train::History;

/// Each row, and whether it is for training or testing. A gap is an empty cell.
pub fn points_csv(dataset: &Dataset) -> String {
    // A curve's target repeats its y.
    let width = dataset.columns.len() - usize::from(dataset.task == Task::Curve);
    let header: Vec<String> =
        dataset.columns[..width].iter().map(|name| as_text(name)).chain(["set".into()]).collect();
    let classes: Vec<String> = dataset.classes.iter().map(|name| as_text(name)).collect();
    let row = |index| {
        let mut numbers: Vec<_> =
            dataset.row(index)[..width].iter().map(|&cell| (!cell.is_nan()).then_some(cell)).collect();
        let class = numbers.pop_if(|_| !classes.is_empty()).flatten().map(|class| &classes[class as usize]);
        (numbers, Vec::from_iter(class), dataset.role(index))
    };
    table(&header, (0..dataset.len()).map(row))
}

pub fn history_csv(history: &History) -> String {
    let records = history.records().iter().map(|record| (record.epoch, record.train, record.test));
    table(&["epoch", "train", "test"], records)
}

fn table(header: &[impl AsRef<[u8]>], rows: impl Iterator<Item = impl Serialize>) -> String {
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        writer.write_record(header)?;
        for row in rows {
            writer.serialize(row)?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    };
    write().expect("rows of one width can be written to memory")
}

/// A spreadsheet would run a name such as `=1+1` as a formula. An apostrophe keeps it text.
fn as_text(name: &str) -> String {
    let is_number = name.parse().is_ok_and(f64::is_finite);
    if name.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{name}")
    } else {
        name.into()
    }
}
