//! What the page keeps beside a run: its pins, its rewind points and its last race.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::frozen;
use crate::json;
use crate::message::Result;
use crate::playground::{Checkpoint, damaged_run};
use crate::session::{MOST_PINS, Outcome, Pin, Race, RacePlan, RewindPoint, Timeline};
use crate::settings::{Experiment, Sparse};

#[derive(Clone)]
pub struct Extras {
    pub pins: Vec<Pin>,
    pub timeline: Timeline,
    pub race: Option<Race>,
}

/// The lists may be `null`, where an autosave had no room for them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredExtras<Settings> {
    pins: Vec<Pin>,
    halvings: u32,
    rewind: Option<Vec<StoredPoint>>,
    race: Option<StoredRace<Settings>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPoint {
    run: Checkpoint,
    paused: bool,
    /// Its `network` and `training`, where they are not the experiment's.
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRace<Settings> {
    experiment: Settings,
    plan: Value,
    outcomes: Option<Vec<Option<Outcome>>>,
}

impl Extras {
    pub fn stored(&self, experiment: &Experiment, version: u64) -> StoredExtras<Experiment> {
        let race = |race: &Race| StoredRace {
            experiment: frozen::freeze(race.base.clone(), version),
            plan: serde_json::json!(race.plan),
            outcomes: Some(race.outcomes.clone()),
        };
        StoredExtras {
            pins: self.pins.clone(),
            halvings: self.timeline.halvings,
            rewind: Some(stored_points(&self.timeline, experiment, version)),
            race: self.race.as_ref().map(race),
        }
    }
}

pub fn stored_points(timeline: &Timeline, experiment: &Experiment, version: u64) -> Vec<StoredPoint> {
    let stored = |RewindPoint { run, network, training, paused }: &RewindPoint| {
        let settings = ((network, training) != (&experiment.network, &experiment.training)).then(|| {
            let then =
                Experiment { network: network.clone(), training: training.clone(), ..experiment.clone() };
            let Experiment { network, training, .. } = frozen::freeze(then, version);
            serde_json::json!({ "network": network, "training": training })
        });
        StoredPoint { run: run.clone(), paused: *paused, settings }
    };
    timeline.points.iter().map(|point| stored(point)).collect()
}

impl StoredExtras<Experiment> {
    pub fn race_experiment(&mut self) -> Option<&mut Experiment> {
        self.race.as_mut().map(|race| &mut race.experiment)
    }
}

impl StoredExtras<Sparse> {
    pub fn read(self, experiment: &Experiment, version: u64) -> Result<Extras> {
        let point = |StoredPoint { run, paused, settings }| {
            let mut then = experiment.clone();
            if let Some(settings) = settings {
                let Experiment { network, training, .. } = json::convert("page.rewind", &settings)?;
                then = frozen::interpret(Experiment { network, training, ..then }, version);
            }
            Ok(Arc::new(RewindPoint { run, network: then.network, training: then.training, paused }))
        };
        let points = self.rewind.into_iter().flatten().map(point).collect::<Result<_>>()?;
        let timeline = Timeline { points, halvings: self.halvings };
        if !timeline.is_sound()
            || self.pins.len() > MOST_PINS
            || !self.pins.iter().all(|pin| pin.history.is_sound())
        {
            return Err(damaged_run());
        }
        Ok(Extras { pins: self.pins, timeline, race: self.race.map(|race| race.read(version)).transpose()? })
    }
}

impl StoredRace<Sparse> {
    fn read(self, version: u64) -> Result<Race> {
        let plan: RacePlan = json::convert("page.race.plan", &self.plan)?;
        plan.validate()?;
        let entries = plan.lanes.len() * plan.seeds;
        let outcomes = self.outcomes.unwrap_or_else(|| vec![None; entries]);
        if outcomes.len() != entries || !outcomes.iter().flatten().all(|outcome| outcome.history.is_sound()) {
            return Err(damaged_run());
        }
        let base = frozen::thaw(self.experiment, version)?;
        base.validate()?;
        base.dataset()?;
        Ok(Race { base, plan, outcomes })
    }
}
