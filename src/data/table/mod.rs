//! Reads tables as people really save them.
//!
//! `rows` splits the text into cells, `layout` finds the header and the data, `columns` guesses what each
//! column is for, and `reading` turns three of them into points.

mod columns;
mod layout;
mod number;
mod reading;
mod rows;

pub use columns::Selection;
pub use number::Decimal;
pub use reading::{Reading, Skipped};

use self::columns::Profile;
use self::layout::Layout;
use crate::message::Result;

pub struct Table {
    layout: Layout,
    profiles: Vec<Profile>,
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let layout = Layout::find(rows::split(text)?)?;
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
