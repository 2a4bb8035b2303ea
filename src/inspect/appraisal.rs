//! What a score is worth: two baselines to hold it against, and how much of it each input brings.

use std::sync::Arc;

use ndarray::{Array2, Axis};
use rand::seq::SliceRandom;
use serde::Serialize;
use tsify::Tsify;

use crate::data::{Role, Split};
use crate::job::{Job, chunks_per_step};
use crate::message::Result;
use crate::net::{Activation, Inputs, Network, Readout, Samples};
use crate::playground::Playground;
use crate::random::Stream;
use crate::settings::{Experiment, Shape, Training};
use crate::train::{Hyperparameters, Score, State, Trainer};

/// The rows that are scored at most, and the samples that the linear model trains on.
const MOST_ROWS: usize = 2000;
const LINEAR_SAMPLES: usize = 400_000;

/// Each score is the share of right answers, or R².
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Verdicts {
    /// The rows that they are scored on.
    pub role: Role,
    pub network: f64,
    /// Of always answering the commonest class, or the mean.
    pub guess: f64,
    pub linear: f64,
    /// For each input column, what the score loses when that column is shuffled.
    pub importance: Vec<f64>,
}

pub struct Appraisal {
    network: Network,
    hyperparameters: Hyperparameters,
    held_out: Samples,
    /// For each column, the network's inputs that come from it.
    inputs_of: Vec<Vec<usize>>,
    linear: Trainer,
    last_epoch: u32,
    verdicts: Verdicts,
}

fn quality(network: &Network, hyperparameters: &Hyperparameters, samples: &Samples) -> f64 {
    let of = |score: Score| score.accuracy.or(score.r_squared(samples, hyperparameters));
    Score::of(network, hyperparameters, samples).and_then(of).unwrap_or(f64::NAN)
}

impl Appraisal {
    pub fn new(playground: &Playground) -> Result<Self> {
        playground.dataset().require_training_rows()?;
        let (trainer, role) = (playground.trainer(), playground.scored_role());
        let all = trainer.samples().of(role);
        let limit = MOST_ROWS.min((20_000_000 / playground.network().cost()).max(50));
        let held_out = all.spread(limit);

        let Experiment { data, network, .. } = playground.experiment();
        let network = Shape { hidden: Some(Vec::new()), output: network.output, ..Shape::default() };
        let training = Training {
            learning_rate: Some(0.01),
            batch_size: Some(32),
            l2: Some(1e-3),
            ..Training::default()
        };
        let plain = Experiment { data: data.clone(), network, training, ..Experiment::default() };
        let blank = plain.blank_network(playground.dataset(), playground.encoder().inputs.len())?;
        let settings = plain.hyperparameters(&blank, playground.encoder())?;
        let train = &trainer.samples().train;
        let linear =
            Trainer::new(blank, settings, Arc::new(Split { train: train.clone(), ..Split::default() }));

        let (network, hyperparameters) = (playground.network().clone(), trainer.hyperparameters().clone());
        let verdicts = Verdicts {
            network: quality(&network, &hyperparameters, &held_out),
            guess: guess(train, &held_out, &hyperparameters),
            linear: f64::NAN,
            importance: Vec::new(),
            role,
        };
        // No single pixel matters.
        let inputs_of =
            if network.reads_pictures() { Vec::new() } else { playground.encoder().inputs_by_column() };
        let last_epoch = (LINEAR_SAMPLES / train.len()).clamp(2, 400) as u32;
        Ok(Self { network, hyperparameters, held_out, inputs_of, linear, last_epoch, verdicts })
    }

    /// Finishes the job, if need be.
    pub fn verdicts(&mut self) -> &Verdicts {
        self.finish();
        self.verdicts.linear = quality(self.linear.network(), self.linear.hyperparameters(), &self.held_out);
        &self.verdicts
    }

    fn loss_by_shuffling(&self, column: usize) -> f64 {
        let mut order: Vec<usize> = (0..self.held_out.len()).collect();
        let numbers = self.held_out.numbers();
        // Few rows make one shuffle a matter of luck.
        let turns = (MOST_ROWS / 2 / order.len()).clamp(1, 8);
        let mut random = Stream::Shuffle.open(self.hyperparameters.seed, column as u64);
        let mut turn = |_| {
            order.shuffle(&mut random);
            let mut shuffled = numbers.to_owned();
            for &input in &self.inputs_of[column] {
                shuffled.column_mut(input).assign(&numbers.column(input).select(Axis(0), &order));
            }
            let shuffled =
                Samples { inputs: Inputs::Numbers(shuffled), targets: self.held_out.targets.clone() };
            self.verdicts.network - quality(&self.network, &self.hyperparameters, &shuffled)
        };
        (0..turns).map(&mut turn).sum::<f64>() / turns as f64
    }
}

/// A network with no weights, whose outputs are the training rows' mean targets, makes just that guess.
fn guess(train: &Samples, held_out: &Samples, hyperparameters: &Hyperparameters) -> f64 {
    let outputs = hyperparameters.output_spreads.len();

    let mut constant = Network::new(1, &[(outputs, Activation::Linear)], true);
    let means = train.targets.mean_axis(Axis(0)).unwrap_or_default();
    constant.parameters.biases[0].view_mut().row_mut(0).assign(&means);
    let readout = hyperparameters.readout.map(|readout| Readout { hard_limiter: false, ..readout });
    let blind = Samples {
        inputs: Inputs::Numbers(Array2::zeros((held_out.len(), 1))),
        targets: held_out.targets.clone(),
    };
    quality(&constant, &Hyperparameters { readout, ..hyperparameters.clone() }, &blind)
}

impl Job for Appraisal {
    fn step(&mut self) -> bool {
        let progress = self.linear.progress();
        if progress.epoch < self.last_epoch && progress.state == State::Ready {
            let last = self.last_epoch;
            (0..chunks_per_step(self.linear.network().cost(), 32))
                .any(|_| self.linear.work() && self.linear.progress().epoch >= last);
        } else if self.verdicts.importance.len() < self.inputs_of.len() {
            let loss = self.loss_by_shuffling(self.verdicts.importance.len());
            self.verdicts.importance.push(loss);
        } else {
            return false;
        }
        true
    }

    fn progress(&self) -> f64 {
        let shuffled = self.verdicts.importance.len() as f64 / self.inputs_of.len().max(1) as f64;
        (self.linear.exact_epoch() / f64::from(self.last_epoch) + shuffled) / 2.0
    }
}
