//! One student's way through a lesson. The scene that is open is a [`Session`], and the rest is kept here.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tsify::Tsify;

use super::document::{Lesson, Step};
use super::goal::{Judgement, Task, Work};
use super::hand_in::{HandIn, Submission};
use super::question::Response;
use super::text::check_length;
use crate::data::Split;
use crate::format::Saved;
use crate::json;
use crate::message::Result;
use crate::playground::Playground;
use crate::random::fresh_seed;
use crate::session::{Command, Session};
use crate::settings::{Setting, count_within};
use crate::train::Score;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    lesson: Lesson,
    step: usize,
    notes: Vec<Note>,
    /// The open scene as the lesson has it.
    #[serde(skip)]
    scene: Option<Playground>,
    /// The session's count of edits when the goal was last seen to be met.
    #[serde(skip)]
    met_at: Option<u32>,
}

/// What the student has done in a step.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    answer: Option<Response>,
    hints: usize,
    /// The first network that met the goal.
    proof: Option<Box<RawValue>>,
    /// The work in this step's scene, while another is open.
    left: Option<Box<RawValue>>,
}

/// All that the lesson's card shows, besides the lesson itself.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub step: usize,
    /// For each step, whether its question is answered and its goal has been met.
    pub done: Vec<bool>,
    #[tsify(type = "Response | null")]
    pub answer: Option<Response>,
    #[tsify(type = "boolean | null")]
    pub is_right: Option<bool>,
    pub hints: usize,
    pub judgement: Judgement,
    pub has_proof: bool,
    /// The step's outcome is true of the network on the screen, and may be told.
    pub tells: bool,
}

fn raw(saved: &Saved) -> Option<Box<RawValue>> {
    RawValue::from_string(saved.to_json()).ok()
}

/// Opening a scene builds its dataset, so it is done once.
fn opened<'a>(scene: &'a mut Option<Playground>, lesson: &Lesson, step: usize) -> Result<&'a Playground> {
    Ok(match scene {
        Some(scene) => scene,
        empty => empty.insert(lesson.scene_of(step)?.open()?),
    })
}

fn judged(task: &Task, session: &Session, scores: Split<Option<Score>>) -> Judgement {
    task.judge(&Work {
        playground: session.playground(),
        scores,
        history: session.run().history(),
        race: session.race(),
    })
}

