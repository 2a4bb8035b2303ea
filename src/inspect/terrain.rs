//! The training loss over a slice of the weights, and the ways that optimisers take across it.

use std::sync::Arc;

use super::slice::Slice;
use crate::data::Split;
use crate::message::Result;
use crate::net::{Network, Pass, Samples};
use crate::playground::Playground;
use crate::settings::{Experiment, Setting};
use crate::train::{Hyperparameters, OptimizerKind, State, Stop, Tally, Trainer};

/// The multiplications that one height may take. Beyond that, evenly spaced rows stand for the rest.
const HEIGHT_BUDGET: usize = 1_000_000;
const TRAIL_BUDGET: usize = 8_000_000;
const MOST_TRAIL_STEPS: usize = 300;

/// SGD, SGD with momentum, RMSprop and Adam.
pub const RIVALS: [(OptimizerKind, f64); 4] = [
    (OptimizerKind::Sgd, 0.0),
    (OptimizerKind::Sgd, 0.9),
    (OptimizerKind::Rmsprop, 0.0),
    (OptimizerKind::Adam, 0.0),
];

/// It works on its own copy of the network.
pub struct Terrain {
    pub slice: Slice,
    network: Network,
    hyperparameters: Hyperparameters,
    samples: Arc<Split<Samples>>,
    pass: Pass,
}

impl Terrain {
    pub fn new(playground: &Playground, slice: Slice) -> Self {
        let (trainer, network) = (playground.trainer(), playground.network().clone());
        let train = trainer.samples().train.spread((HEIGHT_BUDGET / network.cost()).max(16));
        Self {
            samples: Arc::new(Split { train, ..Split::default() }),
            hyperparameters: trainer.hyperparameters().clone(),
            pass: Pass::new(&network),
            network,
            slice,
        }
    }

    /// The training rows that the loss is measured on.
    pub fn rows(&self) -> usize {
        self.samples.train.len()
    }

    /// Roughly the multiplications in one height.
    pub fn cost(&self) -> usize {
        self.network.cost() * self.rows().max(4)
    }

    fn move_to(&mut self, position: [f64; 2]) {
        let weights = self.slice.weights_at(position);
        self.network.parameters =
            self.network.unflatten("weights", &weights).expect("the slice is this network's");
    }

    /// With L1 and L2, since those are part of what training goes down.
    pub fn loss_at(&mut self, position: [f64; 2]) -> f64 {
        self.move_to(position);
        let Self { network, hyperparameters, samples, pass, .. } = self;
        let mut tally = Tally::default();
        while tally.count_more(network, hyperparameters, &samples.train, pass) {}
        let loss = tally.score(hyperparameters).map_or(0.0, |score| score.loss);
        let Hyperparameters { l1, l2, .. } = *hyperparameters;
        if l1 + l2 == 0.0 {
            return loss;
        }
        let weights = network.parameters.weights.iter().flat_map(|matrix| matrix.view());
        let penalty: f64 = weights.map(|&w| f64::from(w)).map(|w| l1 * w.abs() + l2 / 2.0 * w * w).sum();
        // The loss is in the user's units, and the penalty is added to the scaled one.
        loss + penalty * hyperparameters.output_spreads[0].powi(2)
    }

    /// By a nudge each way.
    pub fn gradient_at(&mut self, [u, v]: [f64; 2], nudge: f64) -> [f64; 2] {
        [[nudge, 0.0], [0.0, nudge]]
            .map(|[du, dv]| (self.loss_at([u + du, v + dv]) - self.loss_at([u - du, v - dv])) / (2.0 * nudge))
    }

    /// The way of one of the [`RIVALS`], with the experiment's other settings.
    pub fn rival_trail(
        &mut self,
        playground: &Playground,
        (kind, momentum): (OptimizerKind, f64),
        start: [f64; 2],
    ) -> Result<Vec<[f64; 2]>> {
        let rival: Experiment =
            playground.experiment().with(Setting::Optimizer(kind)).with(Setting::Momentum(momentum));
        let mut hyperparameters = rival.hyperparameters(&self.network, playground.encoder())?;
        hyperparameters.loss = self.hyperparameters.loss;
        Ok(self.trail(hyperparameters, start))
    }

    /// About where the loss is lowest, going by large steps on all of the rows.
    pub fn valley_near(&mut self, start: [f64; 2]) -> [f64; 2] {
        let layers = self.network.depth();
        let scout = Hyperparameters {
            optimizer: Default::default(),
            learning_rates: vec![0.2; layers],
            schedule: Default::default(),
            batch_size: self.rows().max(1),
            ..self.hyperparameters.clone()
        };
        self.trail(scout, start).pop().unwrap_or(start)
    }

    /// Real training, which is put back on the slice after each update.
    fn trail(&mut self, hyperparameters: Hyperparameters, start: [f64; 2]) -> Vec<[f64; 2]> {
        let batch = hyperparameters.batch_size.min(self.rows());
        let steps = (TRAIL_BUDGET / (self.network.cost() * batch.max(8))).clamp(3, MOST_TRAIL_STEPS);
        self.move_to(start);
        let endless = Hyperparameters { stop: Stop::default(), ..hyperparameters };
        let mut trainer = Trainer::new(self.network.clone(), endless, self.samples.clone());
        let mut trail = vec![start];
        while batch > 0 && trail.len() <= steps {
            trainer.work();
            if trainer.progress().state == State::Diverged {
                break;
            }
            if trainer.progress().steps as usize == trail.len() {
                let position = self.slice.position_of(&self.network.flatten(&trainer.network().parameters));
                if !position.iter().all(|coordinate| coordinate.is_finite()) {
                    break;
                }
                self.move_to(position);
                trainer.set_parameters(self.network.parameters.clone());
                trail.push(position);
            }
        }
        trail
    }
}
