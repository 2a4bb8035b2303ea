//! An experiment that is running.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;
use wide::f64x2;

use super::Experiment;
use crate::data::{Encoder, Point, Scale, Split};
use crate::inspect::Trace;
use crate::message::{Result, message};
use crate::net::{CHUNK, Network, Pass, Samples};
use crate::random::Stream;
use crate::settings::{Dataset, check_points, encode, lattice};
use crate::statistics::range;
use crate::train::{Metrics, State, Trainer, forward_at};

#[derive(Clone)]
pub struct Playground {
    pub(crate) experiment: Experiment,
    pub(crate) dataset: Arc<Dataset>,
    pub(crate) encoder: Encoder,
    pub(crate) trainer: Trainer,
    /// Kept between calls so that predicting one point allocates nothing.
    scratch: Pass,
}

/// The network's answer at one position.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Probe {
    pub outputs: Vec<f64>,
    #[tsify(type = "number | null")]
    pub class: Option<i32>,
}

impl Playground {
    pub fn new(experiment: Experiment) -> Result<Self> {
        experiment.validate()?;
        let dataset = Dataset::new(&experiment.data, experiment.seed)?;
        Self::start(experiment, Arc::new(dataset))
    }

    /// Fits the scaling and draws the starting weights.
    pub(crate) fn start(experiment: Experiment, dataset: Arc<Dataset>) -> Result<Self> {
        let framed = experiment.data.frame.map(lattice);
        let typical = framed.as_deref().unwrap_or(&dataset.train);
        let encoder = Encoder::fit(&dataset.features, experiment.data.scaling, dataset.task, typical);
        let ranges: Vec<(f32, f32)> = (encoder.inputs.iter())
            .map(|(feature, scale)| {
                let found = range(typical.iter().map(|&[x, y, _]| feature.at(x, y)));
                found.map_or((-1.0, 1.0), |(low, high)| (scale.apply(low), scale.apply(high)))
            })
            .collect();

        let mut playground = Self::assemble(experiment, dataset, encoder)?;
        let experiment = &playground.experiment;
        let trainer = &mut playground.trainer;
        let mut network = trainer.network().clone();
        match &experiment.network.start_weights {
            Some(weights) => {
                network.parameters = network.checked_parameters("network.startWeights", weights)?
            }
            None => {
                let mut random = Stream::Weights.open(experiment.seed, 0);
                experiment.network.init.apply(
                    &mut network,
                    &trainer.samples().train,
                    &ranges,
                    trainer.hyperparameters().loss,
                    &mut random,
                );
            }
        }
        trainer.set_parameters(network.parameters);
        Ok(playground)
    }

    /// Everything but the weights, which are left at zero.
    pub(crate) fn assemble(experiment: Experiment, dataset: Arc<Dataset>, encoder: Encoder) -> Result<Self> {
        let network = experiment.blank_network(&dataset)?;
        let hyperparameters = experiment.hyperparameters(dataset.task, &network, encoder.target.spread)?;
        let samples = |points| encode(points, &encoder, hyperparameters.readout, network.output().units);
        let samples = Arc::new(Split { train: samples(&dataset.train)?, test: samples(&dataset.test)? });
        Ok(Self {
            scratch: Pass::new(network.sizes()),
            trainer: Trainer::new(network, hyperparameters, samples),
            experiment,
            dataset,
            encoder,
        })
    }

    /// The same network, scaling and progress under other settings or points.
    pub(crate) fn carried_into(&self, experiment: Experiment, dataset: Arc<Dataset>) -> Result<Self> {
        let mut next = Self::assemble(experiment, dataset, self.encoder.clone())?;
        if next.network().sizes() != self.network().sizes() {
            next.experiment.network.start_weights = None;
        }
        next.trainer.carry_on_from(&self.trainer);
        Ok(next)
    }

    /// Trains for this many epochs, or until a stop rule is met or the run diverges, and then measures.
    pub fn train_step(&mut self, epochs: u32) -> Result<Metrics> {
        if epochs > 0 {
            self.dataset.require_points()?;
        }
        for _ in 0..epochs {
            if self.trainer.progress().state != State::Ready {
                break;
            }
            while !self.trainer.work() {}
        }
        let scores = self.trainer.scores();
        Ok(Metrics::new(self.trainer.progress(), scores))
    }

    /// How many points are in view, counting training points first.
    pub fn visible_points(&self) -> usize {
        if self.experiment.view.hide_test_points { self.dataset.train.len() } else { self.dataset.len() }
    }

