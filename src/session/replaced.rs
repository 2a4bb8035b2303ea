//! Work that a change has taken off the screen. Undo ends with the tab, so the page puts these on its shelf.

use super::run::Run;
use crate::message::Result;
use crate::settings::Experiment;

/// What a change takes away.
#[derive(Clone, Copy, Default)]
pub struct Loses {
    pub network: bool,
    pub points: bool,
}

pub struct Replaced {
    runs: Vec<Run>,
    /// What has come since the last run was kept. Ten strokes of the eraser then keep one run, and not ten.
    new_network: bool,
    new_points: bool,
}

impl Replaced {
    pub fn new() -> Self {
        Self { runs: Vec::new(), new_network: true, new_points: true }
    }

    pub fn note_training(&mut self) {
        self.new_network = true;
    }

    pub fn note_points(&mut self) {
        self.new_points = true;
    }

    pub fn note_all(&mut self) {
        (self.new_network, self.new_points) = (true, true);
    }

    /// Keeps the run, if the change would take away something of the person's that no kept run has.
    pub fn before_change(&mut self, run: &Run, loses: Loses) -> Result<()> {
        let Experiment { data, network, .. } = run.playground().experiment();
        let has_network =
            !run.progress().is_at_start() || run.is_rewound() || network.start_weights.is_some();
        let has_points = data.listed_rows() > 0;
        if loses.network && has_network && self.new_network || loses.points && has_points && self.new_points {
            self.runs.push(run.present()?);
            (self.new_network, self.new_points) = (false, false);
        }
        Ok(())
    }

    /// The oldest that has not been taken yet.
    pub fn take(&mut self) -> Option<Run> {
        (!self.runs.is_empty()).then(|| self.runs.remove(0))
    }
}
