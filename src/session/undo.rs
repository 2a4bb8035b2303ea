//! The undo and redo stacks, in bounded memory.

use super::pins::Pin;
use super::replaced::Loses;
use super::run::{Run, StoredRun};
use crate::data::Points;
use crate::settings::{Data, View};

const MOST_STEPS: usize = 100;
const MOST_BYTES: usize = 128 << 20;

/// What a command replaced.
pub enum Step {
    Run(Box<StoredRun>),
    /// The network trains on while points come and go.
    Points(Box<Data>),
    View(View),
    Pins(Vec<Pin>),
}

impl Step {
    /// What going back to this takes from a run.
    pub fn loses(&self, run: &Run) -> Loses {
        let now = &run.playground().experiment().data;
        match self {
            Self::Run(stored) => Loses { network: true, points: stored.experiment.data != *now },
            Self::Points(data) => Loses { network: false, points: data.listed_rows() < now.listed_rows() },
            Self::View(_) | Self::Pins(_) => Loses::default(),
        }
    }

    fn points(&self) -> impl Iterator<Item = &Points> {
        let data = match self {
            Self::Run(run) => Some(&run.experiment.data),
            Self::Points(data) => Some(&**data),
            Self::View(_) | Self::Pins(_) => None,
        };
        data.into_iter().flat_map(|data| data.points.iter().chain(&data.test_points))
    }

    /// Without the points that it shares with the step before.
    fn bytes(&self, before: Option<&Self>) -> usize {
        let is_new = |points: &&Points| {
            !before.into_iter().flat_map(Self::points).any(|old| old.is_shared_with(points))
        };
        let run = if let Self::Run(run) = self {
            run.checkpoint.bytes() + run.timeline.bytes() + run.path.bytes()
        } else {
            0
        };
        run + self.points().filter(is_new).map(|points| size_of_val(points.numbers())).sum::<usize>()
    }
}

#[derive(Default)]
pub struct Undo {
    pub past: Vec<Step>,
    pub future: Vec<Step>,
    /// The drag that the latest step belongs to.
    pub drag: Option<u32>,
}

impl Undo {
    pub fn continues(&self, drag: Option<u32>) -> bool {
        drag.is_some() && drag == self.drag
    }

    /// Records a command, unless it only continues the drag that the latest step began.
    pub fn record(&mut self, drag: Option<u32>, step: impl FnOnce() -> Step) {
        if self.continues(drag) {
            return;
        }
        self.drag = drag;
        self.future.clear();
        self.past.push(step());
        while self.past.len() > MOST_STEPS || self.past.len() > 1 && self.bytes() > MOST_BYTES {
            self.past.remove(0);
        }
    }

    fn bytes(&self) -> usize {
        self.past.iter().enumerate().map(|(at, step)| step.bytes(self.past[..at].last())).sum()
    }
}
