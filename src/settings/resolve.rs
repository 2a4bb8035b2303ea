//! The network and the hyperparameters that an experiment describes, once its settings are known to fit together.

use super::Experiment;
use super::automatic::Automatic;
use crate::data::{Dataset, Encoder, Task};
use crate::message::{Result, message};
use crate::net::{Activation, Network, Readout};
use crate::train::{Hyperparameters, OptimizerKind};

impl Experiment {
    /// The output layer's units and activation.
    pub(crate) fn output_layer(&self, dataset: &Dataset) -> Result<(usize, Activation)> {
        let output = self.network.output;
        let (classes, targets) = (dataset.classes.len(), dataset.targets.ncols());
        let one_will_do = classes == 2 && output.activation != Some(Activation::Softmax);
        let units = output.units.unwrap_or(if one_will_do { 1 } else { classes.max(targets) });
        let activation = output.activation.unwrap_or(match (classes, units) {
            (0, _) => Activation::Linear,
            _ if self.is_perceptron() => Activation::Step,
            (_, 1) => Activation::Sigmoid,
            _ => Activation::Softmax,
        });
        if classes == 0 && units != targets {
            Err(message!(
                "network.output.units must be {count} for regression: one for each target.",
                count = targets
            ))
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
    pub(crate) fn blank_network(&self, dataset: &Dataset, inputs: usize) -> Result<Network> {
        let mut layers: Vec<_> =
            self.automatic().hidden.iter().map(|layer| (layer.units, layer.activation)).collect();
        layers.push(self.output_layer(dataset)?);
        let network = Network::new(inputs, &layers, self.network.bias);
        Ok(if dataset.inputs.image().is_some() { network.for_pictures() } else { network })
    }

    pub(crate) fn hyperparameters(&self, network: &Network, encoder: &Encoder) -> Result<Hyperparameters> {
        let Automatic { loss, learning_rate, batch_size, l2, .. } = self.automatic();
        let training = &self.training;
        let (output, layers, optimizer) = (network.output(), network.depth(), training.optimizer);
        let classifies = self.data.resolved_task() == Task::Classification;
        if !self.suits(loss) {
            return Err(message!(
                "training.loss crossEntropy needs classes, and a sigmoid or softmax output. Use mse."
            ));
        }
        if self.is_perceptron() && layers > 1 {
            return Err(message!(
                "The perceptron rule cannot train a hidden layer. That takes backpropagation, with another optimiser."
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
            learning_rates: training.layer_rates.clone().unwrap_or_else(|| vec![learning_rate; layers]),
            momenta: training.layer_momenta.clone().unwrap_or_else(|| vec![optimizer.momentum; layers]),
            schedule: training.schedule,
            batch_size,
            shuffle: training.shuffle,
            hold_biases: training.hold_biases,
            l1: training.l1,
            l2,
            dropout: training.dropout,
            error: training.error,
            stop: training.stop,
            readout: classifies.then(|| Readout::new(output.activation, self.network.hard_limiter)),
            output_spreads: (0..output.units).map(|unit| encoder.target(unit).spread).collect(),
        })
    }
}
