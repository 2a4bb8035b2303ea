//! Reads tables as people really save them.
//!
//! `rows` splits the text into cells, `layout` finds the header and the data, `profile` looks at each column,
//! `columns` settles what each is for, and `reading` turns them into rows of numbers.

mod arff;
mod cases;
mod cells;
mod columns;
mod date;
mod flaws;
mod kind;
mod layout;
mod names;
mod number;
mod outcome;
mod parsed;
mod pictures;
mod preview;
mod profile;
mod reading;
mod roles;
mod rows;
mod selection;

pub use date::{Date, date_text};
pub use kind::Kind;
pub use number::Decimal;
pub use outcome::{Reading, Skipped};
pub use parsed::Table;
pub use preview::{TableReading, read_table};
pub use roles::Roles;
pub use selection::Selection;
