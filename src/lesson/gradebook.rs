//! A class's hand-ins, marked and compared.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::document::{Lesson, Step};
use super::hand_in::HandIn;
use super::marking::{StepMark, mark_step};
use super::question::Question;
use crate::format::{as_text, table};
use crate::message::{Message, Result, message};
use crate::playground::Playground;

pub struct Gradebook {
    lesson: Lesson,
    edition: String,
    /// For each step, its scene if it has one.
    scenes: Vec<Option<Playground>>,
    pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Pupil {
    pub file: String,
    pub name: String,
    /// There are none if the file could not be marked.
    pub steps: Vec<StepMark>,
    /// One for each right answer, and one for each goal.
    pub points: usize,
    pub flags: Vec<Message>,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct StepSummary {
    /// Each answer with how often it was given, the commonest first.
    pub answers: Vec<(String, usize)>,
    pub right: usize,
    pub met: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// In the order in which they were added.
    pub pupils: Vec<Pupil>,
    pub summaries: Vec<StepSummary>,
    pub marked: usize,
    pub out_of: usize,
}

impl Gradebook {
    pub fn new(lesson: Lesson) -> Result<Self> {
        let open = |index: usize| {
            lesson.steps[index].scene.as_ref().map(|_| lesson.scene_of(index)?.open()).transpose()
        };
        let scenes = (0..lesson.steps.len()).map(open).collect::<Result<_>>()?;
        Ok(Self { edition: lesson.edition(), lesson, scenes, pupils: Vec::new() })
    }

    /// One that cannot be marked gets a row that says why.
    pub fn add(&mut self, file: &str, text: &str) {
        let mut pupil = Pupil { file: file.into(), ..Pupil::default() };
        match HandIn::read(text) {
            Ok(hand_in) => self.mark(&mut pupil, &hand_in),
            Err(reason) => pupil.flags.push(reason),
        }
        self.pupils.push(pupil);
    }

    fn mark(&self, pupil: &mut Pupil, hand_in: &HandIn) {
        pupil.name = hand_in.name.trim().into();
        if hand_in.lesson != self.lesson.id {
            return pupil.flags.push(message!("It is for another lesson, “{title}”.", title = hand_in.title));
        }
        if hand_in.edition != self.edition {
            return pupil
                .flags
                .push(message!("It is for another version of this lesson, whose steps differ."));
        }
        for index in 0..self.lesson.steps.len() {
            let scene =
                self.scenes[self.lesson.start_of(index)].as_ref().expect("the first step has a scene");
            let (mark, number) = (mark_step(&self.lesson, index, scene, hand_in), index + 1);
            if mark.has_other_data {
                pupil.flags.push(message!("Step {number}: the data were changed.", number = number));
            }
            for control in &mark.changed_controls {
                pupil.flags.push(message!(
                    "Step {number}: a locked setting was changed: {control}.",
                    number = number,
                    control = control
                ));
            }
            if mark.damage.is_some() {
                pupil.flags.push(message!(
                    "Step {number}: the network is damaged, or does not fit the data.",
                    number = number
                ));
            }
            pupil.points +=
                usize::from(mark.is_right == Some(true)) + usize::from(mark.meets_goal == Some(true));
            pupil.steps.push(mark);
        }
    }

    pub fn sheet(&self) -> Sheet {
        let mut pupils = self.pupils.clone();
        for group in self.groups(|pupil| {
            Some(pupil.name.to_lowercase().split_whitespace().collect()).filter(|_| !pupil.steps.is_empty())
        }) {
            for &at in &group {
                pupils[at].flags.push(message!("This name is on {count} hand-ins.", count = group.len()));
            }
        }
        for index in 0..self.lesson.steps.len() {
            for group in self.groups(|pupil| pupil.steps.get(index)?.fingerprint.clone()) {
                for &at in &group {
                    let others = group
                        .iter()
                        .map(|&other| &self.pupils[other].name)
                        .filter(|&name| *name != self.pupils[at].name);
                    let names = others.take(5).cloned().collect::<Vec<_>>().join(", ");
                    let flag = message!(
                        "Step {number}: the same network as {names}.",
                        number = index + 1,
                        names = names
                    );
                    pupils[at].flags.extend((!names.is_empty()).then_some(flag));
                }
            }
        }
        let worth = |step: &Step| {
            usize::from(step.question.as_ref().is_some_and(Question::has_answer))
                + usize::from(!step.goal.is_empty())
        };
        Sheet {
            summaries: (0..self.lesson.steps.len()).map(|index| self.summary(index)).collect(),
            marked: pupils.iter().filter(|pupil| !pupil.steps.is_empty()).count(),
            out_of: self.lesson.steps.iter().map(worth).sum(),
            pupils,
        }
    }

    /// The pupils who share a key with another.
    fn groups(&self, key_of: impl Fn(&Pupil) -> Option<String>) -> Vec<Vec<usize>> {
        let mut groups: HashMap<String, Vec<usize>> = HashMap::new();
        for (at, key) in self.pupils.iter().enumerate().filter_map(|(at, pupil)| Some((at, key_of(pupil)?))) {
            groups.entry(key).or_default().push(at);
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }

    fn summary(&self, index: usize) -> StepSummary {
        let marks = || self.pupils.iter().filter_map(|pupil| pupil.steps.get(index));
        let mut given: Vec<&String> = marks().filter_map(|mark| mark.answer.as_ref()).collect();
        given.sort_unstable();
        let mut answers: Vec<_> =
            given.chunk_by(|a, b| a == b).map(|same| (same[0].clone(), same.len())).collect();
        answers.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        StepSummary {
            right: marks().filter(|mark| mark.is_right == Some(true)).count(),
            met: marks().filter(|mark| mark.meets_goal == Some(true)).count(),
            answers,
        }
    }

    /// A row for each file. Right answers and goals are 1 or 0.
    pub fn csv(&self) -> String {
        type Cell = fn(&StepMark) -> Option<String>;
        fn bit(holds: Option<bool>) -> Option<String> {
            holds.map(|holds| u8::from(holds).to_string())
        }
        let mut columns: Vec<(usize, &str, Cell)> = Vec::new();
        for (index, step) in self.lesson.steps.iter().enumerate() {
            if let Some(question) = &step.question {
                columns.push((index, "answer", |mark| mark.answer.clone()));
                columns.extend(question.has_answer().then_some((
                    index,
                    "right",
                    (|mark| bit(mark.is_right)) as Cell,
                )));
            }
            if !step.goal.is_empty() {
                columns.push((index, "goal", |mark| bit(mark.meets_goal)));
                columns.push((index, "score", |mark| {
                    mark.measured.first().map(|(_, value)| (*value as f32).to_string())
                }));
            }
        }
        let names = columns.iter().map(|(index, name, _)| format!("step {} {name}", index + 1));
        let header: Vec<String> = ["name", "points", "out of"]
            .map(String::from)
            .into_iter()
            .chain(names)
            .chain(["flags", "file"].map(String::from))
            .collect();
        let Sheet { pupils, out_of, .. } = self.sheet();
        let row = |Pupil { file, name, steps, points, flags }: Pupil| {
            let points = if steps.is_empty() { String::new() } else { points.to_string() };
            let cells =
                columns.iter().map(|(index, _, cell)| steps.get(*index).and_then(cell).unwrap_or_default());
            let flags = flags.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
            [name, points, out_of.to_string()]
                .into_iter()
                .chain(cells)
                .chain([flags, file])
                .map(|cell| as_text(&cell))
                .collect::<Vec<_>>()
        };
        table(&header, pupils.into_iter().map(row))
    }
}
