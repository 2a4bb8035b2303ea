//! Points and error history as CSV.

use serde::Serialize;

use crate::data::Task;
use crate::settings::Dataset;
use crate::train::History;

/// Each point, and whether it is for training or testing.
pub fn points_csv(dataset: &Dataset) -> String {
    let [x, y, label] = dataset.columns.each_ref().map(|name| as_text(name));
    let classes: Vec<String> = dataset.classes.iter().map(|name| as_text(name)).collect();
    let set = |index| if index < dataset.train.len() { "train" } else { "test" };
    let points = dataset.points().enumerate().map(|(index, &[x, y, label])| (x, y, label, set(index)));
    match dataset.task {
        Task::Classification => table(
            &[&x, &y, &label, "set"],
            points.map(|(x, y, class, set)| (x, y, &classes[class as usize], set)),
        ),
        Task::Regression => table(&[&x, &y, &label, "set"], points),
        Task::Curve => table(&[&x, &y, "set"], points.map(|(x, y, _, set)| (x, y, set))),
    }
}

pub fn history_csv(history: &History) -> String {
    let records = history.records().iter().map(|record| (record.epoch, record.train, record.test));
    table(&["epoch", "train", "test"], records)
}

fn table(header: &[&str], rows: impl Iterator<Item = impl Serialize>) -> String {
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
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
