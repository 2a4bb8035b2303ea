//! Training: the resumable loop, and everything that steers or watches it.

mod fallback;
mod history;
mod hyperparameters;
mod learner;
mod optimizer;
mod patience;
mod penalty;
mod predict;
mod progress;
mod schedule;
mod score;
mod trainer;

pub use history::{EpochRecord, Glimpse, History, Mark};
pub use hyperparameters::{ErrorMeasure, Hyperparameters, Stop};
pub use learner::Learner;
pub use optimizer::{Memory, Optimizer, OptimizerKind};
pub use patience::Best;
pub use predict::forward_at;
pub use progress::{Progress, State};
pub use schedule::{Schedule, ScheduleKind};
pub use score::{Metrics, Score, Tally};
pub use trainer::{Snapshot, Trainer};
