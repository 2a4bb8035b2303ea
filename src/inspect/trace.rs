//! One update on one sample, with every number kept. It runs the real training code on a copy.

use serde::Serialize;
use tsify::Tsify;

use crate::message::Result;
use crate::net::{Activation, Loss, Network, Samples, Tape, WeightId, Weights};
use crate::train::Trainer;

pub struct Trace {
    /// Holds the sample, and the weights from before the update.
    before: Trainer,
    tape: Tape,
    pub loss: f32,
    pub gradient: Weights,
    pub updated: Weights,
}

/// The chain rule for one weight: ∂loss/∂w = ∂loss/∂a · ∂a/∂z · ∂z/∂w.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Chain {
    /// For a hidden unit, each outgoing weight with the delta at its far end.
    pub paths: Vec<(f32, f32)>,
    /// For an output unit, the factor on the error a − t.
    pub error_factor: f32,
    /// Dropout's factor on the unit's output, or 1.
    pub kept: f32,
    /// ∂loss/∂a and ∂a/∂z. Cross-entropy and softmax go straight to the delta, and have neither.
    #[tsify(type = "[number, number] | null")]
    pub blame_and_slope: Option<(f32, f32)>,
    pub delta: f32,
    /// ∂z/∂w: what the weight multiplies.
    pub input: f32,
    pub gradient: f32,
    pub weight: f32,
    pub updated: f32,
    pub rate: f32,
    pub check: Check,
    /// The sample's loss at other values of this weight, as (weight, loss).
    pub slice: Vec<(f32, f32)>,
    /// The loss if only this weight took its step.
    pub loss_after: f32,
}

/// The gradient estimated without calculus, by nudging the weight each way.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Check {
    pub nudge: f32,
    pub above: f32,
    pub below: f32,
    pub estimate: f32,
    pub agrees: bool,
}

impl Trace {
    pub fn new(trainer: &Trainer, sample: &Samples) -> Self {
        let mut copy = trainer.clone();
        copy.load_alone(sample);
        let mut before = copy.clone();
        copy.add_gradient(1);
        let gradient = copy.gradient.clone();
        copy.update();
        Self {
            loss: sample_loss(&mut before),
            before,
            tape: copy.tape,
            gradient,
            updated: copy.network.weights,
        }
    }

    pub fn network(&self) -> &Network {
        &self.before.network
    }

    /// The sums, outputs and deltas. The sample is in column 0.
    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// Dropout's factor on each unit of a stage.
    pub fn kept(&self, stage: usize) -> Vec<f32> {
        let hidden = (1..self.tape.stages.len() - 1).contains(&stage);
        let kept = &self.tape.stages[stage].kept;
        if hidden && self.before.plan.dropout > 0.0 { kept.column(0) } else { vec![1.0; kept.units()] }
    }

    /// What the next layer's weights multiply: each of a stage's outputs after dropout, and then 1 for the bias.
    pub fn passed_on(&self, stage: usize) -> Vec<f32> {
        let outputs = self.tape.stages[stage].outputs.column(0);
        outputs.iter().zip(self.kept(stage)).map(|(output, kept)| output * kept).chain([1.0]).collect()
    }

    /// The sample's loss once every weight has taken its step.
    pub fn loss_after(&mut self) -> f32 {
        std::mem::swap(&mut self.before.network.weights, &mut self.updated);
        let loss = sample_loss(&mut self.before);
        std::mem::swap(&mut self.before.network.weights, &mut self.updated);
        loss
    }

