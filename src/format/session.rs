//! The page's work, to and from its saved forms.

use super::extras::Extras;
use super::saved::Saved;
use crate::message::Result;
use crate::playground::Checkpoint;
use crate::session::Session;
use crate::settings::{Experiment, View};

/// Stored work has fewer rewind points if they would take more than this.
const MOST_REWIND_BYTES: usize = 4 << 20;

impl Saved {
    pub fn open_session(self) -> Result<Session> {
        let mut session = Session::new(self.open()?, self.history.unwrap_or_default());
        if let Some(Extras { pins, timeline, race }) = self.extras {
            (session.pins, session.run.timeline, session.race) = (pins, timeline, race);
        }
        Ok(session)
    }
}

impl Session {
    pub fn saved(&self) -> Saved {
        let playground = self.playground();
        let mut timeline = self.run.timeline.clone();
        timeline.thin_to(MOST_REWIND_BYTES);
        Saved {
            experiment: playground.experiment().clone(),
            run: Some(playground.checkpoint()),
            history: Some(self.run.history().clone()),
            extras: Some(Extras { pins: self.pins.clone(), timeline, race: self.race.clone() }),
        }
    }

    /// The settings and points, and any training with its curve. It is what a lesson or a hand-in holds.
    pub fn snapshot(&self) -> Saved {
        let is_trained = !self.run.progress().is_at_start();
        let mut history = self.run.history().clone();
        history.truncate(self.run.progress().epoch);
        Saved {
            run: is_trained
                .then(|| self.playground().checkpoint())
                .map(|run| Checkpoint { memory: None, ..run }),
            history: is_trained.then_some(history),
            ..Saved::of(self.playground().experiment().clone())
        }
    }

    /// A link that opens with these view options.
    pub fn to_link(&self, page_url: &str, with_weights: bool, view: View) -> String {
        let playground = self.playground();
        let run = with_weights.then(|| playground.checkpoint().without_memory());
        Saved { run, ..Saved::of(Experiment { view, ..playground.experiment().clone() }) }.to_link(page_url)
    }
}
