//! Numbers for the results table: each sample's verdict, and the spread of the starting weights.

use serde::Serialize;
use tsify::Tsify;

use crate::data::Point;
use crate::message::Result;
use crate::playground::{Playground, Probe};
use crate::statistics::spread_of;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Verdict {
    #[tsify(type = "[number, number, number]")]
    pub point: Point,
    pub test: bool,
    pub targets: Vec<f64>,
    pub answer: Probe,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Spread {
    pub mean: f64,
    pub variance: f64,
}

impl Playground {
    /// The point at this index, counting training points first, with the network's answer.
    pub fn verdict(&mut self, index: usize) -> Option<Verdict> {
        let point = self.dataset.point(index)?;
        let mut targets = vec![point[2]];
        if let Some(readout) = self.trainer.hyperparameters().readout {
            let mut encoded = vec![0.0; self.network().output().units];
            readout.write_targets(point[2] as usize, &mut encoded);
            targets = encoded.into_iter().map(f64::from).collect();
        }
        Some(Verdict {
            point,
            test: index >= self.dataset.train.len(),
            targets,
            answer: self.probe(point[0], point[1]).ok()?,
        })
    }

    /// For each layer of the network that a reset gives, without its biases.
    pub fn starting_spread(&self) -> Result<Vec<Spread>> {
        let start = Self::start(self.experiment.clone(), self.dataset.clone())?;
        let spreads = start.network().parameters.weights.iter().map(|weights| spread_of(weights.view()));
        Ok(spreads.map(|(mean, variance)| Spread { mean, variance }).collect())
    }
}
