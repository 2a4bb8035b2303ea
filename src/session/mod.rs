//! A playground as a person works with it: trained in slices of time, edited live, rewound and undone.

mod drawing;
mod editing;
mod race;
mod timeline;
mod training;
mod undo;

pub use drawing::Brush;
pub use race::{Lane, Race, RacePlan, run_entry};

use self::timeline::Timeline;
use self::undo::{Change, Undo};
use super::Playground;
use crate::format::Saved;
use crate::inspect::Verdict;
use crate::message::Result;
use crate::playground::Probe;
use crate::settings::Dataset;
use crate::train::History;

pub struct Session {
    playground: Playground,
    history: History,
    timeline: Timeline,
    undo: Undo,
    /// The current epoch's error still has to be measured for the history.
    owes_record: bool,
    /// Counts changes of any kind, and changes to more than the weights, so that views know when to redraw.
    revision: u32,
    edition: u32,
}

impl Session {
    pub fn new(playground: Playground) -> Self {
        Self {
            playground,
            history: History::default(),
            timeline: Timeline::default(),
            undo: Undo::default(),
            owes_record: true,
            revision: 0,
            edition: 0,
        }
    }

    fn begin(&mut self, playground: Playground, history: History) {
        self.owes_record = history.records().is_empty();
        self.playground = playground;
        self.history = history;
        self.timeline = Timeline::default();
        self.touch();
    }

    /// Begins another run, in a way that can be undone.
    fn replace(&mut self, playground: Playground, history: History, gesture: Option<String>) {
        if !self.undo.continues(gesture) {
            self.undo.push(Change::Whole(Box::new(self.saved(true))));
        }
        self.begin(playground, history);
    }

    fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.edition = self.edition.wrapping_add(1);
    }

    /// Goes on with other work. Undo comes back to this.
    pub fn switch_to(&mut self, playground: Playground, history: History) {
        self.replace(playground, history, None);
    }

    /// Starts again from the same starting weights.
    pub fn reset(&mut self) -> Result<()> {
        self.begin(
            Playground::start(self.playground.experiment.clone(), self.playground.dataset.clone())?,
            History::default(),
        );
        Ok(())
    }

    pub fn saved(&self, with_memory: bool) -> Saved {
        let mut saved = self.playground.saved(with_memory);
        saved.history = Some(self.history.clone());
        saved
    }

    pub fn playground(&self) -> &Playground {
        &self.playground
    }

    pub fn probe(&mut self, x: f64, y: f64) -> Result<Probe> {
        self.playground.probe(x, y)
    }

    pub fn verdict(&mut self, index: usize) -> Option<Verdict> {
        self.playground.verdict(index)
    }

    pub fn dataset(&self) -> &Dataset {
        self.playground.dataset()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn edition(&self) -> u32 {
        self.edition
    }
}
