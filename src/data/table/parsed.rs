//! A table whose header and columns have been found.

use super::layout::Layout;
use super::profile::Profile;
use crate::message::Result;

pub struct Table {
    pub(super) layout: Layout,
    pub(super) profiles: Vec<Profile>,
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let layout = Layout::find(super::rows::split(text)?)?;
        let profiles = (0..layout.names.len()).map(|column| Profile::of(&layout, column)).collect();
        Ok(Self { layout, profiles })
    }

    /// Each column's name, or an empty one where the table gives none.
    pub fn names(&self) -> &[String] {
        &self.layout.names
    }

    /// The cells of the first few data rows.
    pub fn first_rows(&self, count: usize) -> Vec<Vec<&str>> {
        let rows = self.layout.rows.iter().take(count);
        rows.map(|row| (0..self.names().len()).map(|column| row.cell(column)).collect()).collect()
    }
}