    /// The outputs, position by position. `xy` is x0, y0, x1, y1… in the user's units.
    pub fn predict(&mut self, xy: &[f64]) -> Result<Vec<f32>> {
        let units = self.network().output().units;
        let target = self.encoder.target;
        let mut outputs = Vec::with_capacity(xy.len() / 2 * units);
        self.sweep(xy, &mut |pass| {
            let matrix = pass.outputs();
            let count = pass.samples();
            if units == 1 && target == Scale::NONE {
                outputs.extend_from_slice(&matrix.row(0)[..count]);
            } else if units == 1 {
                outputs.extend(matrix.row(0)[..count].iter().map(|&output| target.undo(output) as f32));
            } else {
                let first = outputs.len();
                outputs.resize(first + count * units, 0.0);
                for unit in 0..units {
                    outputs[first..]
                        .chunks_exact_mut(units)
                        .zip(matrix.row(unit))
                        .for_each(|(point, &output)| point[unit] = output);
                }
            }
        })?;
        Ok(outputs)
    }

    /// Each position's class, or [`crate::net::UNDECIDED`].
    pub fn classify(&mut self, xy: &[f64]) -> Result<Vec<i32>> {
        let readout = self
            .trainer
            .hyperparameters()
            .readout
            .ok_or_else(|| message!("Regression has no classes. Use predict."))?;
        let mut classes = Vec::with_capacity(xy.len() / 2 + CHUNK);
        self.sweep(xy, &mut |pass| {
            for block in 0..pass.t.blocks() {
                classes.extend(readout.classes(pass.outputs(), block).to_array().map(|class| class as i32));
            }
        })?;
        classes.truncate(xy.len() / 2);
        Ok(classes)
    }

    /// Like [`Self::predict`] for one position, without rounding large targets to `f32`.
    pub fn probe(&mut self, x: f64, y: f64) -> Result<Probe> {
        self.sweep(&[x, y], &mut |_| {})?;
        let outputs = self.scratch.outputs();
        Ok(Probe {
            outputs: outputs.column(0).into_iter().map(|output| self.encoder.target.undo(output)).collect(),
            class: self
                .trainer
                .hyperparameters()
                .readout
                .map(|readout| readout.classes(outputs, 0).to_array()[0] as i32),
        })
    }

    fn sweep(&mut self, xy: &[f64], read: &mut dyn FnMut(&Pass)) -> Result<()> {
        let (positions, []) = xy.as_chunks::<2>() else {
            return Err(message!(
                "xy has an odd length, {length}. Give an x and a y for each point.",
                length = xy.len()
            ));
        };
        for chunk in positions.chunks(if self.network().sizes().iter().any(|&units| units > 128) {
            CHUNK / 4
        } else {
            CHUNK
        }) {
            // 0·x is zero unless x is infinite or NaN.
            let flaws = chunk
                .iter()
                .fold(f64x2::ZERO, |flaws, &position| flaws | (f64x2::new(position) * f64x2::ZERO).abs());
            if flaws.to_array() != [0.0; 2] {
                let index = xy.iter().take_while(|value| value.is_finite()).count();
                return Err(message!("{field} must be a finite number.", field = format!("xy[{index}]")));
            }
            forward_at(self.trainer.network(), &self.encoder, chunk, &mut self.scratch);
            read(&self.scratch);
        }
        Ok(())
    }

    /// Layer by layer: `W[out][in]` by rows, then the biases.
    pub fn weights(&self) -> Vec<f32> {
        self.network().flatten(&self.network().parameters)
    }

    /// Weights that are set before any training become the starting weights.
    pub fn set_weights(&mut self, weights: &[f32]) -> Result<()> {
        self.trainer.set_parameters(self.network().checked_parameters("weights", weights)?);
        if self.trainer.progress().is_at_start() {
            self.experiment.network.start_weights = Some(Arc::new(weights.to_vec()));
        }
        Ok(())
    }

    /// Every number of the update that this one point would cause. Nothing changes.
    pub fn trace(&self, point: Point) -> Result<Trace> {
        Ok(Trace::new(&self.trainer, &self.sample(point)?))
    }

    /// Makes the update that [`Self::trace`] shows.
    pub fn learn_from(&mut self, point: Point) -> Result<()> {
        self.trainer.learn_from(&self.sample(point)?);
        Ok(())
    }

    fn sample(&self, point: Point) -> Result<Samples> {
        check_points("point", &[point], self.dataset.task)?;
        encode(&[point], &self.encoder, self.trainer.hyperparameters().readout, self.network().output().units)
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    pub fn dataset(&self) -> &Dataset {
        &self.dataset
    }

    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub fn network(&self) -> &Network {
        self.trainer.network()
    }
}
