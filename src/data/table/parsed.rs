//! A table whose header and columns have been found.

use super::arff;
use super::layout::Layout;
use super::profile::Profile;
use super::rows::{self, Rows};
use crate::message::Result;

pub struct Table {
    pub(super) layout: Layout,
    pub(super) profiles: Vec<Profile>,
}

impl Table {
    /// `header` says whether the first row holds the names, and is otherwise guessed.
    pub fn parse(text: &str, header: Option<bool>) -> Result<Self> {
        let text = rows::cleaned(text)?;
        let rows = match arff::read(&text) {
            Some((declared, rows)) => Rows::declared(declared, rows)?,
            None => rows::split(&text)?,
        };
        let layout = Layout::find(rows, header)?;
        let profiles = (0..layout.names.len()).map(|column| Profile::of(&layout, column)).collect();
        Ok(Self { layout, profiles })
    }

    /// Each column's name, or an empty one where the table gives none.
    pub fn names(&self) -> &[String] {
        &self.layout.names
    }

    /// What messages call a column.
    pub(super) fn title(&self, column: usize) -> String {
        Some(self.names()[column].clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("#{}", column + 1))
    }

    /// The cells of each row below the header.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.layout.rows.iter().map(|row| (0..self.names().len()).map(|column| row.cell(column)))
    }
}
