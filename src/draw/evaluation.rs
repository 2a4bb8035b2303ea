//! Reads some of a network's units at many positions.
//!
//! An evaluation works on its own copy of the weights, so it can take many frames while training goes on.

use ndarray::{Array2, ArrayViewMut1};
use serde::Deserialize;
use tsify::Tsify;

use crate::data::Encoder;
use crate::job::{Job, chunks_per_step};
use crate::net::{CHUNK, Dropout, Network, Pass, Readout, Samples, forward};
use crate::playground::{Components, Playground, Projection};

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
    projection: Projection,
    positions: Vec<[f64; 2]>,
    /// Rows of the data, as the network sees them. They are read after the positions.
    rows: Samples,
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
        playground: &Playground,
        readout: Option<Readout>,
        positions: Vec<[f64; 2]>,
        rows: &[usize],
        units: &[UnitId],
    ) -> Self {
        let (network, encoder) = (playground.network(), playground.encoder());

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
            pass: Pass::new(network),
            done: 0,
            units: units.iter().map(nearest).collect(),
            values: Array2::zeros((units.len(), positions.len() + rows.len())),
            projection: playground.projection(),
            rows: playground.samples_of(rows),
            classes: Vec::with_capacity(room),
            confidence: Vec::with_capacity(room),
            positions,
        }
    }

    /// What the output layer makes of positions on a plane through the last hidden layer's activations.
    pub(super) fn of_head(
        &self,
        plane: Components,
        readout: Option<Readout>,
        positions: Vec<[f64; 2]>,
    ) -> Self {
        let network = self.network.head();
        Self {
            pass: Pass::new(&network),
            encoder: self.encoder.clone(),
            projection: Projection::Components(plane.into()),
            rows: Samples::default(),
            done: 0,
            units: vec![UnitId { depth: 1, unit: 0 }],
            values: Array2::zeros((1, positions.len())),
            classes: Vec::new(),
            confidence: Vec::new(),
            network,
            readout,
            positions,
        }
    }

    /// Returns false if no position was left.
    fn read_chunk(&mut self) -> bool {
        let (done, total) = (self.done, self.values.ncols());
        match done.checked_sub(self.positions.len()) {
            _ if done == total => return false,
            None => {
                let chunk = &self.positions[done..self.positions.len().min(done + CHUNK)];
                self.projection.load(&self.encoder, chunk, &mut self.pass);
            }
            Some(first) => self.pass.load(&self.rows, CHUNK.min(total - done), |place| first + place),
        }
        forward(&self.network, &mut self.pass, &mut Dropout::off());
        let (count, values) =
            (self.pass.samples(), self.values.as_slice_mut().expect("values are stored by rows"));
        for (row, unit) in values.chunks_exact_mut(total).zip(&self.units) {
            ArrayViewMut1::from(&mut row[done..][..count])
                .assign(&self.pass.a[unit.depth].view().row(unit.unit));
        }
        if let Some(readout) = self.readout {
            let outputs = self.pass.outputs();
            for block in 0..outputs.blocks() {
                self.classes.extend(readout.classes(outputs, block).to_array());
                self.confidence.extend(readout.confidence(outputs, block).to_array());
            }
        }
        self.done += count;
        true
    }

    pub fn row(&self, unit: usize) -> &[f32] {
        &self.values.as_slice().expect("values are stored by rows")[unit * self.values.ncols()..]
            [..self.values.ncols()]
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
        self.done as f64 / self.values.ncols().max(1) as f64
    }
}
