//! Marking one step of one hand-in. Every score is computed again, from the weights, on the teacher's data.

use bytemuck::cast_slice;
use serde::Serialize;
use tsify::Tsify;

use super::document::Lesson;
use super::goal::{Condition, Measure, Work};
use super::hand_in::HandIn;
use crate::format::{Saved, key_of};
use crate::message::{Message, Result};
use crate::playground::{Checkpoint, Playground};
use crate::settings::{Control, Data, Experiment, View};

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepMark {
    #[tsify(type = "string | null")]
    pub answer: Option<String>,
    #[tsify(type = "boolean | null")]
    pub is_right: Option<bool>,
    #[tsify(type = "boolean | null")]
    pub meets_goal: Option<bool>,
    /// What the network comes to in each measure of the goal.
    pub measured: Vec<(Measure, f64)>,
    pub has_work: bool,
    pub has_other_data: bool,
    pub changed_controls: Vec<Control>,
    /// Why the network could not be scored.
    #[tsify(type = "Message | null")]
    pub damage: Option<Message>,
    /// The same for equal networks, if the student has trained it.
    #[serde(skip)]
    pub fingerprint: Option<String>,
}

/// `scene` is the step's, opened.
pub fn mark_step(lesson: &Lesson, index: usize, scene: &Playground, hand_in: &HandIn) -> StepMark {
    let (step, work) = (&lesson.steps[index], hand_in.work(index));
    let response = hand_in.steps.get(index).and_then(|submission| submission.answer.as_ref());
    let mut mark = StepMark {
        answer: step.question.as_ref().zip(response).map(|(question, response)| question.spell(response)),
        is_right: step.question.as_ref().and_then(|question| question.judge(response)),
        meets_goal: (!step.goal.is_empty()).then_some(false),
        has_work: work.is_some(),
        ..StepMark::default()
    };
    if let Some(work) = work.filter(|_| !step.goal.is_empty()) {
        mark.damage = work.and_then(|work| mark_goal(&mut mark, lesson, index, scene, &work)).err();
    }
    mark
}

fn mark_goal(
    mark: &mut StepMark,
    lesson: &Lesson,
    index: usize,
    scene: &Playground,
    work: &Saved,
) -> Result<()> {
    work.experiment.validate()?;
    mark.has_other_data = !scene.experiment().has_the_rows_of(&work.experiment);
    let (playground, task) = (on_data_of(scene, work)?, lesson.task(index, scene));
    let history = work.history.clone().unwrap_or_default();
    let mut judgement = task.judge(&Work {
        scores: task.scores_of(&playground),
        playground: &playground,
        history: &history,
        race: None,
    });
    // A race leaves nothing in a hand-in to check.
    judgement.findings.retain(|finding| finding.condition != Condition::Raced);
    mark.meets_goal = Some(judgement.is_met());
    mark.measured = judgement.findings.iter().filter_map(|it| it.condition.measure().zip(it.value)).collect();
    mark.changed_controls = judgement.changed_controls;
    let is_own = work.run.is_some()
        && playground.weights() != scene.weights()
        && !task.goal.iter().any(|it| matches!(it, Condition::LearnedFrom(_)));
    mark.fingerprint = is_own.then(|| key_of([cast_slice(&playground.weights())]));
    Ok(())
}

/// The student's network and settings, on the scene's rows. The scaling is fitted again, since it decides the loss's units.
fn on_data_of(scene: &Playground, Saved { experiment: theirs, run, .. }: &Saved) -> Result<Playground> {
    let ours = scene.experiment();
    let Data { features, scaling, .. } = theirs.data.clone();
    let data = Data { features, scaling, seed: ours.data.seed.or(Some(ours.seed)), ..ours.data.clone() };
    let fresh = scene.restarted(Experiment { data, view: View::default(), ..theirs.clone() })?;
    let Some(run) = run else { return Ok(fresh) };
    let scaling = if run.scaling == *scene.encoder() { scene.encoder() } else { fresh.encoder() }.clone();
    Playground::resume_on(
        fresh.experiment.clone(),
        fresh.dataset.clone(),
        &Checkpoint { scaling, ..run.clone() },
    )
}
