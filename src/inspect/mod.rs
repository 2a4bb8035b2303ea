//! What looks at a network and never changes it.

mod appraisal;
mod diagnosis;
mod facts;
mod layers;
mod neighbours;
mod picture;
mod remedy;
mod results;
mod slice;
mod summary;
mod survey;
mod terrain;
mod trace;
mod working;

pub use appraisal::{Appraisal, Verdicts};
pub use diagnosis::{Trouble, diagnose};
pub use facts::{Fact, differences};
pub use layers::{Histogram, LayerSpread, activation_graph};
pub use picture::Recognition;
pub use remedy::remedy;
pub use results::Verdict;
pub use slice::Slice;
pub use summary::Summary;
pub use survey::{Answer, Findings, Health, Survey};
pub use terrain::{RIVALS, Terrain};
pub use trace::{Chain, LayerNumbers, Passes, Trace};
pub use working::Working;
