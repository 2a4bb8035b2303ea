//! Fills in the settings that follow from others, and checks that they fit together.

use strum::IntoEnumIterator;

use super::Experiment;
use super::dataset::Dataset;
use crate::data::Task;
use crate::limits;
use crate::message::{Result, message};
use crate::net::{Activation, Loss, Network, Readout};
use crate::train::{Hyperparameters, OptimizerKind};

/// Cross-entropy needs classes, and outputs that are probabilities.
pub fn suitable_losses(task: Task, output: Activation) -> Vec<Loss> {
    Loss::iter()
        .filter(|&loss| loss.suits(output) && (loss != Loss::CrossEntropy || task == Task::Classification))
        .collect()
}

impl Experiment {
    /// The output layer's units and activation. `classes` is 0 for regression.
    pub(crate) fn output_layer(&self, classes: usize) -> Result<(usize, Activation)> {
        let output = self.network.output;
        let one_will_do = classes <= 2 && (classes == 0 || output.activation != Some(Activation::Softmax));
        let units = output.units.unwrap_or(if one_will_do { 1 } else { classes });
        let activation = output.activation.unwrap_or(match (classes, units) {
            (0, _) => Activation::Linear,
            (_, 1) => Activation::Sigmoid,
            _ => Activation::Softmax,
        });
        if classes == 0 && units > 1 {
            Err(message!("network.output.units must be 1 for regression."))
        } else if classes > 2 && units < classes {
            Err(message!(
                "network.output.units is {units}, but {classes} classes need one output each.",
                units = units,
                classes = classes
            ))
        } else if activation == Activation::Softmax && units == 1 {
            Err(message!(
                "network.output.activation softmax needs two or more outputs. Use sigmoid or linear for one."
            ))
        } else {
            Ok((units, activation))
        }
    }

    /// The network, with all its weights still zero.
    pub(crate) fn blank_network(&self, dataset: &Dataset) -> Result<Network> {
        let mut shape: Vec<_> =
            self.network.hidden.iter().map(|layer| (layer.units, layer.activation)).collect();
        shape.push(self.output_layer(dataset.classes.len())?);
        Ok(Network::new(dataset.features.len(), &shape, self.network.bias))
    }

    pub(crate) fn learning_rate(&self) -> f64 {
        let widest = self.network.hidden.iter().map(|layer| layer.units).max().unwrap_or(0);
        self.training.learning_rate.unwrap_or(self.training.optimizer.kind.usual_rate(widest))
    }

    pub(crate) fn hyperparameters(
        &self,
        task: Task,
        network: &Network,
        target_unit: f64,
    ) -> Result<Hyperparameters> {
        let training = &self.training;
        let output = network.output().activation;
        let layers = network.depth();
        let classifies = task == Task::Classification;
        let optimizer = training.optimizer;
        let suitable = suitable_losses(task, output);
        let usual_loss = if suitable.contains(&Loss::CrossEntropy) { Loss::CrossEntropy } else { Loss::Mse };
        let loss = training.loss.unwrap_or(usual_loss);
        if !suitable.contains(&loss) {
            return Err(message!(
                "training.loss crossEntropy needs classes, and a sigmoid or softmax output. Use mse."
            ));
        }
        if optimizer.kind != OptimizerKind::Sgd
            && (optimizer.momentum > 0.0 || optimizer.nesterov || training.layer_momenta.is_some())
        {
            return Err(message!(
                "Momentum is for sgd only, but training.optimizer.kind is {kind}.",
                kind = optimizer.kind
            ));
        }
        Ok(Hyperparameters {
            seed: self.seed,
            loss,
            optimizer,
            learning_rates: training
                .layer_rates
                .clone()
                .unwrap_or_else(|| vec![self.learning_rate(); layers]),
            momenta: training.layer_momenta.clone().unwrap_or_else(|| vec![optimizer.momentum; layers]),
            schedule: training.schedule,
            batch_size: training.batch_size.unwrap_or(if optimizer.kind.needs_full_batch() {
                limits::POINTS
            } else {
                16
            }),
            shuffle: training.shuffle,
            l1: training.l1,
            l2: training.l2,
            dropout: training.dropout,
            error: training.error,
            stop: training.stop,
            readout: classifies.then(|| Readout::new(output, self.network.hard_limiter)),
            target_unit,
        })
    }
}