impl Attempt {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            notes: lesson.steps.iter().map(|_| Note::default()).collect(),
            lesson,
            step: 0,
            scene: None,
            met_at: None,
        }
    }

    pub fn from_json(text: &str) -> Result<Self> {
        let attempt: Self = json::read("attempt", text)?;
        attempt.lesson.validate()?;
        count_within(
            "notes.length",
            attempt.notes.len(),
            attempt.lesson.steps.len(),
            attempt.lesson.steps.len(),
        )?;
        count_within("step", attempt.step, 0, attempt.notes.len() - 1)?;
        Ok(attempt)
    }

    pub fn to_json(&self) -> String {
        json::write(self)
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn step(&self) -> usize {
        self.step
    }

    fn current(&self) -> &Step {
        &self.lesson.steps[self.step]
    }

    /// The scene of a step, as the student left it or else as it starts.
    pub fn open(&self, step: usize) -> Result<Session> {
        if let Some(left) = &self.notes[self.lesson.start_of(step)].left {
            return Saved::from_json(left.get())?.open_session();
        }
        let mut scene = self.lesson.scene_of(step)?;
        if self.lesson.has_own_seeds(step)
            && scene.run.is_none()
            && scene.experiment.network.start_weights.is_none()
        {
            scene.experiment = scene.experiment.with(Setting::Seed(fresh_seed()?));
        }
        scene.open_session()
    }

    /// Says whether the session now holds another scene.
    pub fn go_to(&mut self, step: usize, session: &mut Session) -> Result<bool> {
        count_within("step", step, 0, self.notes.len() - 1)?;
        let (from, to) = (self.lesson.start_of(self.step), self.lesson.start_of(step));
        if from != to {
            let left = std::mem::replace(session, self.open(step)?);
            (self.notes[from].left, self.notes[to].left, self.scene) = (raw(&left.saved()), None, None);
        }
        let is_onward = from == to && step > self.step;
        (self.step, self.met_at) = (step, None);
        if is_onward && self.needs_a_fresh_start(session)? {
            session.apply(Command::Reset, None)?;
        }
        Ok(from != to)
    }

    /// A step with a solution is won from the start of a run, and the step before may have wrecked this one on purpose.
    fn needs_a_fresh_start(&mut self, session: &Session) -> Result<bool> {
        if self.current().solution.is_empty() || self.notes[self.step].proof.is_some() {
            return Ok(false);
        }
        let scene = opened(&mut self.scene, &self.lesson, self.step)?;
        let is_untried = scene.experiment().settings_towards(session.playground().experiment()).is_empty();
        Ok(is_untried && scene.trainer().progress().is_at_start())
    }

    pub fn answer(&mut self, answer: Option<Response>) -> Result<()> {
        if let Some(Response::Text(text)) = &answer {
            check_length(text)?;
        }
        self.notes[self.step].answer = answer;
        Ok(())
    }

    pub fn take_hint(&mut self) {
        self.notes[self.step].hints =
            self.current().hints.len().min(self.notes[self.step].hints.saturating_add(1));
    }

    /// Starts the scene again under the step's solution, whatever was set before.
    pub fn show_solution(&self, session: &mut Session) -> Result<()> {
        self.start_under(&self.current().solution, session)
    }

    /// Starts the scene again under its own settings.
    pub fn restore_settings(&self, session: &mut Session) -> Result<()> {
        self.start_under(&[], session)
    }

    fn start_under(&self, settings: &[Setting], session: &mut Session) -> Result<()> {
        let scene = self.lesson.scene_of(self.step)?.experiment;
        let wanted = settings.iter().fold(scene, |it, setting| it.with(setting.clone()));
        session.apply(Command::Remedy(session.playground().experiment().settings_towards(&wanted)), None)
    }

    /// Judges the goal by the session's last report, and keeps the first network that meets it.
    pub fn standing(&mut self, session: &Session) -> Result<Standing> {
        let judgement =
            if self.current().goal.is_empty() { Judgement::default() } else { self.judge(session)? };
        let (step, note) = (self.current(), &self.notes[self.step]);
        let is_right = step
            .question
            .as_ref()
            .filter(|_| note.answer.is_some())
            .and_then(|it| it.judge(note.answer.as_ref()));
        let is_answered = step.question.is_none() || note.answer.is_some();
        let is_still_met = self.met_at == Some(session.status().edits);
        let is_done = |(step, note): (&Step, &Note)| {
            // A guess at what a run will show need not be right.
            let must_be_right = step.goal.is_empty()
                && step.question.as_ref().and_then(|it| it.judge(note.answer.as_ref())) == Some(false);
            (step.question.is_none() || note.answer.is_some() && !must_be_right)
                && (step.goal.is_empty() || note.proof.is_some())
        };
        Ok(Standing {
            step: self.step,
            done: self.lesson.steps.iter().zip(&self.notes).map(is_done).collect(),
            answer: note.answer.clone(),
            hints: note.hints,
            has_proof: note.proof.is_some(),
            tells: is_answered && if step.goal.is_empty() { is_right != Some(false) } else { is_still_met },
            is_right,
            judgement,
        })
    }

    fn judge(&mut self, session: &Session) -> Result<Judgement> {
        let scene = opened(&mut self.scene, &self.lesson, self.step)?;
        let (task, edits) = (self.lesson.task(self.step, scene), session.status().edits);
        let judgement =
            judged(&task, session, session.findings().map(|findings| findings.scores).unwrap_or_default());
        // The report is a few frames old, and what is kept must itself meet the goal.
        if judgement.is_met()
            && self.met_at != Some(edits)
            && judged(&task, session, task.scores_of(session.playground())).is_met()
        {
            self.met_at = Some(edits);
            let proof = &mut self.notes[self.step].proof;
            *proof = proof.take().or_else(|| raw(&session.snapshot()));
        }
        Ok(judgement)
    }

    /// A goal gets the latest network if that meets it, and otherwise any that did.
    pub fn hand_in(&self, name: &str, open: &Session) -> Result<HandIn> {
        let submission = |(index, (step, note)): (usize, (&Step, &Note))| {
            let mut submission = Submission { answer: note.answer.clone(), work: None };
            let start = self.lesson.start_of(index);
            let is_open = start == self.lesson.start_of(self.step);
            if step.goal.is_empty() && step.scene.is_none() || !is_open && self.notes[start].left.is_none() {
                return Ok(submission);
            }
            let reopened = (!is_open).then(|| self.open(index)).transpose()?;
            let (session, scene) = (reopened.as_ref().unwrap_or(open), self.lesson.scene_of(index)?.open()?);
            let task = self.lesson.task(index, &scene);
            let proof = note
                .proof
                .clone()
                .filter(|_| !judged(&task, session, task.scores_of(session.playground())).is_met());
            submission.work = proof.or_else(|| raw(&session.snapshot()));
            Ok(submission)
        };
        let steps =
            self.lesson.steps.iter().zip(&self.notes).enumerate().map(submission).collect::<Result<_>>()?;
        HandIn::new(name, &self.lesson, steps)
    }
}
