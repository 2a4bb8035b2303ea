//! Undo and redo, in bounded memory.

use super::Session;
use crate::format::Saved;
use crate::message::Result;
use crate::settings::Data;

const MOST_STEPS: usize = 100;
const MOST_BYTES: usize = 64 << 20;

/// What a step replaced.
pub(super) enum Change {
    /// The network trains on while points come and go.
    Points(Box<Data>),
    Whole(Box<Saved>),
}

impl Change {
    fn size(&self) -> usize {
        match self {
            Self::Points(data) => data.size(),
            Self::Whole(saved) => saved.size(),
        }
    }
}

#[derive(Default)]
pub(super) struct Undo {
    past: Vec<Change>,
    future: Vec<Change>,
    gesture: Option<String>,
}

impl Undo {
    /// Whether a change belongs to the same gesture as the one before, and so needs no step of its own.
    pub fn continues(&mut self, gesture: Option<String>) -> bool {
        let before = std::mem::replace(&mut self.gesture, gesture);
        before.is_some() && before == self.gesture
    }

    pub fn push(&mut self, change: Change) {
        self.future.clear();
        self.past.push(change);
        while self.past.len() > MOST_STEPS
            || self.past.len() > 1 && self.past.iter().map(Change::size).sum::<usize>() > MOST_BYTES
        {
            self.past.remove(0);
        }
    }
}

impl Session {
    pub fn can_undo(&self) -> bool {
        !self.undo.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undo.future.is_empty()
    }

    /// Whether the next undo, or redo, brings back another scene and not only points.
    pub fn next_step_is_whole(&self, redo: bool) -> bool {
        matches!(if redo { self.undo.future.last() } else { self.undo.past.last() }, Some(Change::Whole(_)))
    }

    pub fn undo(&mut self) -> Result<()> {
        self.step_across(|undo| (&mut undo.past, &mut undo.future))
    }

    pub fn redo(&mut self) -> Result<()> {
        self.step_across(|undo| (&mut undo.future, &mut undo.past))
    }

    /// Ends a drag or a stroke, so that the next change is undone apart from it.
    pub fn end_gesture(&mut self) {
        self.undo.gesture = None;
    }

    /// Records a change that is no part of any gesture.
    pub(super) fn push_step(&mut self, change: Change) {
        self.end_gesture();
        self.undo.push(change);
    }

    fn step_across(&mut self, stacks: fn(&mut Undo) -> (&mut Vec<Change>, &mut Vec<Change>)) -> Result<()> {
        self.end_gesture();
        let Some(change) = stacks(&mut self.undo).0.pop() else { return Ok(()) };
        let reverse = self.restore(&change);
        let (from, to) = stacks(&mut self.undo);
        reverse.map(|reverse| to.push(reverse)).inspect_err(|_| from.push(change))
    }

    fn restore(&mut self, change: &Change) -> Result<Change> {
        Ok(match change {
            Change::Points(data) => {
                let now = self.playground.experiment.data.clone();
                // Features and scaling may have changed since, in a step that no longer is on the stack.
                self.set_data(Data {
                    features: now.features.clone(),
                    scaling: now.scaling,
                    ..(**data).clone()
                })?;
                Change::Points(Box::new(now))
            }
            Change::Whole(saved) => {
                let now = self.saved(true);
                self.begin(saved.open()?, saved.history.clone().unwrap_or_default());
                Change::Whole(Box::new(now))
            }
        })
    }
}
