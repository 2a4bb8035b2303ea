//! Points and error history as CSV.

use crate::data::Task;
use crate::experiment::Dataset;
use crate::train::History;

/// Each point, and whether it is for training or testing.
pub fn points_csv(dataset: &Dataset) -> String {
    let labelled = if dataset.task == Task::Curve { 2 } else { 3 };
    let header = dataset.columns[..labelled].iter().map(|name| as_text(name)).chain(["set".into()]).collect();
    let rows = dataset.points().enumerate().map(|(index, point)| {
        let mut row: Vec<String> =
            point[..labelled].iter().map(|&value| crate::experiment::json::write(&value)).collect();
        if dataset.task == Task::Classification {
            row[2] = as_text(&dataset.classes[point[2] as usize]);
        }
        row.push(if index < dataset.train.len() { "train" } else { "test" }.into());
        row
    });
    write(header, &mut { rows })
}

pub fn history_csv(history: &History) -> String {
    let mut rows = history.records().iter().map(|record| {
        vec![
            record.epoch.to_string(),
            record.train.to_string(),
            record.test.map(|test| test.to_string()).unwrap_or_default(),
        ]
    });
    write(["epoch", "train", "test"].map(String::from).into(), &mut rows)
}

/// A spreadsheet would run a name such as `=1+1` as a formula. An apostrophe keeps it text.
fn as_text(name: &str) -> String {
    let is_formula =
        name.trim_start().starts_with(['=', '+', '-', '@']) && !name.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula { format!("'{name}") } else { name.into() }
}

fn write(header: Vec<String>, rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header).chain(rows) {
        writer.write_record(row).expect("rows are of one length, and memory takes them");
    }
    String::from_utf8(writer.into_inner().expect("memory takes the last row")).expect("the cells were text")
}
