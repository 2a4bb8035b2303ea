//! A fair comparison: several values of one setting, each run from the same few seeds.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Playground, Session};
use crate::format::{Run, Saved};
use crate::json;
use crate::message::{Result, message};
use crate::settings::{Dataset, Experiment, count_within};
use crate::statistics::quantile;
use crate::train::{EpochRecord, History, State, Stop};

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct RacePlan {
    /// For each lane, the merge patch that sets its value, as JSON.
    pub patches: Vec<String>,
    pub seeds: usize,
    pub epochs: u32,
    pub goal: f64,
}

/// One lane's results over the seeds that have finished.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lane {
    /// The epoch at which each seed reached the goal. A seed that is still running is left out.
    #[tsify(type = "{ entry: number; reached: number | null; diverged: boolean }[]")]
    pub finishes: Vec<Finish>,
    /// There is none unless most seeds reached the goal.
    #[tsify(type = "number | null")]
    pub median_epochs: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Finish {
    pub entry: usize,
    pub reached: Option<u32>,
    pub diverged: bool,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<u32>,
    diverged: bool,
    run: Option<Run>,
    history: History,
}

pub struct Race {
    /// Lane by lane, seed by seed.
    entries: Vec<(Experiment, Option<Outcome>)>,
    seeds: usize,
}

impl Race {
    pub fn new(base: &Experiment, plan: &RacePlan) -> Result<Self> {
        count_within("values", plan.patches.len(), 1, 8)?;
        count_within("seeds", plan.seeds, 1, 50)?;
        let dataset = Dataset::new(&base.data, base.seed)?;
        dataset.require_points()?;
        let mut entries = Vec::new();
        for patch in &plan.patches {
            let mut lane = base.patched(patch)?;
            lane.data.seed = Some(base.data.seed.unwrap_or(base.seed));
            lane.network.start_weights = None;
            // The usual rate depends on the width, which would make a race of widths a race of rates too.
            if lane.training.optimizer.kind == base.training.optimizer.kind {
                lane.training.learning_rate.get_or_insert(base.learning_rate());
            }
            lane.training.stop =
                Stop { epochs: Some(plan.epochs), goal: Some(plan.goal), ..lane.training.stop };
            lane.validate()?;
            lane.hyperparameters(dataset.task, &lane.blank_network(&dataset)?, 1.0)?;
            // Counting up from a seed near the limit would pass it.
            entries.extend(
                (0..plan.seeds as u64)
                    .map(|turn| (Experiment { seed: (base.seed + turn) % (1 << 53), ..lane.clone() }, None)),
            );
        }
        Ok(Self { entries, seeds: plan.seeds })
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn experiment(&self, entry: usize) -> Result<&Experiment> {
        self.entries
            .get(entry)
            .map(|(experiment, _)| experiment)
            .ok_or_else(|| message!("The race has no such run."))
    }

    /// Takes what [`run_entry`] returned.
    pub fn record(&mut self, entry: usize, outcome: &str) -> Result<()> {
        self.experiment(entry)?;
        self.entries[entry].1 = Some(json::read("outcome", outcome)?);
        Ok(())
    }

    /// A run as it ended, ready to be opened.
    pub fn saved(&self, entry: usize) -> Result<Saved> {
        let mut saved = Saved::of(self.experiment(entry)?.clone());
        if let Some(outcome) = &self.entries[entry].1 {
            saved.run = outcome.run.clone();
            saved.history = Some(outcome.history.clone());
        }
        Ok(saved)
    }

    /// Each lane's finished entries.
    fn outcomes(&self) -> Vec<Vec<(usize, &Outcome)>> {
        let outcome_of = |entry: usize| Some((entry, self.entries[entry].1.as_ref()?));
        let lane = |first| (first..first + self.seeds).filter_map(outcome_of).collect();
        (0..self.entries.len()).step_by(self.seeds).map(lane).collect()
    }

    pub fn lanes(&self) -> Vec<Lane> {
        let summary = |outcomes: Vec<(usize, &Outcome)>| {
            let epochs: Vec<f64> = outcomes
                .iter()
                .map(|(_, outcome)| outcome.reached.map_or(f64::INFINITY, f64::from))
                .collect();
            Lane {
                finishes: outcomes
                    .iter()
                    .map(|&(entry, &Outcome { reached, diverged, .. })| Finish { entry, reached, diverged })
                    .collect(),
                median_epochs: (!epochs.is_empty())
                    .then(|| quantile(&epochs, 0.5))
                    .filter(|median| median.is_finite()),
            }
        };
        self.outcomes().into_iter().map(summary).collect()
    }

    /// For each lane, at about 200 epochs: the epoch, and the three quartiles of the training error.
    pub fn curves(&self) -> Vec<Vec<[f64; 4]>> {
        let curve = |outcomes: Vec<(usize, &Outcome)>| {
            let histories = || outcomes.iter().map(|(_, outcome)| outcome.history.records());
            let quartiles = |&EpochRecord { epoch, .. }| {
                // A run that has diverged by this epoch counts as worse than all the rest.
                let error = |records: &[EpochRecord]| {
                    records
                        .get(records.partition_point(|record| record.epoch < epoch))
                        .map_or(f64::INFINITY, |record| record.train.into())
                };
                let errors: Vec<f64> = histories().map(error).collect();
                let [low, middle, high] = [0.25, 0.5, 0.75].map(|share| quantile(&errors, share));
                [epoch.into(), low, middle, high]
            };
            let longest =
                histories().max_by_key(|records| records.last().map(|last| last.epoch)).unwrap_or_default();
            longest.iter().step_by(longest.len() / 200 + 1).chain(longest.last()).map(quartiles).collect()
        };
        self.outcomes().into_iter().map(curve).collect()
    }
}

/// Trains one entry to its last epoch, noting when it passed its goal, and returns the outcome as JSON.
/// `report` hears the share that is done, many times a second.
pub fn run_entry(experiment: Experiment, report: &mut dyn FnMut(f64)) -> Result<String> {
    let last = experiment.training.stop.epochs.unwrap_or(1);
    let mut session = Session::new(Playground::new(experiment)?);
    let mut reached = None;
    loop {
        let mut looks = 0;
        session.train_until(last.into(), &mut || {
            looks += 1;
            looks < 200
        })?;
        let trainer = session.playground().trainer();
        let progress = trainer.progress();
        report(trainer.exact_epoch() / f64::from(last));
        if progress.state == State::Diverged || progress.epoch >= last {
            break;
        }
        if progress.state == State::Goal {
            reached = Some(progress.epoch);
            session.train_on();
        }
    }
    session.settle(&mut || true);
    // The epoch count stops a run before its goal is looked at.
    let mut trainer = session.playground().trainer().clone();
    let scores = trainer.scores();
    let diverged = trainer.progress().state == State::Diverged;
    let reached = reached.or(scores
        .train
        .filter(|score| !diverged && score.meets_goal(trainer.hyperparameters()))
        .map(|_| last));
    // An optimiser's memory is twice the size of the weights, and hundreds of runs are kept.
    let saved = session.saved(session.playground().network().parameter_count() < 20_000);
    Ok(json::write(&Outcome { reached, diverged, run: saved.run, history: session.history().clone() }))
}
