//! A lesson is a list of steps.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tsify::Tsify;

use super::goal::{Condition, Measure, Task};
use super::question::Question;
use super::text::Text;
use crate::data::Task as Learning;
use crate::format::{Saved, damaged_link, key_of, pack, unpack, version_of};
use crate::json;
use crate::message::{Message, Result, message};
use crate::playground::Playground;
use crate::session::RacePlan;
use crate::settings::{Control, Setting, Stage, count_within};

const FORMAT: &str = "backprop-playground-lesson";
const VERSION: u64 = 1;
pub const MOST_STEPS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Lesson {
    pub format: String,
    pub version: u64,
    /// Hand-ins name their lesson by this, whatever becomes of its title.
    pub id: String,
    pub title: Text,
    /// It is handed in, and so the students' copy leaves the right answers out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub marked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub embed: bool,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Step {
    /// A saved playground. Without one, the work of the step before carries on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "object")]
    pub scene: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    /// The controls on show, besides Train, Step, Reset and the speed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub show: Vec<Control>,
    /// What the Compare view's form holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<RacePlan>,
    pub text: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<Text>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub goal: Vec<Condition>,
    /// Settings under which the goal can be met.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solution: Vec<Setting>,
    /// What is said once the goal is met or, without one, the answer is right.
    #[serde(skip_serializing_if = "Text::is_blank")]
    pub outcome: Text,
}

pub fn in_step(index: usize) -> impl Fn(Message) -> Message {
    move |reason| message!("Step {number}: {reason}", number = index + 1, reason = reason)
}

impl Lesson {
    pub fn from_json(text: &str) -> Result<Self> {
        let lesson = Self::unfinished(text)?;
        lesson.validate().map(|()| lesson)
    }

    /// One that is still being written has the form of a lesson, but may break its rules.
    pub fn unfinished(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{FEFF}');
        version_of(text, FORMAT, VERSION)?.ok_or_else(|| message!("This is not a lesson."))?;
        json::read("lesson", text)
    }

    pub fn to_json(&self) -> String {
        json::write(self)
    }

    pub fn from_link(url: &str) -> Result<Self> {
        let payload = url.split_once("#steps").map_or("", |(_, rest)| rest);
        Self::from_json(&unpack(payload.trim_start_matches('=').trim_start_matches("%3D"), damaged_link())?)
    }

    pub fn to_link(&self, page_url: &str) -> String {
        format!("{}#steps={}", page_url.split('#').next().unwrap_or_default(), pack(&self.to_json()))
    }

    pub(super) fn validate(&self) -> Result<()> {
        if self.title.is_blank() {
            return Err(message!("The lesson needs a title."));
        }
        self.title.validate()?;
        count_within("id.length", self.id.len(), 1, 100)?;
        if self.steps.first().is_none_or(|first| first.scene.is_none()) {
            return Err(message!("A lesson needs a first step, with a scene."));
        }
        count_within("steps.length", self.steps.len(), 1, MOST_STEPS)?;
        self.steps.iter().enumerate().try_for_each(|(index, step)| step.validate().map_err(in_step(index)))
    }

    /// Opens every scene too, to see that each goal can be measured there.
    pub fn check(&self) -> Result<()> {
        for (index, step) in
            self.steps.iter().enumerate().filter(|(_, step)| step.scene.is_some() || !step.goal.is_empty())
        {
            let scene = self.scene_of(index)?.open()?;
            let mut measures = step.goal.iter().filter_map(Condition::measure);
            measures.try_for_each(|measure| check_measure(measure, &scene)).map_err(in_step(index))?;
        }
        Ok(())
    }

    /// The students' copy.
    pub fn for_students(mut self) -> Self {
        for step in self.steps.iter_mut().filter(|_| self.marked) {
            step.solution.clear();
            if let Some(question) = &mut step.question {
                question.forget_answer();
                step.outcome = Text::default();
            }
        }
        self
    }

    /// The same for every copy of the lesson, until a scene, a question or a goal is changed or moved.
    pub fn edition(&self) -> String {
        let essence = |step: &Step| {
            let mut question = step.question.clone();
            question.iter_mut().for_each(Question::forget_answer);
            let scene = step.scene.as_ref().and_then(|scene| Saved::from_json(scene.get()).ok());
            json::write(&(scene.map(|scene| scene.to_json()), &step.show, question, &step.goal))
        };
        key_of(self.steps.iter().map(essence).collect::<Vec<_>>().iter().map(String::as_bytes))
    }

    /// The step whose scene this one works in.
    pub fn start_of(&self, index: usize) -> usize {
        self.steps[..=index].iter().rposition(|step| step.scene.is_some()).unwrap_or(0)
    }

    pub fn scene_of(&self, index: usize) -> Result<Saved> {
        Saved::from_json(self.steps[self.start_of(index)].scene.as_ref().map_or("", |scene| scene.get()))
    }

    /// Whatever an earlier step on the same scene has offered may stay changed.
    pub(super) fn task<'a>(&'a self, index: usize, scene: &'a Playground) -> Task<'a> {
        let offered =
            self.steps[self.start_of(index)..=index].iter().flat_map(|step| step.show.clone()).collect();
        Task { scene, goal: &self.steps[index].goal, offered, race: self.steps[index].race.as_ref() }
    }

    /// Whether each student of a marked lesson gets starting weights of their own in the scene of this step, so that
    /// equal networks mean something. A number that is asked for might depend on them.
    pub(super) fn has_own_seeds(&self, index: usize) -> bool {
        let steps = || {
            (0..self.steps.len())
                .filter(|&other| self.start_of(other) == self.start_of(index))
                .map(|other| &self.steps[other])
        };
        let depends_on_weights = |step: &Step| {
            matches!(step.question, Some(Question::Number { .. }))
                || step.goal.iter().any(|it| matches!(it, Condition::LearnedFrom(_)))
        };
        self.marked && steps().any(|step| !step.goal.is_empty()) && !steps().any(depends_on_weights)
    }
}

impl Step {
    fn validate(&self) -> Result<()> {
        for (name, length) in [
            ("hints", self.hints.len()),
            ("goal", self.goal.len()),
            ("solution", self.solution.len()),
            ("show", self.show.len()),
        ] {
            count_within(name, length, 0, 40)?;
        }
        [&self.text, &self.outcome].into_iter().chain(&self.hints).try_for_each(Text::validate)?;
        self.question.iter().try_for_each(Question::validate)?;
        self.race.iter().try_for_each(RacePlan::validate)?;
        self.scene.iter().try_for_each(|scene| Saved::from_json(scene.get())?.experiment.validate())
    }
}

fn check_measure(measure: Measure, scene: &Playground) -> Result<()> {
    let dataset = scene.dataset();
    let is_accuracy =
        matches!(measure, Measure::TrainAccuracy | Measure::ValidationAccuracy | Measure::TestAccuracy);
    if measure.role().is_some_and(|role| dataset.split().of(role).is_empty()) {
        Err(message!("The goal is about a set of points that the scene does not have."))
    } else if is_accuracy && dataset.task != Learning::Classification {
        Err(message!("The goal counts right answers, but the scene has no classes."))
    } else {
        Ok(())
    }
}
