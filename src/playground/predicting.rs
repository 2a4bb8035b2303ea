//! The network's answers for new rows. A row has a number for each input column, with NaN for a gap.

use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use super::running::Playground;
use crate::data::{Encoder, Scale, Scaling};
use crate::message::{Result, message};
use crate::net::fast::Matrix;
use crate::net::{CHUNK, Dropout, Pass, forward};
use crate::train::forward_at;

/// The network's answer for one row.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Probe {
    /// An input lies over eight spreads from the centre of the training rows.
    pub is_far_out: bool,
    pub outputs: Vec<f64>,
    #[tsify(type = "number | null")]
    pub class: Option<i32>,
}

/// Row after row.
#[derive(Clone, Copy)]
pub enum Cases<'a> {
    Numbers(&'a [f64]),
    /// Only for a network that reads pictures.
    Pixels(&'a [u8]),
}

impl Cases<'_> {
    fn len(self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.len(),
            Self::Pixels(pixels) => pixels.len(),
        }
    }
}

impl Playground {
    /// The outputs, row after row, in the user's units.
    pub fn predict(&mut self, inputs: &[f64]) -> Result<Vec<f32>> {
        self.predict_cases(Cases::Numbers(inputs))
    }

    pub fn predict_cases(&mut self, inputs: Cases) -> Result<Vec<f32>> {
        let units = self.network().output().units;
        let mut outputs = Vec::with_capacity(inputs.len() / self.encoder.width() * units);
        self.for_each_chunk(inputs, &mut |chunk, encoder| {
            if units == 1 && encoder.target(0) == Scale::NONE {
                return outputs.extend_from_slice(chunk.row(0));
            }
            let first = outputs.len();
            outputs.resize(first + chunk.columns() * units, 0.0);
            for unit in 0..units {
                let scale = encoder.target(unit);
                for (row, &output) in zip(outputs[first..].chunks_exact_mut(units), chunk.row(unit)) {
                    row[unit] = scale.undo(output) as f32;
                }
            }
        })?;
        Ok(outputs)
    }

    /// Each row's class, or [`crate::net::UNDECIDED`].
    pub fn classify(&mut self, inputs: &[f64]) -> Result<Vec<i32>> {
        self.classify_cases(Cases::Numbers(inputs))
    }

    pub fn classify_cases(&mut self, inputs: Cases) -> Result<Vec<i32>> {
        let readout = self.trainer.hyperparameters().readout;
        let readout = readout.ok_or_else(|| message!("Regression has no classes. Use predict."))?;
        let rows = inputs.len() / self.encoder.width();
        let mut classes = Vec::with_capacity(rows + CHUNK);
        self.for_each_chunk(inputs, &mut |chunk, _| {
            for block in 0..chunk.blocks() {
                classes.extend(readout.classes(chunk, block).to_array().map(|class| class as i32));
            }
        })?;
        classes.truncate(rows);
        Ok(classes)
    }

    /// Like [`Self::predict`] for one row, without rounding large targets to `f32`.
    pub fn probe(&self, row: &[f64]) -> Result<Probe> {
        check_inputs(Cases::Numbers(row), self.encoder.width())?;
        let mut pass = Pass::new(self.network());
        forward_at(self.network(), &self.encoder, row, &mut pass);
        Ok(self.answer_in(&pass))
    }

    /// The same at a position on the plane.
    pub fn probe_plane(&self, position: [f64; 2]) -> Result<Probe> {
        check_inputs(Cases::Numbers(&position), 2)?;
        let mut pass = Pass::new(self.network());
        self.projection().load(&self.encoder, &[position], &mut pass);
        forward(self.network(), &mut pass, &mut Dropout::off());
        Ok(self.answer_in(&pass))
    }

    fn answer_in(&self, pass: &Pass) -> Probe {
        let outputs = pass.outputs();
        Probe {
            is_far_out: self.experiment.data.scaling != Scaling::None
                && pass.a[0].column(0).iter().any(|input| input.abs() > 8.0),
            outputs: (0..outputs.rows())
                .map(|unit| self.encoder.target(unit).undo(outputs[[unit, 0]]))
                .collect(),
            class: self
                .trainer
                .hyperparameters()
                .readout
                .map(|readout| readout.classes(outputs, 0).to_array()[0] as i32),
        }
    }

    /// `read` gets the outputs of each chunk of rows.
    fn for_each_chunk(&mut self, inputs: Cases, read: &mut dyn FnMut(&Matrix, &Encoder)) -> Result<()> {
        let width = self.encoder.width();
        check_inputs(inputs, width)?;
        // A wide layer's numbers stay in the fastest cache only for a few rows.
        let rows =
            if self.network().sizes()[1..].iter().any(|&units| units > 128) { CHUNK / 4 } else { CHUNK };
        for first in (0..inputs.len()).step_by(rows * width) {
            let chunk = first..inputs.len().min(first + rows * width);
            match inputs {
                Cases::Numbers(numbers) => self.scratch.load_rows(&self.encoder, &numbers[chunk]),
                Cases::Pixels(pixels) => self.scratch.load_pixels(&pixels[chunk]),
            }
            forward(self.trainer.network(), &mut self.scratch, &mut Dropout::off());
            read(self.scratch.outputs(), &self.encoder);
        }
        Ok(())
    }
}

fn check_inputs(inputs: Cases, width: usize) -> Result<()> {
    if !inputs.len().is_multiple_of(width) {
        return Err(message!(
            "inputs has {length} numbers, which is not whole rows of {width}.",
            length = inputs.len(),
            width = width
        ));
    }
    let Cases::Numbers(inputs) = inputs else { return Ok(()) };
    // Counting has no branch, and so is several times as fast as searching.
    if inputs.iter().filter(|value| value.is_infinite()).count() > 0 {
        let index = inputs.iter().take_while(|value| !value.is_infinite()).count();
        return Err(message!("{field} must be a finite number.", field = format!("inputs[{index}]")));
    }
    Ok(())
}
