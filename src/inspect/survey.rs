//! A close look at a network: its scores, its mistakes, and the health of each layer.
//!
//! A survey works on its own copy of the weights, so it can take many frames while training goes on.

use std::iter::zip;
use std::sync::Arc;

use ndarray::Axis;
use serde::Serialize;
use tsify::Tsify;

use crate::data::{Role, Split};
use crate::job::{Job, chunks_per_step};
use crate::net::fast::{Lanes, Matrix};
use crate::net::{Activation, CHUNK, Dropout, Network, Pass, Samples, backward, forward};
use crate::playground::Playground;
use crate::train::{Hyperparameters, Score, Tally};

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
    /// The rows that the confusion matrix counts.
    pub scored: Option<Role>,
    /// `[true class][answer]`. The last answer is "undecided".
    pub confusion: Vec<Vec<u32>>,
    /// For each class, its precision and its recall.
    #[tsify(type = "[number | null, number | null][]")]
    pub by_class: Vec<[Option<f64>; 2]>,
    /// The root mean square of each layer's weight gradients, for single samples.
    pub gradients: Vec<f64>,
    /// For each hidden layer, each unit.
    pub health: Vec<Vec<Health>>,
    /// Whether each sample is misclassified, training samples first.
    #[serde(skip)]
    pub wrong: Vec<bool>,
    /// For each sample, how far its worst output is from the target.
    #[serde(skip)]
    pub misses: Vec<f32>,
    /// For each sample, unless the task is regression.
    #[serde(skip)]
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub class: i32,
    pub confidence: f32,
}

pub struct Survey {
    network: Network,
    hyperparameters: Hyperparameters,
    samples: Arc<Split<Samples>>,
    pass: Pass,
    tallies: Split<Tally>,
    is_test_sealed: bool,
    /// For each hidden unit, the training samples on which its curve is flat.
    flat_counts: Vec<Vec<usize>>,
    findings: Findings,
}

impl Survey {
    pub fn new(playground: &Playground) -> Self {
        let (trainer, classes) = (playground.trainer(), playground.dataset().classes.len());
        let network = trainer.network().clone();
        let hidden = &network.sizes()[1..network.depth()];
        Self {
            hyperparameters: trainer.hyperparameters().clone(),
            samples: trainer.samples().clone(),
            pass: Pass::new(&network),
            tallies: Split::default(),
            is_test_sealed: playground.experiment().view.seal_test,
            flat_counts: hidden.iter().map(|&units| vec![0; units]).collect(),
            findings: Findings {
                confusion: vec![vec![0; classes + 1]; classes],
                scored: Some(playground.scored_role()),
                ..Findings::default()
            },
            network,
        }
    }

    /// Looks at one more chunk, and returns false if none was left.
    fn look_further(&mut self) -> bool {
        let Self { network, hyperparameters, pass, .. } = self;
        if self.tallies.train.count_more(network, hyperparameters, &self.samples.train, pass) {
            self.count_flat_units();
            self.note_answers(Role::Train);
        } else if self.tallies.validation.count_more(network, hyperparameters, &self.samples.validation, pass)
        {
            self.note_answers(Role::Validation);
        } else if self.tallies.test.count_more(network, hyperparameters, &self.samples.test, pass) {
            self.note_answers(Role::Test);
        } else {
            return false;
        }
        true
    }

    fn count_flat_units(&mut self) {
        for ((counts, layer), outputs) in
            self.flat_counts.iter_mut().zip(self.network.layers()).zip(&self.pass.a[1..])
        {
            let (low, high) = match layer.activation.bounds() {
                Some((low, high)) => (low + 0.01 * (high - low), high - 0.01 * (high - low)),
                None if layer.activation == Activation::Relu => (0.0, f32::INFINITY),
                None => continue,
            };
            for (unit, count) in counts.iter_mut().enumerate() {
                *count +=
                    outputs.row(unit).iter().map(|&a| usize::from((a <= low) | (a >= high))).sum::<usize>();
            }
        }
    }

