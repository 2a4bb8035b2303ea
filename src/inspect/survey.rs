//! A close look at a network: its scores, its mistakes, and the health of each layer.
//!
//! A survey works on its own copy of the weights, so it can take many frames while training goes on.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use crate::net::{Activation, CHUNK, Network, Samples, Sheet, Stage, Tape};
use crate::train::{Plan, Score, Split, Tally, Trainer};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Health {
    Fine,
    /// A ReLU that is off for every training point.
    Dead,
    /// On a flat end of its curve for nearly every training point.
    Saturated,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    #[tsify(type = "Split<Score | null>")]
    pub scores: Split<Option<Score>>,
    /// The share of the targets' variance that the outputs explain.
    #[tsify(type = "Split<number | null>")]
    pub r_squared: Split<Option<f64>>,
    /// `[true class][answer]`, on the test points if there are any. The last answer is "undecided".
    pub confusion: Vec<Vec<u32>>,
    /// The root mean square of each layer's weight gradients, for single samples.
    pub gradients: Vec<f64>,
    /// For each hidden layer, each unit.
    pub health: Vec<Vec<Health>>,
    /// Whether each sample is misclassified, training samples first.
    #[serde(skip)]
    pub wrong: Vec<bool>,
}

/// An output's Σt and Σt².
type Moments = [f64; 2];

pub struct Survey {
    network: Network,
    plan: Plan,
    samples: Arc<Split<Samples>>,
    tape: Tape,
    tallies: Split<Tally>,
    target_moments: Split<Vec<Moments>>,
    /// For each hidden unit, the training samples on which its curve is flat.
    flat_counts: Vec<Vec<usize>>,
    findings: Findings,
}

impl Survey {
    pub fn new(trainer: &Trainer, classes: usize) -> Self {
        let network = trainer.network.clone();
        let hidden = &network.layers()[..network.layers().len() - 1];
        let moments = || vec![[0.0; 2]; network.output().units];
        Self {
            plan: trainer.plan.clone(),
            samples: trainer.samples.clone(),
            tape: Tape::new(&network),
            tallies: Split::default(),
            target_moments: Split { train: moments(), test: moments() },
            flat_counts: hidden.iter().map(|layer| vec![0; layer.units]).collect(),
            findings: Findings { confusion: vec![vec![0; classes + 1]; classes], ..Findings::default() },
            network,
        }
    }

    /// Looks at one more chunk, and returns the findings after the last.
    pub fn look_further(&mut self) -> Option<Findings> {
        let network = &self.network;
        let plan = &self.plan;
        let tape = &mut self.tape;
        if self.tallies.train.count_more(network, plan, &self.samples.train, tape) {
            add_moments(&mut self.target_moments.train, tape);
            self.count_flat_units();
            self.note_answers(self.samples.test.is_empty());
        } else if self.tallies.test.count_more(network, plan, &self.samples.test, tape) {
            add_moments(&mut self.target_moments.test, tape);
            self.note_answers(true);
        } else {
            return Some(self.conclude());
        }
        None
    }

    fn count_flat_units(&mut self) {
        for ((counts, layer), stage) in
            self.flat_counts.iter_mut().zip(self.network.layers()).zip(&self.tape.stages[1..])
        {
            let (low, high) = match layer.activation.bounds() {
                Some((low, high)) => (low + 0.01 * (high - low), high - 0.01 * (high - low)),
                None if layer.activation == Activation::Relu => (0.0, f32::INFINITY),
                None => continue,
            };
            for (unit, count) in counts.iter_mut().enumerate() {
                let outputs = &stage.outputs.row(unit)[..self.tape.samples()];
                *count += outputs.iter().map(|&a| usize::from((a <= low) | (a >= high))).sum::<usize>();
            }
        }
    }

    fn note_answers(&mut self, in_confusion: bool) {
        let Some(readout) = self.plan.readout else { return };
        let (tape, findings) = (&self.tape, &mut self.findings);
        let classes = |sheet| {
            (0..tape.targets.blocks()).flat_map(move |block| readout.classes(sheet, block).to_array())
        };
        for (truth, answer) in classes(&tape.targets).zip(classes(&tape.last().outputs)).take(tape.samples())
        {
            findings.wrong.push(truth != answer);
            let undecided = findings.confusion.len();
            let column = if answer < 0.0 { undecided } else { undecided.min(answer as usize) };
            findings.confusion[truth as usize][column] += u32::from(in_confusion);
        }
    }

    fn conclude(&mut self) -> Findings {
        let scores =
            Split { train: self.tallies.train.score(&self.plan), test: self.tallies.test.score(&self.plan) };
        let r_squared = |score: Option<Score>, moments: &[Moments], count: usize| {
            let count = count as f64;
            let variance: f64 =
                moments.iter().map(|[sum, squares]| squares / count - (sum / count).powi(2)).sum();
            score
                .filter(|_| variance > 1e-12)
                .map(|score| 1.0 - (score.rms / self.plan.target_unit).powi(2) / variance)
        };
        let count = self.samples.train.nrows();
        let health = |activation, flat| match activation {
            Activation::Relu if count > 0 && flat == count => Health::Dead,
            Activation::Relu => Health::Fine,
            _ if count > 0 && flat * 100 >= count * 97 => Health::Saturated,
            _ => Health::Fine,
        };
        let layers = self.flat_counts.iter().zip(self.network.layers());
        Findings {
            scores,
            r_squared: Split {
                train: r_squared(scores.train, &self.target_moments.train, count),
                test: r_squared(scores.test, &self.target_moments.test, self.samples.test.nrows()),
            },
            health: layers
                .map(|(counts, layer)| counts.iter().map(|&flat| health(layer.activation, flat)).collect())
                .collect(),
            gradients: self.gradient_sizes(),
            ..std::mem::take(&mut self.findings)
        }
    }

    /// Taken per sample, because a batch's gradients also cancel out where training has simply finished.
    fn gradient_sizes(&mut self) -> Vec<f64> {
        let total = self.samples.train.nrows();
        let tape = &mut self.tape;
        let count = total.min(CHUNK);
        if count == 0 {
            return Vec::new();
        }
        tape.load(&self.samples.train, count, |place| place * total / count);
        self.network.forward(tape, None);
        self.network.backward(tape, self.plan.loss, 1.0, None, &mut self.network.weights.zeroed());
        // A sample's gradient is δ·aᵀ, so its mean square is that of δ times that of a.
        let mean_square = |sheet: &Sheet, sample| {
            sheet.view(count).column(sample).fold(0.0, |sum, &x| sum + f64::from(x).powi(2))
                / sheet.units() as f64
        };
        let size = |(before, stage): (&Stage, &Stage)| {
            let of_sample =
                |sample| mean_square(&before.outputs, sample) * mean_square(&stage.deltas, sample);
            ((0..count).map(of_sample).sum::<f64>() / count as f64).sqrt()
        };
        tape.stages.iter().zip(&tape.stages[1..]).map(size).collect()
    }
}

fn add_moments(moments: &mut [Moments], tape: &Tape) {
    for (unit, [sum, squares]) in moments.iter_mut().enumerate() {
        for &target in &tape.targets.row(unit)[..tape.samples()] {
            *sum += f64::from(target);
            *squares += f64::from(target).powi(2);
        }
    }
}
