//! A fair comparison: several values of one setting, each run from the same few seeds.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::run::Run;
use crate::data::Generator;
use crate::job::Job;
use crate::json;
use crate::message::{Message, Result, message};
use crate::playground::{Checkpoint, Playground};
use crate::settings::{Data, Experiment, Setting, View, count_within};
use crate::statistics::{quantile, range};
use crate::train::{EpochRecord, ErrorMeasure, History, Progress, State};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct RacePlan {
    /// The setting that each lane runs under.
    pub lanes: Vec<Setting>,
    pub seeds: usize,
    pub epochs: u32,
    pub goal: f64,
}

impl RacePlan {
    pub fn validate(&self) -> Result<()> {
        count_within("values", self.lanes.len(), 1, 8)?;
        count_within("seeds", self.seeds, 1, 50)
    }
}

#[derive(Serialize, Tsify)]
pub struct Standings<'a> {
    pub plan: &'a RacePlan,
    /// The built-in data that it ran on, if any.
    #[tsify(type = "Generator | null")]
    pub generator: Option<Generator>,
    pub error: ErrorMeasure,
    pub lanes: Vec<Lane>,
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
    /// The median over the seeds of each run's lowest validation error.
    #[tsify(type = "number | null")]
    pub validation: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Finish {
    pub entry: usize,
    pub reached: Option<u32>,
    pub diverged: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// The epoch at which it reached the goal.
    reached: Option<u32>,
    pub(crate) run: Checkpoint,
    pub(crate) history: History,
}

impl Outcome {
    /// As a worker sends it.
    pub fn from_json(text: &str) -> Result<Self> {
        json::read("outcome", text)
    }
}

#[derive(Clone)]
pub struct Race {
    /// The experiment as it was when the race began.
    pub(crate) base: Experiment,
    pub(crate) plan: RacePlan,
    /// Lane by lane, seed by seed.
    pub(crate) outcomes: Vec<Option<Outcome>>,
}

pub fn no_such_run() -> Message {
    message!("The race has no such run.")
}

impl Race {
    pub fn new(playground: &Playground, plan: RacePlan) -> Result<Self> {
        plan.validate()?;
        playground.dataset().require_training_rows()?;
        let outcomes = vec![None; plan.lanes.len() * plan.seeds];
        let race = Self { base: playground.experiment().clone(), plan, outcomes };
        for entry in (0..race.entry_count()).step_by(race.plan.seeds) {
            let lane = race.contestant(entry)?;
            lane.validate()?;
            lane.hyperparameters(&lane.blank_network(playground.dataset(), 1)?, playground.encoder())?;
        }
        Ok(race)
    }

    pub fn plan(&self) -> &RacePlan {
        &self.plan
    }

    /// Whether it ran on the points that a playground has now.
    pub fn is_on_data_of(&self, playground: &Playground) -> bool {
        let points = |Experiment { data, seed, .. }: &Experiment| Data {
            seed: data.seed.or(Some(*seed)),
            ..data.clone()
        };
        points(&self.base) == points(playground.experiment())
    }

    pub fn is_finished(&self) -> bool {
        self.outcomes.iter().all(Option::is_some)
    }

    pub fn entry_count(&self) -> usize {
        self.outcomes.len()
    }

    /// An entry's settings: its lane's value and its seed, and no rule of the race.
    fn experiment(&self, entry: usize) -> Result<Experiment> {
        let setting = self.plan.lanes.get(entry / self.plan.seeds).ok_or_else(no_such_run)?;
        // Counting up from a seed near the limit would pass it.
        let seed = (self.base.seed + (entry % self.plan.seeds) as u64) % (1 << 53);
        let mut experiment = self.base.with(setting.clone()).with(Setting::Seed(seed));
        experiment.network.start_weights = None;
        // The usual rate depends on the width, which would make a race of widths a race of rates too.
        let (rate, base_rate) = (experiment.automatic().learning_rate, self.base.automatic().learning_rate);
        if rate != base_rate && experiment.training.optimizer.kind == self.base.training.optimizer.kind {
            experiment.training.learning_rate.get_or_insert(base_rate);
        }
        Ok(experiment)
    }

    /// What an [`Entry`] runs.
    pub fn contestant(&self, entry: usize) -> Result<Experiment> {
        let mut experiment = self.experiment(entry)?;
        // Every run goes to the last epoch, on the same rows.
        experiment.data.validation_share = Some(experiment.automatic().validation_share);
        experiment.training.stop.patience = None;
        let stop = &mut experiment.training.stop;
        (stop.epochs, stop.goal) = (Some(self.plan.epochs), Some(self.plan.goal));
        Ok(experiment)
    }

    pub fn record(&mut self, entry: usize, outcome: Outcome) -> Result<()> {
        *self.outcomes.get_mut(entry).ok_or_else(no_such_run)? = Some(outcome);
        Ok(())
    }

    /// A run as it ended, to be shown with these view options.
    pub fn run(&self, entry: usize, view: &View) -> Result<Run> {
        let Outcome { run, history, .. } =
            self.outcomes.get(entry).and_then(Option::as_ref).ok_or_else(no_such_run)?;
        let experiment = Experiment { view: view.clone(), ..self.experiment(entry)? };
        Ok(Run::new(Playground::resume(experiment, run)?, history.clone()))
    }

