//! Trying whether a step's goal can be met: the scene is trained under the step's solution, from a few seeds.

use serde::Serialize;
use tsify::Tsify;

use super::document::Lesson;
use super::goal::{Condition, Judgement, Measure, Work};
use crate::job::Job;
use crate::message::Result;
use crate::playground::Playground;
use crate::settings::{Setting, count_within};
use crate::train::{History, State};

/// A run that nothing else ends is given up after this many epochs, or multiplications.
const MOST_EPOCHS: u32 = 3000;
const BUDGET: f64 = 1e10;

/// How one seed fared.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub is_met: bool,
    /// At which the goal was met, or the run was given up.
    pub epoch: u32,
    pub judgement: Judgement,
}

pub struct Rehearsal {
    lesson: Lesson,
    index: usize,
    scene: Playground,
    /// The runs that are still to end, the next one last.
    waiting: Vec<Playground>,
    trials: Vec<Trial>,
}

impl Rehearsal {
    /// A scene with weights of its own gets only one run.
    pub fn new(mut lesson: Lesson, index: usize, seeds: u64) -> Result<Self> {
        count_within("step", index, 0, lesson.steps.len() - 1)?;
        let scene = lesson.scene_of(index)?.open()?;
        scene.dataset().require_training_rows()?;
        // What is done by hand needs no training.
        lesson.steps[index]
            .goal
            .retain(|condition| !matches!(condition, Condition::Raced | Condition::LearnedFrom(_)));
        let solution =
            lesson.steps[lesson.start_of(index)..=index].iter().flat_map(|step| step.solution.clone());
        let solved =
            solution.fold(scene.experiment().clone(), |experiment, setting| experiment.with(setting));
        let has_own_weights =
            solved.network.start_weights.is_some() || !scene.trainer().progress().is_at_start();
        let waiting = if has_own_weights && solved.starts_like(scene.experiment()) {
            vec![scene.carried_on(solved)?]
        } else {
            let seeded = |turn| scene.restarted(solved.with(Setting::Seed((solved.seed + turn) % (1 << 53))));
            (0..seeds).rev().map(seeded).collect::<Result<_>>()?
        };
        Ok(Self { lesson, index, scene, waiting, trials: Vec::new() })
    }

    /// Finishes the job, if need be.
    pub fn trials(&mut self) -> &[Trial] {
        self.finish();
        &self.trials
    }
}

impl Job for Rehearsal {
    fn step(&mut self) -> bool {
        let Some(playground) = self.waiting.last_mut() else { return false };
        let (task, progress) = (self.lesson.task(self.index, &self.scene), playground.trainer().progress());
        let is_stopped = progress.state != State::Ready;
        if is_stopped
            || progress.position == 0
                && !progress.judging
                && (progress.epoch < 50 || progress.epoch % 10 == 0)
        {
            let judgement = task.judge(&Work {
                scores: task.scores_of(playground),
                playground,
                history: &History::default(),
                race: None,
            });
            let cost = playground.network().cost() as f64 * playground.dataset().train_count as f64;
            let is_late = |condition: &Condition| matches!(*condition, Condition::AtMost(Measure::Epochs, most) if f64::from(progress.epoch) >= most);
            let is_over = is_stopped
                || progress.epoch >= MOST_EPOCHS
                || f64::from(progress.epoch) * cost > BUDGET
                || task.goal.iter().any(is_late);
            if judgement.is_met() || is_over || !judgement.changed_controls.is_empty() {
                self.trials.push(Trial { is_met: judgement.is_met(), epoch: progress.epoch, judgement });
                self.waiting.pop();
                return true;
            }
        }
        // The rest of this epoch, or as much of it as takes a moment.
        (0..200).any(|_| playground.trainer.work());
        true
    }

    fn progress(&self) -> f64 {
        self.trials.len() as f64 / (self.trials.len() + self.waiting.len()) as f64
    }
}
