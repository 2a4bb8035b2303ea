//! The piece of work itself, through which every change goes.

use std::mem::replace;

use serde::Serialize;
use tsify::Tsify;

use super::command::{Command, Effect};
use super::pins::{Pin, PinLabel};
use super::race::{Outcome, Race, RacePlan, no_such_run};
use super::replaced::{Loses, Replaced};
use super::report::{Report, Reporter};
use super::run::Run;
use super::undo::{Step, Undo};
use crate::inspect::{Fact, Findings, differences};
use crate::job::{HasTime, Job};
use crate::message::Result;
use crate::playground::Playground;
use crate::settings::Experiment;
use crate::train::{History, Mark, State};

pub struct Session {
    pub(crate) run: Run,
    pub(crate) pins: Vec<Pin>,
    pub(crate) race: Option<Race>,
    undo: Undo,
    replaced: Replaced,
    pub(super) reporter: Reporter,
    edits: u32,
}

/// Whenever this changes, the views are out of date.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub epoch: u32,
    /// With the fraction of the epoch that is under way.
    pub exact_epoch: f64,
    /// The epoch is over, but has not yet been held against the goal.
    pub judging: bool,
    pub state: State,
    pub at_start: bool,
    pub rewound: bool,
    /// The error plot has all that it is due.
    pub measured: bool,
    /// Counts every change but training.
    pub edits: u32,
    /// The row that the next update begins with.
    #[tsify(type = "number | null")]
    pub next_row: Option<usize>,
    /// Under early stopping, the epoch with the best validation loss so far.
    #[tsify(type = "number | null")]
    pub best_epoch: Option<u32>,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Session {
    pub fn new(playground: Playground, history: History) -> Self {
        Self::of(Run::new(playground, history))
    }

    fn of(run: Run) -> Self {
        let (undo, reporter) = Default::default();
        Self { run, pins: Vec::new(), race: None, undo, replaced: Replaced::new(), reporter, edits: 0 }
    }

    /// A trained network or points that a change has replaced, as work of their own. Each is given once.
    pub fn take_replaced(&mut self) -> Option<Self> {
        self.replaced.take().map(Self::of)
    }

    /// Commands with the same `drag` number, one after another, are undone as one.
    pub fn apply(&mut self, command: Command, drag: Option<u32>) -> Result<()> {
        let effect = command.effect(&self.run, &self.pins, self.race.as_ref())?;
        let loses = effect.loses(&self.run);
        // What is trained in the course of one drag is nothing that anybody meant to make.
        let loses = Loses { network: loses.network && !self.undo.continues(drag), ..loses };
        self.replaced.before_change(&self.run, loses)?;
        match &effect {
            Effect::Redraw(_) if loses.points => {}
            Effect::Redraw(_) => self.replaced.note_points(),
            // A race's run comes trained, and on the points that the race had.
            Effect::Replace(next) if !next.progress().is_at_start() => self.replaced.note_all(),
            _ => {}
        }
        let Self { run, pins, undo, .. } = self;
        let whole = |run: &Run| Step::Run(Box::new(run.store()));
        match effect {
            Effect::Nothing => return Ok(()),
            Effect::Replace(next) => {
                undo.record(drag, || whole(run));
                *run = *next;
            }
            Effect::Redraw(next) if !run.is_rewound() => {
                undo.record(drag, || Step::Points(Box::new(run.playground.experiment.data.clone())));
                run.carry_on_with(next);
            }
            Effect::Redraw(next) => {
                undo.record(drag, || whole(run));
                run.carry_on_with(next);
            }
            Effect::Alter(next) => {
                undo.record(drag, || whole(run));
                let change = differences(&next.facts(), &run.playground.facts()).into_iter().next();
                run.carry_on_with(next);
                if let Some(Fact { setting, value }) = change.filter(|_| !run.progress().is_at_start()) {
                    run.history.mark(Mark { epoch: run.progress().epoch, setting, value });
                }
            }
            Effect::Show(view) => {
                let before = replace(&mut run.playground.experiment.view, view);
                undo.record(drag, || Step::View(before));
            }
            Effect::Pins(next) => {
                let before = replace(pins, next);
                undo.record(drag, || Step::Pins(before));
            }
        }
        self.count_edit();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        self.step_across(|undo| (&mut undo.past, &mut undo.future))
    }

    pub fn redo(&mut self) -> Result<()> {
        self.step_across(|undo| (&mut undo.future, &mut undo.past))
    }

    fn step_across(&mut self, stacks: fn(&mut Undo) -> (&mut Vec<Step>, &mut Vec<Step>)) -> Result<()> {
        self.undo.drag = None;
        let Some(step) = stacks(&mut self.undo).0.pop() else { return Ok(()) };
        let reverse = self.restore(&step);
        self.count_edit();
        let (from, to) = stacks(&mut self.undo);
        reverse.map(|reverse| to.push(reverse)).inspect_err(|_| from.push(step))
    }

    /// Returns the step that leads back.
    fn restore(&mut self, step: &Step) -> Result<Step> {
        self.replaced.before_change(&self.run, step.loses(&self.run))?;
        if let Step::Run(_) = step {
            self.replaced.note_all();
        }
        let run = &mut self.run;
        Ok(match step {
            Step::Run(stored) => Step::Run(Box::new(replace(run, Run::restore((**stored).clone())?).store())),
            Step::Points(data) => {
                // The points go from under the latest network, and not from under one that is only being looked at.
                if run.is_rewound() {
                    run.rewind(f64::from(u32::MAX))?;
                }
                let now = run.playground.experiment.clone();
                run.carry_on_with(
                    run.playground.carried_on(Experiment { data: (**data).clone(), ..now.clone() })?,
                );
                Step::Points(Box::new(now.data))
            }
            Step::View(view) => Step::View(replace(&mut run.playground.experiment.view, view.clone())),
            Step::Pins(pins) => Step::Pins(replace(&mut self.pins, pins.clone())),
        })
    }

    fn count_edit(&mut self) {
        self.edits = self.edits.wrapping_add(1);
    }

    /// Shows the network as it was nearest to `epoch`. This changes nothing that would need undoing.
    pub fn rewind(&mut self, epoch: f64) -> Result<()> {
        self.count_edit();
        self.run.rewind(epoch)
    }

    /// Brings back what a link, an embed or a lesson has hidden. It is for work that has just been opened.
    pub fn show_every_control(&mut self) {
        let view = &mut self.run.playground.experiment.view;
        (view.hide, view.hide_features, view.embed) = Default::default();
        self.count_edit();
    }

    /// Readies the run for training: past a stop rule or a divergence, or on from a rewind, which can be undone.
    pub fn train_on(&mut self) -> Result<()> {
        self.playground().dataset().require_training_rows()?;
        self.leave_the_future()?;
        if self.run.progress().epoch > 0 {
            self.run.timeline.keep(&self.run.playground, true);
        }
        self.run.playground.trainer.train_on();
        Ok(())
    }

    fn leave_the_future(&mut self) -> Result<()> {
        if self.run.is_rewound() {
            self.replaced.before_change(&self.run, Loses { network: true, points: false })?;
            self.undo.record(None, || Step::Run(Box::new(self.run.store())));
            self.run.forget_the_future();
            self.count_edit();
        }
        Ok(())
    }

    /// Trains until `epoch`, which may have a fraction, or until time runs out or the run stops.
    pub fn train_until(&mut self, epoch: f64, has_time: HasTime) -> Result<()> {
        self.playground().dataset().require_training_rows()?;
        self.leave_the_future()?;
        self.replaced.note_training();
        self.run.training(epoch).run(has_time);
        self.run.catch_divergence();
        Ok(())
    }

    /// Measures the error that the history is waiting for, and says whether that is done.
    pub fn measure(&mut self, has_time: HasTime) -> bool {
        self.run.measuring().run(has_time)
    }

    pub fn report(&mut self, has_time: HasTime) -> Option<Report<'_>> {
        self.reporter.report(&self.run, self.edits, has_time)
    }

    /// Puts a new race, with none of its runs made yet, in the last one's place.
    pub fn start_race(&mut self, plan: RacePlan) -> Result<()> {
        self.race = Some(Race::new(self.playground(), plan)?);
        Ok(())
    }

    pub fn finish_entry(&mut self, entry: usize, outcome: Outcome) -> Result<()> {
        self.race.as_mut().ok_or_else(no_such_run)?.record(entry, outcome)
    }

    pub fn status(&self) -> Status {
        let progress = self.run.progress();
        Status {
            epoch: progress.epoch,
            exact_epoch: self.playground().trainer().exact_epoch(),
            judging: progress.judging,
            state: progress.state,
            at_start: progress.is_at_start(),
            rewound: self.run.is_rewound(),
            measured: self.run.is_measured(),
            edits: self.edits,
            next_row: self.playground().trainer().next_row(),
            best_epoch: self.playground().trainer().best().map(|best| best.epoch),
            can_undo: !self.undo.past.is_empty(),
            can_redo: !self.undo.future.is_empty(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn playground(&self) -> &Playground {
        self.run.playground()
    }

    pub fn pins(&self) -> &[Pin] {
        &self.pins
    }

    pub fn pin_labels(&self) -> Vec<PinLabel> {
        let current = self.playground().facts();
        self.pins.iter().map(|pin| pin.label(&current)).collect()
    }

    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// Those of the last report, unless an edit has come since.
    pub fn findings(&self) -> Option<&Findings> {
        self.reporter.findings_at(self.edits)
    }

    /// Whether each row was misclassified at the last report. Empty if that would mean nothing.
    pub fn mistakes(&self) -> &[bool] {
        self.reporter.mistakes(&self.run)
    }
}
