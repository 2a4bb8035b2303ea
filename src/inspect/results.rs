//! Numbers for the results table: each sample's verdict, and the spread of the starting weights.

use serde::Serialize;
use tsify::Tsify;

use crate::data::Role;
use crate::message::Result;
use crate::playground::{Playground, Probe};
use crate::statistics::spread_of;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Verdict {
    /// The row's inputs, and then its class index or targets.
    pub point: Vec<f64>,
    pub role: Role,
    /// Where the plane shows it.
    pub position: [f64; 2],
    pub targets: Vec<f64>,
    pub answer: Probe,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Spread {
    pub mean: f64,
    pub variance: f64,
}

impl Playground {
    /// A row of the dataset, if it has one there, with the network's answer.
    pub fn verdict(&self, row: usize) -> Option<Verdict> {
        let point = (row < self.dataset.len()).then(|| self.dataset.row(row))?;
        let (inputs, labels) = point.split_at(self.dataset.inputs.ncols());
        let mut targets = labels.to_vec();
        if let Some(readout) = self.trainer.hyperparameters().readout {
            let mut encoded = vec![0.0; self.network().output().units];
            readout.write_targets(labels[0] as usize, &mut encoded);
            targets = encoded.into_iter().map(f64::from).collect();
        }
        let [x, y, _] = self.point(&self.projection(), row);
        Some(Verdict {
            role: self.dataset.role(row),
            position: [x, y],
            targets,
            answer: self.probe(inputs).ok()?,
            point,
        })
    }

    /// The first target and the network's estimate of it, for up to 400 of the rows that are scored.
    pub fn true_and_predicted(&self) -> Vec<[f64; 2]> {
        let rows = self.dataset.split().of(self.scored_role()).clone();
        let most = (4_000_000 / self.network().cost()).clamp(10, 400);
        let pair = |row| {
            Some([self.dataset.targets[[row, 0]], self.probe(&self.dataset.inputs.row(row)).ok()?.outputs[0]])
        };
        rows.clone().step_by(rows.len().div_ceil(most).max(1)).filter_map(pair).collect()
    }

    /// For each layer of the network that a reset gives, without its biases.
    pub fn starting_spread(&self) -> Result<Vec<Spread>> {
        let start = Self::start(self.experiment.clone(), self.dataset.clone())?;
        let spreads = start.network().parameters.weights.iter().map(|weights| spread_of(weights.view()));
        Ok(spreads.map(|(mean, variance)| Spread { mean, variance }).collect())
    }
}
