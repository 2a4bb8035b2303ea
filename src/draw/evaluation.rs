//! Reads some of a network's units at many positions.
//!
//! An evaluation works on its own copy of the weights, so it can take many frames while training goes on.

use ndarray::Array2;
use serde::Deserialize;
use tsify::Tsify;

use crate::data::Encoder;
use crate::job::{Job, chunks_per_step};
use crate::net::{CHUNK, Network, Pass, Readout};
use crate::train::forward_at;

/// A unit. Depth 0 is the input features, and the greatest the outputs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct UnitId {
    pub depth: usize,
    pub unit: usize,
}

pub struct Evaluation {
    pub network: Network,
    pub encoder: Encoder,
    readout: Option<Readout>,
    pass: Pass,
    positions: Vec<[f64; 2]>,
    done: usize,
    pub units: Vec<UnitId>,
    /// `[unit, position]`
    pub values: Array2<f32>,
    /// Each position's class and confidence, if the evaluation was given a readout.
    pub classes: Vec<f32>,
    pub confidence: Vec<f32>,
}

impl Evaluation {
    /// A unit that the network lacks reads the nearest unit that it has.
    pub fn new(
        network: &Network,
        encoder: &Encoder,
        readout: Option<Readout>,
        positions: Vec<[f64; 2]>,
        units: &[UnitId],
    ) -> Self {
        let sizes = network.sizes();
        let nearest = |unit: &UnitId| {
            let depth = unit.depth.min(sizes.len() - 1);
            UnitId { depth, unit: unit.unit.min(sizes[depth] - 1) }
        };
        let room = if readout.is_some() { positions.len() + CHUNK } else { 0 };
        Self {
            network: network.clone(),
            encoder: encoder.clone(),
            readout,
            pass: Pass::new(sizes),
            done: 0,
            units: units.iter().map(nearest).collect(),
            values: Array2::zeros((units.len(), positions.len())),
            classes: Vec::with_capacity(room),
            confidence: Vec::with_capacity(room),
            positions,
        }
    }

    /// Returns false if no position was left.
    fn read_chunk(&mut self) -> bool {
        let Some(chunk) = self.positions[self.done..].chunks(CHUNK).next() else { return false };
        forward_at(&self.network, &self.encoder, chunk.as_flattened(), &mut self.pass);
        let values = self.values.as_slice_mut().expect("values are stored by rows");
        for (row, unit) in values.chunks_exact_mut(self.positions.len()).zip(&self.units) {
            row[self.done..][..chunk.len()].copy_from_slice(self.pass.a[unit.depth].row(unit.unit));
        }
        if let Some(readout) = self.readout {
            let outputs = self.pass.outputs();
            for block in 0..outputs.blocks() {
                self.classes.extend(readout.classes(outputs, block).to_array());
                self.confidence.extend(readout.confidence(outputs, block).to_array());
            }
        }
        self.done += chunk.len();
        true
    }

    pub fn row(&self, unit: usize) -> &[f32] {
        &self.values.as_slice().expect("values are stored by rows")[unit * self.positions.len()..]
            [..self.positions.len()]
    }

    /// For a curve: the fit, and then what each later unit adds to the output's pre-activation, in the user's units.
    /// The first unit is the output, and the others are units of the layer before it.
    pub fn curves(&self) -> Vec<Vec<f64>> {
        let weights = &self.network.parameters.weights[self.network.depth() - 1];
        let curve = |(index, unit): (usize, &UnitId)| {
            let factor = if index == 0 { 1.0 } else { weights[[0, unit.unit]] };
            self.row(index).iter().map(|&value| self.encoder.target(0).undo(factor * value)).collect()
        };
        self.units.iter().enumerate().map(curve).collect()
    }
}

impl Job for Evaluation {
    fn step(&mut self) -> bool {
        (0..chunks_per_step(self.network.cost(), CHUNK)).all(|_| self.read_chunk())
    }

    fn progress(&self) -> f64 {
        self.done as f64 / self.positions.len().max(1) as f64
    }
}
