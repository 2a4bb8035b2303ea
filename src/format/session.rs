//! The page's work, to and from its saved forms.

use super::saved::Saved;
use crate::message::Result;
use crate::session::Session;
use crate::settings::{Experiment, View};

impl Saved {
    pub fn open_session(self) -> Result<Session> {
        Session::new(self.open()?, self.history.unwrap_or_default())
    }
}

impl Session {
    pub fn saved(&self) -> Saved {
        let playground = self.playground();
        Saved {
            experiment: playground.experiment().clone(),
            run: Some(playground.checkpoint()),
            history: Some(self.run().history().clone()),
        }
    }

    /// A link that opens with these view options.
    pub fn to_link(&self, page_url: &str, with_weights: bool, view: View) -> String {
        let playground = self.playground();
        let run = with_weights.then(|| playground.checkpoint().without_memory());
        Saved { run, ..Saved::of(Experiment { view, ..playground.experiment().clone() }) }.to_link(page_url)
    }
}
