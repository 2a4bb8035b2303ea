//! One piece of work, as a person has it open: trained in slices of time, changed by commands, rewound and undone.

mod brush;
mod classes;
mod command;
mod drawing;
mod listing;
mod path;
mod pins;
mod race;
mod replaced;
mod report;
mod run;
mod timeline;
mod undo;
mod work;

pub use brush::Brush;
pub use command::Command;
pub use listing::{Exhibit, Listing};
pub use pins::{MOST_PINS, Pin};
pub use race::{Entry, Lane, Outcome, Race, RacePlan, no_such_run};
pub use run::Run;
pub use timeline::{RewindPoint, Timeline};
pub use work::{Session, Status};