    /// Each lane's finished entries.
    fn outcomes(&self) -> Vec<Vec<(usize, &Outcome)>> {
        let outcome_of = |entry: usize| Some((entry, self.outcomes[entry].as_ref()?));
        let lane = |first| (first..first + self.plan.seeds).filter_map(outcome_of).collect();
        (0..self.entry_count()).step_by(self.plan.seeds).map(lane).collect()
    }

    pub fn standings(&self) -> Standings<'_> {
        let summary = |outcomes: Vec<(usize, &Outcome)>| {
            let mut epochs: Vec<f64> = outcomes
                .iter()
                .map(|(_, outcome)| outcome.reached.map_or(f64::INFINITY, f64::from))
                .collect();
            let lowest = |(_, outcome): &(usize, &Outcome)| {
                range(outcome.history.records().iter().filter_map(|record| record.validation.map(f64::from)))
                    .map(|(low, _)| low)
            };
            let mut lowest: Vec<f64> = outcomes.iter().filter_map(lowest).collect();
            Lane {
                validation: (!lowest.is_empty()).then(|| quantile(&mut lowest, 0.5)),
                finishes: outcomes
                    .iter()
                    .map(|&(entry, outcome)| Finish {
                        entry,
                        reached: outcome.reached,
                        diverged: outcome.run.progress.state == State::Diverged,
                    })
                    .collect(),
                median_epochs: (!epochs.is_empty())
                    .then(|| quantile(&mut epochs, 0.5))
                    .filter(|median| median.is_finite()),
            }
        };
        Standings {
            plan: &self.plan,
            generator: self.base.data.source(),
            error: self.base.training.error,
            lanes: self.outcomes().into_iter().map(summary).collect(),
        }
    }

    /// For each lane, at about 200 epochs: the epoch, and the three quartiles of the validation error, or else the training error.
    pub fn curves(&self) -> Vec<Vec<[f64; 4]>> {
        let curve = |outcomes: Vec<(usize, &Outcome)>| {
            let histories = || outcomes.iter().map(|(_, outcome)| outcome.history.records());
            let quartiles = |&EpochRecord { epoch, .. }| {
                // A run that has diverged by this epoch counts as worse than all the rest.
                let error = |records: &[EpochRecord]| {
                    records
                        .get(records.partition_point(|record| record.epoch < epoch))
                        .map_or(f64::INFINITY, |record| record.validation.unwrap_or(record.train).into())
                };
                let mut errors: Vec<f64> = histories().map(error).collect();
                let [low, middle, high] = [0.25, 0.5, 0.75].map(|share| quantile(&mut errors, share));
                [epoch.into(), low, middle, high]
            };
            let longest =
                histories().max_by_key(|records| records.last().map(|last| last.epoch)).unwrap_or_default();
            longest.iter().step_by(longest.len() / 200 + 1).chain(longest.last()).map(quartiles).collect()
        };
        self.outcomes().into_iter().map(curve).collect()
    }
}

/// The job of training one contestant to its last epoch, noting when it passes its goal.
pub struct Entry {
    run: Run,
    last_epoch: u32,
    reached: Option<u32>,
}

impl Entry {
    pub fn new(contestant: Experiment) -> Result<Self> {
        let last_epoch = contestant.training.stop.epochs.unwrap_or(1);
        Ok(Self {
            run: Run::new(Playground::new(contestant)?, History::default()),
            last_epoch,
            reached: None,
        })
    }

    /// Finishes the run, if need be.
    pub fn outcome(mut self) -> Outcome {
        self.finish();
        // The epoch count stops a run before its goal is looked at.
        let trainer = &mut self.run.playground.trainer;
        let meets_goal =
            trainer.scores().train.is_some_and(|score| score.meets_goal(trainer.hyperparameters()));
        let has_diverged = trainer.progress().state == State::Diverged;
        let mut run = self.run.playground.checkpoint();
        // Whoever opens the run has stop rules of their own.
        run.progress = Progress {
            past_stop: false,
            state: if has_diverged { State::Diverged } else { State::Ready },
            ..run.progress
        };
        // An optimiser's memory is twice the size of the weights, and hundreds of runs are kept.
        if run.weights.0.len() >= 20_000 {
            run = run.without_memory();
        }
        let reached = self.reached.or((meets_goal && !has_diverged).then_some(self.last_epoch));
        Outcome { reached, run, history: self.run.history }
    }
}

impl Job for Entry {
    fn step(&mut self) -> bool {
        if self.run.training(self.last_epoch.into()).step() {
            return true;
        }
        let Progress { state, epoch, .. } = self.run.progress();
        let passed_goal = state == State::Goal && epoch < self.last_epoch;
        if passed_goal {
            self.reached = Some(epoch);
            self.run.playground.trainer.train_on();
        }
        passed_goal
    }

    fn progress(&self) -> f64 {
        self.run.playground.trainer.exact_epoch() / f64::from(self.last_epoch)
    }
}
