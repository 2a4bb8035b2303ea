//! Reads tables as people really save them.
//!
//! `rows` splits the text into cells, `layout` finds the header and the data, `columns` guesses what each
//! column is for, and `reading` turns three of them into points.

mod columns;
mod layout;
mod number;
mod parsed;
mod preview;
mod profile;
mod reading;
mod rows;

pub use columns::Selection;
pub use number::Decimal;
pub use parsed::Table;
pub use preview::{TableReading, read_table};
pub use reading::{Reading, Skipped};
