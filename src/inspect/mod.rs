//! What looks at a network and never changes it.

mod diagnosis;
mod facts;
mod results;
mod summary;
mod survey;
mod trace;

pub use diagnosis::{Trouble, diagnose};
pub use facts::{Fact, differences};
pub use results::Verdict;
pub use summary::Summary;
pub use survey::{Findings, Health, Survey};
pub use trace::{Chain, LayerNumbers, Passes, Trace};
