//! Starting weights.

use rand::RngExt;
use rand_distr::StandardNormal;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};
use tsify::Tsify;

use super::backprop::forward;
use super::dropout::Dropout;
use super::fast::Matrix;
use super::loss::Loss;
use super::network::Network;
use super::pass::{CHUNK, Pass};
use super::samples::Samples;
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
    /// For each layer, the best of `tries` draws by the variance of its pre-activations and weights.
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
        for index in 0..network.depth() {
            let layer = network.layer(index);
            let xavier = (6.0 / (layer.inputs + layer.units) as f32).sqrt();
            let he = (2.0 / layer.inputs as f32).sqrt();
            match self.kind {
                InitKind::Zero => fill(network, index, bias, &mut || 0.0),
                InitKind::Uniform | InitKind::Stepwise => {
                    fill(network, index, bias, &mut || uniform(random, scale))
                }
                InitKind::Normal => fill(network, index, bias, &mut || normal(random, scale)),
                InitKind::BestOfN => search.best_of(self.tries, network, index, random),
                // Among hundreds of pixels, staggered biases would only leave units dead.
                InitKind::NguyenWidrow if index == 0 && network.depth() > 1 && !network.reads_pictures() => {
                    nguyen_widrow(network, index, ranges, random);
                }
                InitKind::NguyenWidrow if layer.activation.rectifies() => {
                    fill(network, index, false, &mut || normal(random, he))
                }
                InitKind::He => fill(network, index, false, &mut || normal(random, he)),
                InitKind::Xavier | InitKind::NguyenWidrow => {
                    fill(network, index, false, &mut || uniform(random, xavier))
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

fn fill(network: &mut Network, layer: usize, biases: bool, draw: &mut dyn FnMut() -> f32) {
    for unit in 0..network.layer(layer).units {
        fill_unit(network, layer, unit, biases, draw);
    }
}

fn fill_unit(network: &mut Network, layer: usize, unit: usize, bias: bool, draw: &mut dyn FnMut() -> f32) {
    let [weights, biases] = network.parameters.layer_mut(layer);
    weights.view_mut().row_mut(unit).iter_mut().for_each(|weight| *weight = draw());
    if bias {
        biases[[0, unit]] = draw();
    }
}

/// Gives each unit a random direction of length β, and staggers the biases across the inputs' ranges.
fn nguyen_widrow(network: &mut Network, index: usize, ranges: &[(f32, f32)], random: &mut Random) {
    let layer = network.layer(index);
    let units = layer.units as f32;
    let has_bias = network.has_bias();
    let beta = 0.7 * units.powf(1.0 / layer.inputs as f32) * layer.activation.active_reach();
    let [weights, biases] = network.parameters.layer_mut(index);
    for unit in 0..layer.units {
        let direction: Vec<f32> = (0..layer.inputs).map(|_| normal(random, 1.0)).collect();
        let length = direction.iter().map(|part| part * part).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        let place = if layer.units == 1 { 0.0 } else { 2.0 * unit as f32 / (units - 1.0) - 1.0 };
        let mut bias = beta * place * direction[0].signum();
        for (input, &(low, high)) in ranges.iter().enumerate() {
            let reach = if high - low > 1e-12 { (high - low) / 2.0 } else { high.abs().max(1.0) };
            let weight = beta * direction[input] / length / reach;
            weights[[unit, input]] = weight;
            bias -= weight * (low + high) / 2.0;
        }
        biases[[0, unit]] = if has_bias { bias } else { 0.0 };
    }
}

/// Tries out weights on a bounded, evenly spaced sample of the training points.
struct Search {
    pass: Pass,
    affordable_passes: usize,
}

impl Search {
    fn new(network: &Network, samples: &Samples) -> Self {
        let mut pass = Pass::new(network);
        pass.load_sample_of(samples);
        Self { pass, affordable_passes: (SEARCH_BUDGET / (network.cost() * CHUNK)).max(2) }
    }

    fn best_of(&mut self, tries: usize, network: &mut Network, l: usize, random: &mut Random) {
        let Pass { a, z, .. } = &mut self.pass;
        let fan_in = network.layer(l).inputs as f64;
        let mut best: Option<(f64, Matrix)> = None;
        for _ in 0..tries.min(self.affordable_passes) {
            fill(network, l, false, &mut || uniform(random, (3.0 / fan_in as f32).sqrt()));
            let [w, b] = network.parameters.layer_mut(l);
            z[l].assign(w.dot(&a[l]) + &*b);
            let (_, z_variance) = spread_of(z[l].view());
            let (mean, variance) = spread_of(w.view());
            let score = (z_variance - 1.0).abs() + mean.abs() + (fan_in * variance - 1.0).abs();
            if best.as_ref().is_none_or(|(lowest, _)| score < *lowest) {
                best = Some((score, w.clone()));
            }
        }
        network.parameters.weights[l] = best.expect("there is at least one try").1;
        forward(network, &mut self.pass, &mut Dropout::off());
    }

    fn stepwise(&mut self, tries: usize, network: &mut Network, loss: Loss, draw: &mut dyn FnMut() -> f32) {
        let layers = network.layers().enumerate();
        let units: Vec<_> =
            layers.flat_map(|(l, layer)| (0..layer.units).map(move |unit| (l, unit))).collect();
        let mut lowest = self.loss(network, loss);
        for &(layer, unit) in units.iter().cycle().take((tries * units.len()).min(self.affordable_passes)) {
            let mut kept = network.parameters.of_unit(layer, unit).into_iter();
            fill_unit(network, layer, unit, network.has_bias(), draw);
            match self.loss(network, loss) {
                lower if lower < lowest => lowest = lower,
                _ => fill_unit(network, layer, unit, true, &mut || kept.next().unwrap_or_default()),
            }
        }
    }

    fn loss(&mut self, network: &Network, loss: Loss) -> f32 {
        forward(network, &mut self.pass, &mut Dropout::off());
        let pass = &self.pass;
        let of_block = |block| loss.of_block(network.output().activation, pass, block) & pass.t.live(block);
        (0..pass.t.blocks()).map(|block| of_block(block).reduce_add()).sum()
    }
}
