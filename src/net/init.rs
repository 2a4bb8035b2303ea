//! Starting weights.

use ndarray::{ArrayViewMut1, s};
use rand::RngExt;
use rand_distr::StandardNormal;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::kernels::weighted_sums;
use super::{CHUNK, Layer, Loss, Network, Samples, Tape};
use crate::random::Random;
use crate::statistics::spread_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, Display, EnumIter)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum InitKind {
    /// Spreads the first layer's active regions over the data. Later layers get Xavier's or He's weights.
    NguyenWidrow,
    Xavier,
    He,
    /// Weights and biases from U(−scale, scale).
    Uniform,
    /// Weights and biases from N(0, scale²).
    Normal,
    /// For each layer, the best of `tries` draws by the variance of its sums and weights.
    BestOfN,
    /// Starts uniform, redraws each unit up to `tries` times, and keeps what lowers the loss.
    Stepwise,
    Zero,
}

impl InitKind {
    pub fn uses_scale(self) -> bool {
        matches!(self, Self::Uniform | Self::Normal | Self::Stepwise)
    }

    pub fn uses_tries(self) -> bool {
        matches!(self, Self::BestOfN | Self::Stepwise)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Init {
    pub kind: InitKind,
    pub scale: f64,
    pub tries: usize,
}

impl Default for Init {
    fn default() -> Self {
        Self { kind: InitKind::NguyenWidrow, scale: 0.5, tries: 15 }
    }
}

/// The multiplications that a search may spend, so that the largest network still starts at once.
const SEARCH_BUDGET: usize = 200_000_000;

impl Init {
    /// Fills the network. `ranges` holds each input's lowest and highest value.
    pub fn apply(
        self,
        network: &mut Network,
        samples: &Samples,
        ranges: &[(f32, f32)],
        loss: Loss,
        random: &mut Random,
    ) {
        let scale = self.scale as f32;
        let bias = network.has_bias();
        let mut search = Search::new(network, samples);
        for (index, layer) in network.layers().to_vec().iter().enumerate() {
            let xavier = (6.0 / (layer.inputs + layer.units) as f32).sqrt();
            let he = (2.0 / layer.inputs as f32).sqrt();
            match self.kind {
                InitKind::Zero => fill(network, layer, bias, &mut || 0.0),
                InitKind::Uniform | InitKind::Stepwise => {
                    fill(network, layer, bias, &mut || uniform(random, scale))
                }
                InitKind::Normal => fill(network, layer, bias, &mut || normal(random, scale)),
                InitKind::BestOfN => search.best_of(self.tries, network, index, random),
                InitKind::NguyenWidrow if index == 0 && network.layers().len() > 1 => {
                    nguyen_widrow(network, layer, ranges, random);
                }
                InitKind::NguyenWidrow if layer.activation.rectifies() => {
                    fill(network, layer, false, &mut || normal(random, he))
                }
                InitKind::He => fill(network, layer, false, &mut || normal(random, he)),
                InitKind::Xavier | InitKind::NguyenWidrow => {
                    fill(network, layer, false, &mut || uniform(random, xavier))
                }
            }
        }
        if self.kind == InitKind::Stepwise {
            search.stepwise(self.tries, network, loss, &mut || uniform(random, scale));
        }
    }
}

fn uniform(random: &mut Random, reach: f32) -> f32 {
    reach * (2.0 * random.random::<f32>() - 1.0)
}

fn normal(random: &mut Random, deviation: f32) -> f32 {
    deviation * random.sample::<f32, _>(StandardNormal)
}

fn fill(network: &mut Network, layer: &Layer, biases: bool, draw: &mut dyn FnMut() -> f32) {
    let mut matrix = network.weights.matrix_mut(layer);
    for unit in 0..layer.units {
        fill_unit(matrix.row_mut(unit), biases, draw);
    }
}

fn fill_unit(mut row: ArrayViewMut1<f32>, bias: bool, draw: &mut dyn FnMut() -> f32) {
    for input in 0..row.len() - usize::from(!bias) {
        row[input] = draw();
    }
}

/// Gives each unit a random direction of length β, and staggers the biases across the inputs' ranges.
fn nguyen_widrow(network: &mut Network, layer: &Layer, ranges: &[(f32, f32)], random: &mut Random) {
    let units = layer.units as f32;
    let has_bias = network.has_bias();
    let beta = 0.7 * units.powf(1.0 / layer.inputs as f32) * layer.activation.active_reach();
    let mut matrix = network.weights.matrix_mut(layer);
    for unit in 0..layer.units {
        let direction: Vec<f32> = (0..layer.inputs).map(|_| normal(random, 1.0)).collect();
        let length = direction.iter().map(|part| part * part).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        let place = if layer.units == 1 { 0.0 } else { 2.0 * unit as f32 / (units - 1.0) - 1.0 };
        let mut bias = beta * place * direction[0].signum();
        for (input, &(low, high)) in ranges.iter().enumerate() {
            let reach = if high - low > 1e-12 { (high - low) / 2.0 } else { high.abs().max(1.0) };
            let weight = beta * direction[input] / length / reach;
            matrix[[unit, input]] = weight;
            bias -= weight * (low + high) / 2.0;
        }
        matrix[[unit, layer.inputs]] = if has_bias { bias } else { 0.0 };
    }
}

/// Tries out weights on a bounded, evenly spaced sample of the training points.
struct Search {
    tape: Tape,
    affordable_passes: usize,
}

impl Search {
    fn new(network: &Network, samples: &Samples) -> Self {
        let mut tape = Tape::new(network);
        let count = samples.nrows().min(CHUNK);
        tape.load(samples, count, |place| place * samples.nrows() / count);
        Self { tape, affordable_passes: (SEARCH_BUDGET / (network.cost() * CHUNK)).max(2) }
    }

    fn best_of(&mut self, tries: usize, network: &mut Network, index: usize, random: &mut Random) {
        let layer = network.layers()[index];
        let count = self.tape.samples();
        let [before, stage] = &mut self.tape.stages[index..index + 2] else { unreachable!() };
        let fan_in = layer.inputs as f64;
        let mut best = Vec::new();
        let mut best_score = f64::INFINITY;
        for _ in 0..tries.min(self.affordable_passes) {
            fill(network, &layer, false, &mut || uniform(random, (3.0 / fan_in as f32).sqrt()));
            weighted_sums(&layer, network.weights.cells_of(&layer), &before.outputs, &mut stage.sums);
            let (_, sum_variance) = spread_of(stage.sums.view(count));
            let (mean, variance) = spread_of(network.weights.matrix(&layer).slice(s![.., ..layer.inputs]));
            let score = (sum_variance - 1.0).abs() + mean.abs() + (fan_in * variance - 1.0).abs();
            if best.is_empty() || score < best_score {
                best = network.weights.cells_of(&layer).to_vec();
                best_score = score;
            }
        }
        network.weights.cells_of_mut(&layer).copy_from_slice(&best);
        weighted_sums(&layer, &best, &before.outputs, &mut stage.sums);
        layer.activation.apply(&stage.sums, &mut stage.outputs);
    }

    fn stepwise(&mut self, tries: usize, network: &mut Network, loss: Loss, draw: &mut dyn FnMut() -> f32) {
        let layers = network.layers().to_vec();
        let bias = network.has_bias();
        let units: Vec<_> =
            layers.iter().flat_map(|layer| (0..layer.units).map(move |unit| (layer, unit))).collect();
        let mut lowest = self.loss(network, loss);
        for &(layer, unit) in units.iter().cycle().take((tries * units.len()).min(self.affordable_passes)) {
            let kept = network.weights.cells_of(layer).to_vec();
            fill_unit(network.weights.matrix_mut(layer).row_mut(unit), bias, draw);
            match self.loss(network, loss) {
                lower if lower < lowest => lowest = lower,
                _ => network.weights.cells_of_mut(layer).copy_from_slice(&kept),
            }
        }
    }

    fn loss(&mut self, network: &Network, loss: Loss) -> f32 {
        network.forward(&mut self.tape, None);
        let of_block =
            |block| loss.of_block(network.output().activation, &self.tape, block) & self.tape.live(block);
        (0..self.tape.targets.blocks()).map(|block| of_block(block).reduce_add()).sum()
    }
}
