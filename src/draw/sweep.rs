//! Reads some of a network's units at many positions.
//!
//! A sweep works on its own copy of the weights, so it can take many frames while training goes on.

use ndarray::Array2;
use serde::Deserialize;
use tsify::Tsify;

use crate::data::Encoder;
use crate::job::{Job, chunks_per_step};
use crate::net::{CHUNK, Network, Pass, Readout};
use crate::train::forward_at;

/// A unit. Stage 0 is the input features, and the last stage the outputs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Tap {
    pub stage: usize,
    pub unit: usize,
}

pub struct Sweep {
    pub network: Network,
    pub encoder: Encoder,
    readout: Option<Readout>,
    pass: Pass,
    positions: Vec<[f64; 2]>,
    done: usize,
    pub taps: Vec<Tap>,
    /// `[tap, position]`
    pub values: Array2<f32>,
    /// Each position's class and confidence, if the sweep was given a readout.
    pub classes: Vec<f32>,
    pub confidence: Vec<f32>,
}

impl Sweep {
    /// A tap that the network lacks reads the nearest unit that it has.
    pub fn new(
        network: &Network,
        encoder: &Encoder,
        readout: Option<Readout>,
        positions: Vec<[f64; 2]>,
        taps: &[Tap],
    ) -> Self {
        let sizes = network.sizes();
        let nearest = |tap: &Tap| {
            let stage = tap.stage.min(sizes.len() - 1);
            Tap { stage, unit: tap.unit.min(sizes[stage] - 1) }
        };
        let room = if readout.is_some() { positions.len() + CHUNK } else { 0 };
        Self {
            network: network.clone(),
            encoder: encoder.clone(),
            readout,
            pass: Pass::new(sizes),
            done: 0,
            taps: taps.iter().map(nearest).collect(),
            values: Array2::zeros((taps.len(), positions.len())),
            classes: Vec::with_capacity(room),
            confidence: Vec::with_capacity(room),
            positions,
        }
    }

    /// Returns false if no position was left.
    fn read_chunk(&mut self) -> bool {
        let Some(chunk) = self.positions[self.done..].chunks(CHUNK).next() else { return false };
        forward_at(&self.network, &self.encoder, chunk, &mut self.pass);
        let values = self.values.as_slice_mut().expect("values are stored by rows");
        for (row, tap) in values.chunks_exact_mut(self.positions.len()).zip(&self.taps) {
            row[self.done..][..chunk.len()].copy_from_slice(self.pass.a[tap.stage].row(tap.unit));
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

    pub fn row(&self, tap: usize) -> &[f32] {
        &self.values.as_slice().expect("values are stored by rows")[tap * self.positions.len()..]
            [..self.positions.len()]
    }

    /// For a curve: the fit, and then what each later tap adds to the output's pre-activation, in the user's units.
    /// The first tap is the output, and the others are units of the layer before it.
    pub fn curves(&self) -> Vec<Vec<f64>> {
        let weights = &self.network.parameters.weights[self.network.depth() - 1];
        let curve = |(index, tap): (usize, &Tap)| {
            let factor = if index == 0 { 1.0 } else { weights[[0, tap.unit]] };
            self.row(index).iter().map(|&value| self.encoder.target.undo(factor * value)).collect()
        };
        self.taps.iter().enumerate().map(curve).collect()
    }
}

impl Job for Sweep {
    fn step(&mut self) -> bool {
        (0..chunks_per_step(self.network.cost(), CHUNK)).all(|_| self.read_chunk())
    }

    fn progress(&self) -> f64 {
        self.done as f64 / self.positions.len().max(1) as f64
    }
}
