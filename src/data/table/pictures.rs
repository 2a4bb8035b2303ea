//! A table whose rows are square pictures, as Kaggle's digits are.

use super::cells::{Cell, ColumnReader};
use super::kind::Kind;
use super::number::Number;
use super::outcome::{Reading, Skipped, too_many_classes};
use super::parsed::Table;
use super::profile::is_test_name;
use super::roles::Roles;
use super::rows::Row;
use super::selection::Selection;
use crate::data::dataset::Task;
use crate::data::pictures::Labelled;
use crate::limits;
use crate::message::{Message, Result, message};

const LEAST_SIDE: usize = 8;

impl Table {
    /// The roles under which the rows are pictures, if all but a label and a split could be a square of pixels.
    pub(super) fn picture_roles(&self, selection: &Selection) -> Option<Roles> {
        let profiles = &self.profiles;
        let split = profiles.iter().position(|profile| profile.is_split);
        let mut inputs: Vec<usize> = (0..profiles.len()).filter(|&column| Some(column) != split).collect();
        let (&first, &last) = (inputs.first()?, inputs.last()?);
        let named = [first, last].into_iter().find(|&column| profiles[column].has_label_name());
        // A corner pixel is nearly always dark, and a label is not.
        let varied =
            if profiles[first].distinct > 1 && profiles[first].holds_classes() { first } else { last };
        let label = selection.label.or(named).unwrap_or(varied);
        inputs.retain(|&column| column != label);
        let side = inputs.len().isqrt();
        let are_levels = inputs.iter().all(|&column| profiles[column].brightest.is_some());
        (side * side == inputs.len()
            && (LEAST_SIDE * LEAST_SIDE..=limits::INPUTS).contains(&inputs.len())
            && are_levels)
            .then(|| Roles {
                task: Task::Classification,
                image: Some([side, side]),
                targets: vec![label],
                kinds: (0..profiles.len())
                    .map(|column| if column == label { Kind::Category } else { Kind::Number })
                    .collect(),
                flaws: vec![None; profiles.len()],
                inputs,
                split,
            })
    }

    /// Small counts are a table like any other, which scaling serves better than dividing by 255.
    pub(super) fn looks_like_pictures(&self, Roles { inputs, .. }: &Roles) -> bool {
        inputs.iter().any(|&column| self.profiles[column].brightest > Some(200))
    }

    pub(super) fn read_pictures(&self, roles: &Roles, selection: &Selection) -> Result<Reading> {
        let mut labels = ColumnReader::new(self, roles.targets[0], Kind::Category, selection);
        let (mut sets, mut skipped) = ([Vec::new(), Vec::new()], Vec::new());
        for row in &self.layout.rows {
            let pixels = self.flaw_of(row, roles).map_or_else(|| self.pixels_of(row, &roles.inputs), Err);
            let picture = match pixels {
                Ok(pixels) => match labels.read(row)? {
                    Cell::Value(label) => Ok(Labelled { pixels: pixels.into(), label }),
                    _ => Err(message!("{column} has no value.", column = self.title(labels.column))),
                },
                Err(reason) => Err(reason),
            };
            if labels.names.count() > limits::CLASSES {
                return Err(too_many_classes(row));
            }
            match picture {
                Ok(picture) => sets
                    [usize::from(roles.split.is_some_and(|split| is_test_name(row.cell(split))))]
                .push(picture),
                Err(reason) => skipped.push(Skipped { line: row.line, reason }),
            }
        }
        let (classes, ranks) = labels.names.in_order();
        sets.iter_mut().flatten().for_each(|picture| picture.label = ranks[picture.label as usize] as f64);
        let columns =
            roles.inputs.iter().chain(&roles.targets).map(|&column| self.names()[column].clone()).collect();
        Ok(Reading { pictures: Some(sets.map(Into::into)), classes, columns, skipped, ..Reading::default() })
    }

    fn pixels_of(&self, row: &Row, columns: &[usize]) -> std::result::Result<Vec<u8>, Message> {
        let level = |&column: &usize| {
            let cell = row.cell(column);
            let spelled_out = || {
                Number::parse(cell)
                    .any()
                    .filter(|level| (0.0..=255.0).contains(level))
                    .map(|level| level.round() as u8)
            };
            cell.parse().ok().or_else(spelled_out).ok_or_else(|| {
                let cell: String = cell.chars().take(40).collect();
                message!(
                    "“{cell}” in {column} is not a pixel from 0 to 255.",
                    cell = cell,
                    column = self.title(column)
                )
            })
        };
        columns.iter().map(level).collect()
    }
}
