//! Training: the resumable loop, and everything that steers or watches it.

mod diagnosis;
mod history;
mod optimizer;
mod penalty;
mod plan;
mod predict;
mod schedule;
mod score;
mod survey;
mod trace;
mod trainer;

pub use diagnosis::{Trouble, diagnose};
pub use history::{EpochRecord, History, Mark};
pub use optimizer::{Memory, Optimizer, OptimizerKind};
pub use plan::{Plan, Stop};
pub use predict::forward_at;
pub use schedule::{Schedule, ScheduleKind};
pub use score::{ErrorMeasure, Metrics, Score, State};
pub use survey::{Findings, Health, Survey};
pub use trace::{Chain, Trace};
pub use trainer::{Progress, Split, Trainer};
