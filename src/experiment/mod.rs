//! The one settings document, and everything that is made from it or turns into it.

mod dataset;
mod edit;
pub mod export;
mod link;
mod playground;
mod presets;
mod race;
mod resolve;
mod results;
mod saved;
mod session;
mod settings;
mod setup;
mod tensorflow_link;
mod validate;

pub use dataset::Dataset;
pub use playground::{Playground, Probe};
pub use presets::preset;
pub use race::{Lane, Race, RacePlan, run_entry};
pub use results::{Spread, Verdict};
pub use saved::Saved;
pub use session::{Brush, Session};
pub use settings::{Control, Data, Experiment, Hidden, Output, Shape, Training, View};
pub use setup::{Difference, Setup};
