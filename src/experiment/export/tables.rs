//! Points and error history as CSV.

use crate::data::Task;
use crate::experiment::{Dataset, json};
use crate::float;
use crate::train::History;

/// Each point, and whether it is for training or testing.
pub fn points_csv(dataset: &Dataset) -> String {
    let [x, y, label] = dataset.columns.each_ref().map(|name| text_cell(name));
    let classes: Vec<String> = dataset.classes.iter().map(|name| text_cell(name)).collect();
    let mut table = match dataset.task {
        Task::Curve => format!("{x},{y},set\n"),
        _ => format!("{x},{y},{label},set\n"),
    };
    for (index, [x, y, label]) in dataset.points().enumerate() {
        let (x, y) = (json::write(x), json::write(y));
        let set = if index < dataset.train.len() { "train" } else { "test" };
        table += &match dataset.task {
            Task::Classification => format!("{x},{y},{},{set}\n", classes[*label as usize]),
            Task::Regression => format!("{x},{y},{},{set}\n", json::write(label)),
            Task::Curve => format!("{x},{y},{set}\n"),
        };
    }
    table
}

pub fn history_csv(history: &History) -> String {
    let mut table = String::from("epoch,train,test\n");
    for record in history.records() {
        let test = record.test.as_ref().map(json::write).unwrap_or_default();
        table += &format!("{},{},{test}\n", record.epoch, json::write(&record.train));
    }
    table
}

/// Quotes as RFC 4180 asks. The csv crate's writer would bring a second float parser into the download.
fn text_cell(name: &str) -> String {
    // A spreadsheet would run a name such as `=1+1` as a formula. An apostrophe keeps it text.
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']) && float::parse(name).is_none();
    let text = if is_formula { format!("'{name}") } else { name.into() };
    if text.contains([',', '"', '\n', '\r']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
