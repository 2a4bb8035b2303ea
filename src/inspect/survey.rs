//! A close look at a network: its scores, its mistakes, and the health of each layer.
//!
//! A survey works on its own copy of the weights, so it can take many frames while training goes on.

use std::iter::zip;
use std::sync::Arc;

use ndarray::Axis;
use serde::Serialize;
use tsify::Tsify;

use crate::data::Split;
use crate::job::{Job, chunks_per_step};
use crate::net::fast::Matrix;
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
    hyperparameters: Hyperparameters,
    samples: Arc<Split<Samples>>,
    pass: Pass,
    tallies: Split<Tally>,
    target_moments: Split<Vec<Moments>>,
    /// For each hidden unit, the training samples on which its curve is flat.
    flat_counts: Vec<Vec<usize>>,
    findings: Findings,
}

impl Survey {
    pub fn new(playground: &Playground) -> Self {
        let (trainer, classes) = (playground.trainer(), playground.dataset().classes.len());
        let network = trainer.network().clone();
        let hidden = &network.sizes()[1..network.depth()];
        let moments = || vec![[0.0; 2]; network.output().units];
        Self {
            hyperparameters: trainer.hyperparameters().clone(),
            samples: trainer.samples().clone(),
            pass: Pass::new(network.sizes()),
            tallies: Split::default(),
            target_moments: Split { train: moments(), test: moments() },
            flat_counts: hidden.iter().map(|&units| vec![0; units]).collect(),
            findings: Findings { confusion: vec![vec![0; classes + 1]; classes], ..Findings::default() },
            network,
        }
    }

    /// Looks at one more chunk, and returns false if none was left.
    fn look_further(&mut self) -> bool {
        let Self { network, hyperparameters, pass, .. } = self;
        if self.tallies.train.count_more(network, hyperparameters, &self.samples.train, pass) {
            add_moments(&mut self.target_moments.train, pass);
            self.count_flat_units();
            self.note_answers(self.samples.test.is_empty());
        } else if self.tallies.test.count_more(network, hyperparameters, &self.samples.test, pass) {
            add_moments(&mut self.target_moments.test, pass);
            self.note_answers(true);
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

    fn note_answers(&mut self, in_confusion: bool) {
        let Some(readout) = self.hyperparameters.readout else { return };
        let (pass, findings) = (&self.pass, &mut self.findings);
        let classes =
            |matrix| (0..pass.t.blocks()).flat_map(move |block| readout.classes(matrix, block).to_array());
        for (truth, answer) in classes(&pass.t).zip(classes(pass.outputs())).take(pass.samples()) {
            findings.wrong.push(truth != answer);
            let undecided = findings.confusion.len();
            let column = if answer < 0.0 { undecided } else { undecided.min(answer as usize) };
            findings.confusion[truth as usize][column] += u32::from(in_confusion);
        }
    }

    /// Finishes the survey, if need be.
    pub fn findings(mut self) -> Findings {
        self.finish();
        let scores = self.tallies.map(|tally| tally.score(&self.hyperparameters));
        let gradients = self.gradient_sizes();
        let r_squared = |score: Option<Score>, moments: &[Moments], count: usize| {
            let count = count as f64;
            let variances = moments.iter().map(|[sum, squares]| squares / count - (sum / count).powi(2));
            let varying = zip(variances, &self.hyperparameters.output_spreads)
                .filter(|(variance, _)| *variance > 1e-12);
            let variance: f64 = varying.map(|(variance, spread)| variance * spread * spread).sum();
            score.filter(|_| variance > 0.0).map(|score| 1.0 - score.rms.powi(2) / variance)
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
        let total = self.samples.train.nrows() + self.samples.test.nrows();
        (self.tallies.train.counted + self.tallies.test.counted) as f64 / total.max(1) as f64
    }
}

fn add_moments(moments: &mut [Moments], pass: &Pass) {
    for (unit, [sum, squares]) in moments.iter_mut().enumerate() {
        for &target in pass.t.row(unit) {
            *sum += f64::from(target);
            *squares += f64::from(target).powi(2);
        }
    }
}
