//! Training: the resumable loop, and everything that steers or watches it.

mod history;
mod optimizer;
mod penalty;
mod plan;
mod predict;
mod schedule;
mod score;
mod trainer;

pub use history::{EpochRecord, History, Mark};
pub use optimizer::{Memory, Optimizer, OptimizerKind};
pub use plan::{Plan, Stop};
pub use predict::forward_at;
pub use schedule::{Schedule, ScheduleKind};
pub use score::{ErrorMeasure, Metrics, Score, State, Tally};
pub use trainer::{Progress, Split, Trainer};
