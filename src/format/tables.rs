//! Points and error history as CSV.

use serde::Serialize;

use crate::data::table::{Selection, Table, date_text};
use crate::data::{Dataset, Task};
use crate::message::Result;
use crate::playground::{Playground, Probe};
use crate::train::History;

#[derive(Serialize)]
#[serde(untagged)]
enum Cell {
    Number(f64),
    Text(String),
}

/// Each row, and its role. A gap is an empty cell.
pub fn points_csv(dataset: &Dataset) -> String {
    // A curve's target repeats its y.
    let width = dataset.columns.len() - usize::from(dataset.task == Task::Curve);
    let header: Vec<String> =
        dataset.columns[..width].iter().map(|name| as_text(name)).chain(["set".into()]).collect();
    let names: Vec<Option<&[String]>> = (0..dataset.inputs.ncols())
        .map(|column| dataset.names_in(column))
        .chain([Some(&dataset.classes[..]).filter(|classes| !classes.is_empty())])
        .collect();
    let cell = |(column, &value): (usize, &f64)| match names.get(column).copied().flatten() {
        _ if value.is_nan() => Cell::Text(String::new()),
        Some(names) => Cell::Text(as_text(&names[value as usize])),
        None if dataset.dates.contains(&column) => date_text(value).map_or(Cell::Number(value), Cell::Text),
        None => Cell::Number(value),
    };
    let row = |index| {
        (dataset.row(index)[..width].iter().enumerate().map(cell).collect::<Vec<_>>(), dataset.role(index))
    };
    // A reader numbers the classes as they appear, so the first row of each comes first.
    let first_of = |class| dataset.targets.column(0).iter().position(|&label| label == class as f64);
    let firsts: Vec<usize> = (0..dataset.classes.len()).filter_map(first_of).collect();
    let leaders = if firsts.is_sorted() { &[][..] } else { &firsts };
    table(
        &header,
        leaders.iter().copied().chain((0..dataset.len()).filter(|row| !leaders.contains(row))).map(row),
    )
}

/// The table's own cells, and then the network's answer.
pub fn predictions_csv(playground: &Playground, cases: &Table, selection: &Selection) -> Result<String> {
    let dataset = playground.dataset();
    let (width, inputs) = (dataset.inputs.ncols(), cases.cases_for(dataset, selection)?);
    let answers: Vec<_> =
        inputs.chunks_exact(width).map(|row| playground.probe(row)).collect::<Result<_>>()?;
    let predicted = dataset.columns[width..].iter().map(|name| format!("predicted {name}"));
    let has_gaps = inputs.iter().any(|value| value.is_nan());
    let note = has_gaps.then(|| "missing or unknown, and filled in".to_owned());
    let header: Vec<String> =
        cases.names().iter().map(|name| as_text(name)).chain(predicted).chain(note).collect();
    let rows = cases.rows().zip(answers).zip(inputs.chunks_exact(width)).map(
        |((cells, Probe { outputs, class, .. }), row)| {
            let name =
                |class: i32| dataset.classes.get(class as usize).map_or(String::new(), |name| as_text(name));
            let answer = class.map_or(outputs.into_iter().map(Cell::Number).collect(), |class| {
                vec![Cell::Text(name(class))]
            });
            let filled: Vec<&str> = row
                .iter()
                .zip(&dataset.columns)
                .filter(|(value, _)| value.is_nan())
                .map(|(_, name)| &**name)
                .collect();
            let note = has_gaps.then(|| Cell::Text(as_text(&filled.join("; "))));
            cells.map(|cell| Cell::Text(as_text(cell))).chain(answer).chain(note).collect::<Vec<_>>()
        },
    );
    Ok(table(&header, rows))
}

pub fn history_csv(history: &History) -> String {
    let has_validation = history.records().iter().any(|record| record.validation.is_some());
    let width = 3 + usize::from(has_validation);
    let row = |record: &crate::train::EpochRecord| {
        (record.epoch, [Some(record.train), record.test, record.validation][..width - 1].to_vec())
    };
    table(&["epoch", "train", "test", "validation"][..width], history.records().iter().map(row))
}

pub fn table(header: &[impl AsRef<[u8]>], rows: impl Iterator<Item = impl Serialize>) -> String {
    let write = || -> std::result::Result<String, Box<dyn std::error::Error>> {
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
pub fn as_text(name: &str) -> String {
    let is_number = name.parse().is_ok_and(f64::is_finite);
    if name.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{name}")
    } else {
        name.into()
    }
}
