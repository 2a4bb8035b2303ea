//! Reads tables as people really save them.
//!
//! `rows` splits the text into cells, `layout` finds the header and the data, `profile` looks at each column,
//! `columns` settles what each is for, and `reading` turns them into rows of numbers.

mod arff;
mod cases;
mod cells;
mod columns;
mod date;
mod kind;
mod layout;
mod names;
mod number;
mod parsed;
mod preview;
mod profile;
mod reading;
mod rows;
mod selection;

pub use columns::Roles;
pub use kind::Kind;
pub use number::Decimal;
pub use parsed::Table;
pub use preview::{TableReading, read_table};
pub use reading::{Reading, Skipped};
pub use selection::Selection;