    fn note_answers(&mut self, role: Role) {
        let (pass, findings) = (&self.pass, &mut self.findings);
        let miss = |block| {
            let errors =
                (0..pass.t.rows()).map(|unit| pass.outputs().block(unit, block) - pass.t.block(unit, block));
            errors.fold(Lanes::ZERO, |worst, error| worst.fast_max(error.abs())).to_array()
        };
        findings.misses.extend((0..pass.t.blocks()).flat_map(miss).take(pass.samples()));
        let Some(readout) = self.hyperparameters.readout else { return };
        let classes =
            |matrix| (0..pass.t.blocks()).flat_map(move |block| readout.classes(matrix, block).to_array());
        let confidences =
            (0..pass.t.blocks()).flat_map(|block| readout.confidence(pass.outputs(), block).to_array());
        for ((truth, answer), confidence) in
            classes(&pass.t).zip(classes(pass.outputs())).zip(confidences).take(pass.samples())
        {
            findings.answers.push(Answer { class: answer as i32, confidence });
            findings.wrong.push(truth != answer);
            let undecided = findings.confusion.len();
            let column = if answer < 0.0 { undecided } else { undecided.min(answer as usize) };
            findings.confusion[truth as usize][column] += u32::from(findings.scored == Some(role));
        }
    }

    /// Finishes the survey, if need be.
    pub fn findings(mut self) -> Findings {
        self.finish();
        let mut scores = self.tallies.map(|tally| tally.score(&self.hyperparameters));
        scores.test = scores.test.filter(|_| !self.is_test_sealed);
        let gradients = self.gradient_sizes();
        let r_squared = |role| {
            scores.of(role).and_then(|score| score.r_squared(self.samples.of(role), &self.hyperparameters))
        };
        let count = self.samples.train.len();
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
                train: r_squared(Role::Train),
                validation: r_squared(Role::Validation),
                test: r_squared(Role::Test),
            },
            by_class: precision_and_recall(&self.findings.confusion),
            health: layers
                .map(|(counts, layer)| counts.iter().map(|&flat| health(layer.activation, flat)).collect())
                .collect(),
            gradients,
            ..self.findings
        }
    }

    /// Taken per sample, because a batch's gradients also cancel out where training has simply finished.
    fn gradient_sizes(&mut self) -> Vec<f64> {
        if self.samples.train.is_empty() {
            return Vec::new();
        }
        let (network, pass, dropout) = (&self.network, &mut self.pass, &mut Dropout::off());
        pass.load_sample_of(&self.samples.train);
        forward(network, pass, dropout);
        backward(network, pass, dropout, self.hyperparameters.loss, 1, &mut network.zeros());
        // A sample's gradient is δ·aᵀ, so its mean square is that of δ times that of a.
        let mean_squares = |matrix: &Matrix| {
            matrix.view().mapv(|x| f64::from(x).powi(2)).sum_axis(Axis(0)) / matrix.rows() as f64
        };
        let size =
            |(a, delta)| ((mean_squares(a) * mean_squares(delta)).sum() / pass.samples() as f64).sqrt();
        zip(&pass.a, &pass.delta).map(size).collect()
    }
}

impl Job for Survey {
    fn step(&mut self) -> bool {
        (0..chunks_per_step(self.network.cost(), CHUNK)).all(|_| self.look_further())
    }

    fn progress(&self) -> f64 {
        Tally::share_counted(&self.tallies, &self.samples)
    }
}

fn precision_and_recall(confusion: &[Vec<u32>]) -> Vec<[Option<f64>; 2]> {
    let of_class = |(class, answers): (usize, &Vec<u32>)| {
        let totals = [confusion.iter().map(|row| row[class]).sum::<u32>(), answers.iter().sum()];
        totals.map(|total| (total > 0).then(|| f64::from(answers[class]) / f64::from(total)))
    };
    confusion.iter().enumerate().map(of_class).collect()
}
