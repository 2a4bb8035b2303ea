//! One update: the gradient of a batch, the penalty, the optimiser's direction, and the step.

use std::iter::zip;

use super::hyperparameters::Hyperparameters;
use super::optimizer::{Memory, OptimizerKind};
use super::penalty::Penalty;
use super::score::Tally;
use crate::net::backprop::{backward, forward, update};
use crate::net::{Dropout, Network, Parameters, Pass, Samples, perceptron_rule};
use crate::random::Stream;

#[derive(Clone)]
pub struct Learner {
    pub network: Network,
    pub hyperparameters: Hyperparameters,
    pub pass: Pass,
    pub dropout: Dropout,
    pub gradient: Parameters,
    pub memory: Memory,
    penalty: Option<Penalty>,
    /// SGD without momentum steps against the gradient itself.
    is_plain_descent: bool,
    /// Each layer's learning rate in this epoch.
    rates: Vec<f32>,
}

impl Learner {
    pub fn new(network: Network, hyperparameters: Hyperparameters) -> Self {
        let Hyperparameters { seed, optimizer, l1, l2, dropout, .. } = hyperparameters;
        Self {
            pass: Pass::new(&network),
            dropout: Dropout::new(
                dropout as f32,
                &network.sizes()[..network.depth()],
                Stream::Dropout.open(seed, 0),
            ),
            gradient: network.zeros(),
            memory: Memory::blank(&network),
            penalty: Penalty::new(&network, l1 as f32, l2 as f32),
            is_plain_descent: matches!(optimizer.kind, OptimizerKind::Sgd | OptimizerKind::Perceptron)
                && hyperparameters.momenta.iter().all(|&momentum| momentum == 0.0),
            rates: vec![0.0; network.depth()],
            network,
            hyperparameters,
        }
    }

    /// Sets the learning rates that the schedule gives once this many epochs are done.
    pub fn begin_epoch(&mut self, epoch: u32) {
        let Hyperparameters { optimizer, schedule, learning_rates, .. } = &self.hyperparameters;
        // Rprop keeps a step size for each weight, and its direction already holds that.
        let is_rprop = optimizer.kind == OptimizerKind::Rprop;
        let share = schedule.share(epoch);
        for (rate, full_rate) in zip(&mut self.rates, learning_rates) {
            *rate = if is_rprop { 1.0 } else { (share * full_rate) as f32 };
        }
    }

    pub fn rates(&self) -> &[f32] {
        &self.rates
    }

    /// The forward pass of training. Dropout follows from the updates made, and the samples of this batch before these.
    #[inline(always)]
    pub fn forward(&mut self, steps: u32, earlier_samples: usize) {
        let turn = u64::from(steps) << 32 | earlier_samples as u64;
        self.dropout.seed(|| Stream::Dropout.open(self.hyperparameters.seed, turn));
        forward(&self.network, &mut self.pass, &mut self.dropout);
    }

    /// Adds the samples in the pass to the gradient, as part of a batch of this size.
    #[inline(always)]
    pub fn backward(&mut self, batch_size: usize) {
        let Hyperparameters { loss, optimizer, .. } = self.hyperparameters;
        if optimizer.kind == OptimizerKind::Perceptron {
            return perceptron_rule(&self.network, &mut self.pass, batch_size, &mut self.gradient);
        }
        backward(&self.network, &mut self.pass, &self.dropout, loss, batch_size, &mut self.gradient);
    }

    /// Adds L1's and L2's parts to the gradient.
    #[inline(always)]
    pub fn penalise(&mut self) {
        if let Some(penalty) = &mut self.penalty {
            penalty.before_step(&self.network.parameters.weights, &mut self.gradient.weights);
        }
    }

    #[inline(always)]
    pub fn step(&mut self) {
        self.penalise();
        let Hyperparameters { optimizer, learning_rates, momenta, hold_biases, .. } = &self.hyperparameters;
        if !self.is_plain_descent {
            self.memory.count_step();
            for (layer, (&rate, &momentum)) in zip(learning_rates, momenta).enumerate() {
                optimizer.redirect(layer, rate as f32, momentum as f32, &mut self.gradient, &mut self.memory);
            }
        }
        if *hold_biases {
            self.gradient.clear_biases();
        }
        update(&mut self.network, &mut self.gradient, &self.rates);
        if let Some(penalty) = &self.penalty {
            penalty.after_step(&mut self.network.parameters.weights);
        }
    }

    pub fn flush_tiny(&mut self) {
        let Memory { first, second, .. } = &mut self.memory;
        [&mut self.network.parameters, first, second].into_iter().for_each(Parameters::flush_tiny);
    }

    /// Drops a half-gathered batch.
    pub fn clear_gradient(&mut self) {
        self.gradient = self.network.zeros();
    }

    /// Counts the next chunk of samples. Returns false when none is left.
    pub fn count_more(&mut self, tally: &mut Tally, samples: &Samples) -> bool {
        tally.count_more(&self.network, &self.hyperparameters, samples, &mut self.pass)
    }
}
