//! What looks at a network and never changes it.

mod diagnosis;
mod results;
mod setup;
mod survey;
mod trace;

pub use diagnosis::{Trouble, diagnose};
pub use results::Verdict;
pub use setup::{Difference, Setup};
pub use survey::{Findings, Health, Survey};
pub use trace::{Chain, LayerNumbers, Passes, Trace};