    pub fn chain(&mut self, id: WeightId) -> Result<Chain> {
        let network = self.network();
        let loss = self.before.plan.loss;
        let layer = network.layer_of(id)?;
        let at = [id.unit, id.input];
        let stages = &self.tape.stages;
        let output = network.output();
        let stage = &stages[id.layer + 1];

        let next = network.layers().get(id.layer + 1);
        let paths: Vec<(f32, f32)> = next.map_or(Vec::new(), |next| {
            let outgoing = network.weights.matrix(next);
            (0..next.units)
                .map(|unit| (outgoing[[unit, id.unit]], stages[id.layer + 2].deltas.row(unit)[0]))
                .collect()
        });
        let error_factor = loss.error_factor(output.activation, output.units);
        let kept = self.kept(id.layer + 1)[id.unit];
        let blame = match next {
            Some(_) => Some(kept * paths.iter().map(|(weight, delta)| weight * delta).sum::<f32>()),
            None if loss == Loss::CrossEntropy || layer.activation == Activation::Softmax => None,
            None => Some(error_factor * (stage.outputs.row(id.unit)[0] - self.tape.targets.row(id.unit)[0])),
        };
        // Passing back a delta of 1 leaves the slope itself.
        let mut probe = stage.clone();
        probe.deltas.row_mut(id.unit).fill(1.0);
        layer.activation.multiply_by_slope(&mut probe);

        let input = self.passed_on(id.layer)[id.input];
        let weight = network.weights.matrix(&layer)[at];
        let updated = self.updated.matrix(&layer)[at];
        let gradient = self.gradient.matrix(&layer)[at];
        let delta = stage.deltas.row(id.unit)[0];
        let pace = self.before.paces.iter().find(|pace| pace.span.contains(&layer.span().start));
        let rate = pace.map_or(0.0, |pace| pace.rate);

        let loss_before = self.loss;
        let mut loss_at = |value: f32| {
            self.before.network.weights.matrix_mut(&layer)[at] = value;
            let loss = sample_loss(&mut self.before);
            self.before.network.weights.matrix_mut(&layer)[at] = weight;
            loss
        };
        // One unit of `reach` moves the unit's sum by about 1, whatever the size of the input.
        let reach = 1.0 / input.abs().max(1.0);
        let half_width = (1.4 * (updated - weight).abs()).max(2.0 * reach);
        let across = (-24..=24).map(|step| weight + half_width * step as f32 / 24.0);
        Ok(Chain {
            blame_and_slope: blame.map(|blame| (blame, probe.deltas.row(id.unit)[0])),
            check: check(weight, reach, gradient, loss_before, &mut loss_at),
            slice: across.map(|value| (value, loss_at(value))).collect(),
            loss_after: loss_at(updated),
            paths,
            error_factor,
            kept,
            delta,
            input,
            gradient,
            weight,
            updated,
            rate,
        })
    }
}

fn sample_loss(trainer: &mut Trainer) -> f32 {
    let mut dropout = trainer.dropout();
    trainer.network.forward(&mut trainer.tape, dropout.as_mut());
    trainer.plan.loss.of_block(trainer.network.output().activation, &trainer.tape, 0).to_array()[0]
}

/// A large nudge feels the curve's bends and a small one drowns in rounding, so three sizes are tried.
fn check(weight: f32, reach: f32, gradient: f32, loss: f32, loss_at: &mut dyn FnMut(f32) -> f32) -> Check {
    let mut with_nudge = |share: f32| {
        let nudge = share * 10_f32.powf(reach.log10().round());
        let above = loss_at(weight + nudge);
        let below = loss_at(weight - nudge);
        let estimate = (above - below) / ((weight + nudge) - (weight - nudge));
        let rounding = 4e-7 * loss.max(loss.sqrt()).max(0.25) / nudge;
        Check {
            nudge,
            above,
            below,
            estimate,
            agrees: (estimate - gradient).abs() <= 0.01 * gradient.abs() + rounding,
        }
    };
    let checks = [0.01, 0.1, 0.001].map(&mut with_nudge);
    let is_close = |check: &&Check| (check.estimate - gradient).abs() <= 0.01 * gradient.abs();
    *checks.iter().find(is_close).or(checks.iter().find(|check| check.agrees)).unwrap_or(&checks[2])
}
