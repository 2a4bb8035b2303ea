//! A step's goal, and whether a network meets it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Role, Split};
use crate::playground::Playground;
use crate::session::{Race, RacePlan};
use crate::settings::{Control, Setting};
use crate::train::{History, Score};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    TrainAccuracy,
    ValidationAccuracy,
    TestAccuracy,
    TrainLoss,
    ValidationLoss,
    TestLoss,
    /// The furthest that any output is from its target, on the training rows.
    WorstError,
    TestR2,
    /// The biases count too.
    Weights,
    Epochs,
}

/// A goal is a list of these, and all must hold at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Condition {
    AtLeast(Measure, f64),
    AtMost(Measure, f64),
    /// This setting has been in force for the whole run.
    Using(Setting),
    /// The weights are those after the scene's first update, on this row.
    LearnedFrom(usize),
    /// The step's race was run to its end.
    Raced,
    StoppedEarly,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Finding {
    pub condition: Condition,
    #[tsify(type = "number | null")]
    pub value: Option<f64>,
    pub holds: bool,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub findings: Vec<Finding>,
    /// Settings that are not the scene's, though the lesson has not offered their controls.
    pub changed_controls: Vec<Control>,
    pub has_other_data: bool,
}

/// What a step sets.
pub struct Task<'a> {
    pub scene: &'a Playground,
    pub goal: &'a [Condition],
    pub offered: Vec<Control>,
    pub race: Option<&'a RacePlan>,
}

/// What a student has made.
pub struct Work<'a> {
    pub playground: &'a Playground,
    pub scores: Split<Option<Score>>,
    pub history: &'a History,
    pub race: Option<&'a Race>,
}

impl Judgement {
    pub fn is_met(&self) -> bool {
        self.changed_controls.is_empty()
            && !self.has_other_data
            && self.findings.iter().all(|finding| finding.holds)
    }
}

impl Measure {
    /// The rows that it is measured on.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::TrainAccuracy | Self::TrainLoss | Self::WorstError => Some(Role::Train),
            Self::ValidationAccuracy | Self::ValidationLoss => Some(Role::Validation),
            Self::TestAccuracy | Self::TestLoss | Self::TestR2 => Some(Role::Test),
            Self::Weights | Self::Epochs => None,
        }
    }

    pub fn of(self, Work { playground, scores, .. }: &Work) -> Option<f64> {
        let (trainer, score) = (playground.trainer(), self.role().and_then(|role| *scores.of(role)));
        match self {
            Self::TrainAccuracy | Self::ValidationAccuracy | Self::TestAccuracy => score?.accuracy,
            Self::TrainLoss | Self::ValidationLoss | Self::TestLoss => Some(score?.loss),
            Self::WorstError => Some(score?.worst),
            Self::TestR2 => score?.r_squared(&trainer.samples().test, trainer.hyperparameters()),
            Self::Weights => Some(playground.network().parameter_count() as f64),
            Self::Epochs => Some(trainer.progress().epoch.into()),
        }
    }
}

impl Condition {
    pub fn measure(&self) -> Option<Measure> {
        match *self {
            Self::AtLeast(measure, _) | Self::AtMost(measure, _) => Some(measure),
            _ => None,
        }
    }
}

impl Task<'_> {
    pub fn judge(&self, work: &Work) -> Judgement {
        let (scene, experiment) = (self.scene.experiment(), work.playground.experiment());
        let mut changed_controls = scene.controls_towards(experiment);
        changed_controls.retain(|control| !self.offered.contains(control));
        let finding = |condition: &Condition| {
            let value = condition.measure().and_then(|measure| measure.of(work));
            Finding { holds: self.holds(condition, value, work), condition: condition.clone(), value }
        };
        Judgement {
            findings: self.goal.iter().map(finding).collect(),
            changed_controls,
            has_other_data: !scene.has_the_rows_of(experiment),
        }
    }

    /// The scores that the goal needs, and that of the rows furthest from training.
    pub fn scores_of(&self, playground: &Playground) -> Split<Option<Score>> {
        let trainer = playground.trainer();
        let score = |role: Role| {
            let is_needed = |condition: &Condition| condition.measure().and_then(Measure::role) == Some(role);
            (role == playground.scored_role() || self.goal.iter().any(is_needed)).then(|| {
                Score::of(trainer.network(), trainer.hyperparameters(), trainer.samples().of(role))
            })?
        };
        Split { train: score(Role::Train), validation: score(Role::Validation), test: score(Role::Test) }
    }

    fn holds(
        &self,
        condition: &Condition,
        value: Option<f64>,
        Work { playground, history, race, .. }: &Work,
    ) -> bool {
        let trainer = playground.trainer();
        match condition {
            Condition::AtLeast(_, least) => value.is_some_and(|value| value >= *least),
            Condition::AtMost(_, most) => value.is_some_and(|value| value <= *most),
            Condition::Using(setting) => {
                let name = serde_json::json!(setting);
                playground.experiment().as_settings().contains(setting)
                    && history.marks().iter().all(|mark| name.get(&mark.setting).is_none())
            }
            Condition::LearnedFrom(row) => {
                let mut expected = self.scene.clone();
                expected.learn_from(*row).is_ok() && expected.weights() == playground.weights()
            }
            Condition::Raced => race.is_some_and(|race| {
                race.is_finished()
                    && Some(race.plan()) == self.race
                    && self.scene.experiment().controls_towards(&race.base).is_empty()
            }),
            Condition::StoppedEarly => trainer.has_stopped_early(),
        }
    }
}
