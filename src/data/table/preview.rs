//! A table as programs and the import dialog get it.

use serde::Serialize;
use tsify::Tsify;

use super::kind::Kind;
use super::outcome::{Reading, Skipped};
use super::parsed::Table;
use super::roles::Roles;
use super::selection::Selection;
use crate::data::dataset::Task;
use crate::data::pictures::Labelled;
use crate::data::points::Points;
use crate::message::{Message, Result};

/// Its `points`, `testPoints`, `classes`, `task`, `targets`, `columns`, `categories` and `dates` are an experiment's `data`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableReading {
    #[tsify(type = "(number | null)[][]")]
    pub points: Points,
    /// Only if a column names the split.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "(number | null)[][]")]
    pub test_points: Option<Points>,
    pub classes: Vec<String>,
    pub task: Task,
    pub targets: usize,
    /// The width and height, if the rows are pictures.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "[number, number]")]
    pub image: Option<[usize; 2]>,
    pub columns: Vec<String>,
    #[tsify(type = "(string[] | null)[]")]
    pub categories: Vec<Option<Vec<String>>>,
    pub dates: Vec<usize>,
    pub skipped: Vec<SkippedRow>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct SkippedRow {
    pub line: usize,
    pub reason: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnPreview {
    name: String,
    kind: Kind,
    /// The first few cells.
    cells: Vec<String>,
    /// Of a sample: a histogram, or how often its commonest names occur.
    counts: Vec<u32>,
    gaps: usize,
    /// Why it makes no input.
    #[tsify(type = "Message | null")]
    flaw: Option<Message>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    table: Vec<ColumnPreview>,
    has_header: bool,
    #[tsify(type = "[number, number] | null")]
    image: Option<[usize; 2]>,
    could_be_pictures: bool,
    inputs: Vec<usize>,
    targets: Vec<usize>,
    pub task: Task,
    count: usize,
    pub classes: Vec<String>,
    pub columns: Vec<String>,
    #[tsify(type = "(string[] | null)[]")]
    pub categories: Vec<Option<Vec<String>>>,
    pub dates: Vec<usize>,
    skipped_count: usize,
    /// The first few hundred.
    pub skipped: Vec<Skipped>,
    pub notes: Vec<Message>,
    #[tsify(type = "Message | null")]
    error: Option<Message>,
}

/// Reads rows of numbers from a table's text. Whatever `columns` leaves out is guessed.
pub fn read_table(text: &str, columns: Option<Selection>) -> Result<TableReading> {
    let selection = columns.unwrap_or_default();
    let table = Table::parse(text, selection.header)?;
    let Roles { task, targets, flaws, inputs, image, .. } = table.roles(&selection)?;
    let Reading { points, test_points, pictures, classes, categories, dates, columns, skipped, notes } =
        table.read(&selection)?;
    let (points, test_points) = pictures.map_or((points, test_points), |[train, test]| {
        (as_points(&train), (!test.is_empty()).then(|| as_points(&test)))
    });
    let left_out =
        flaws.iter().enumerate().filter(|(column, _)| !inputs.contains(column) && !targets.contains(column));
    let left_out = left_out.filter_map(|(column, flaw)| {
        Some(format!("{} was left out. {}", table.title(column), flaw.as_ref()?))
    });
    Ok(TableReading {
        skipped: skipped
            .iter()
            .map(|row| SkippedRow { line: row.line, reason: row.reason.to_string() })
            .collect(),
        notes: notes.iter().map(Message::to_string).chain(left_out).collect(),
        targets: targets.len(),
        image,
        points,
        test_points,
        classes,
        task,
        columns,
        categories,
        dates,
    })
}

fn as_points(pictures: &[Labelled]) -> Points {
    let numbers = pictures
        .iter()
        .flat_map(|picture| picture.pixels.iter().map(|&level| level.into()).chain([picture.label]));
    Points::from_numbers(numbers.collect(), pictures.first().map_or(0, |picture| picture.pixels.len() + 1))
}

impl Table {
    /// What this selection gives, or why it gives nothing; and the rows themselves.
    pub fn preview(&self, selection: &Selection) -> (Preview, Reading) {
        // A selection that is not complete yet is shown as it stands.
        let roles = self.roles(selection).unwrap_or_else(|_| Roles {
            image: None,
            task: selection.task.unwrap_or(Task::Classification),
            inputs: selection.inputs.clone().unwrap_or_default(),
            targets: selection.targets.clone().unwrap_or_default(),
            split: None,
            kinds: self.profiles.iter().map(|profile| profile.kind).collect(),
            flaws: vec![None; self.profiles.len()],
        });
        let outcome = self.read(selection);
        let error = outcome.as_ref().err().cloned();
        let reading = outcome.unwrap_or_default();
        let Reading { points, test_points, pictures, classes, categories, dates, columns, skipped, notes } =
            reading.clone();
        let rows = &self.layout.rows;
        let column = |(column, profile): (usize, &super::profile::Profile)| ColumnPreview {
            name: self.names()[column].clone(),
            kind: roles.kinds[column],
            cells: rows.iter().take(3).map(|row| row.cell(column).chars().take(24).collect()).collect(),
            counts: profile.counts.clone(),
            gaps: rows
                .iter()
                .filter(|_| roles.image.is_none())
                .filter(|row| super::number::is_missing(row.cell(column)))
                .count(),
            flaw: roles.flaws[column].clone(),
        };
        let preview = Preview {
            table: self.profiles.iter().enumerate().map(column).collect(),
            has_header: self.names().iter().any(|name| !name.is_empty()),
            count: points.len()
                + test_points.as_ref().map_or(0, Points::len)
                + pictures.iter().flatten().map(|set| set.len()).sum::<usize>(),
            image: roles.image,
            could_be_pictures: self.picture_roles(selection).is_some(),
            skipped_count: skipped.len(),
            skipped: skipped.into_iter().take(300).collect(),
            inputs: roles.inputs,
            targets: roles.targets,
            task: roles.task,
            columns,
            categories,
            dates,
            classes,
            notes,
            error,
        };
        (preview, reading)
    }
}
