//! One update on one sample, with every number kept. It runs the real training code on a copy.

use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use crate::message::Result;
use crate::net::fast::Matrix;
use crate::net::{Activation, Loss, Network, Parameters, Samples, WeightId};
use crate::playground::Playground;
use crate::train::{Learner, Trainer};

pub struct Trace {
    /// Holds the sample's pass and gradient, and the parameters from before the update.
    pub(super) learner: Learner,
    /// The gradient with L1's and L2's parts.
    pub(super) penalised: Parameters,
    pub(super) stepped: Learner,
    /// The updates made before this one, which its dropout follows from.
    steps: u32,
}

/// Both passes of a sample.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Passes {
    /// The inputs, and then each layer. The inputs have only outputs.
    pub layers: Vec<LayerNumbers>,
    pub targets: Vec<f32>,
    pub loss: f32,
    /// Once every weight has taken its step.
    pub loss_after: f32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LayerNumbers {
    pub pre_activations: Vec<f32>,
    pub outputs: Vec<f32>,
    pub deltas: Vec<f32>,
    /// Dropout's factor on each output.
    pub kept: Vec<f32>,
    /// What the next layer's parameters multiply: the outputs after dropout, and then 1 for the bias.
    pub passed_on: Vec<f32>,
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
    pub output_gradient_and_slope: Option<(f32, f32)>,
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

impl Playground {
    /// Every number of the update that [`Self::learn_from`] would make. Nothing changes.
    pub fn trace(&self, row: usize) -> Result<Trace> {
        Ok(Trace::new(self.trainer(), &self.sample(row)?))
    }

    /// The same for the example that was typed in, if it fits the network.
    pub fn trace_example(&self) -> Option<Trace> {
        Some(Trace::new(self.trainer(), &self.example()?))
    }
}

impl Trace {
    fn new(trainer: &Trainer, sample: &Samples) -> Self {
        let learner = trainer.backpropagated(sample);
        let (mut penalised, mut stepped) = (learner.clone(), learner.clone());
        penalised.penalise();
        stepped.step();
        Self { learner, steps: trainer.progress().steps, penalised: penalised.gradient, stepped }
    }

    pub fn updated(&self) -> &Parameters {
        &self.stepped.network.parameters
    }

    /// As it is before the update.
    pub fn network(&self) -> &Network {
        &self.learner.network
    }

    pub fn gradient(&self) -> &Parameters {
        &self.learner.gradient
    }

    pub fn passes(&self) -> Passes {
        let mut after = self.learner.clone();
        after.network.parameters.copy_from(self.updated());
        Passes {
            layers: (0..=self.network().depth()).map(|depth| self.numbers_at(depth)).collect(),
            targets: self.learner.pass.t.column(0),
            loss: loss_of(&self.learner),
            loss_after: self.loss_with(&mut after),
        }
    }

    /// Depth 0 is the inputs.
    fn numbers_at(&self, depth: usize) -> LayerNumbers {
        let Learner { pass, dropout, .. } = &self.learner;
        let of_layer =
            |matrices: &[Matrix]| depth.checked_sub(1).map_or(Vec::new(), |layer| matrices[layer].column(0));
        // Under this, an exponential has passed its range, and the true number is smaller still.
        let shown = |a: f32| if a.abs() < 1e-27 { 0.0 } else { a };
        let outputs: Vec<f32> = pass.a[depth].column(0).into_iter().map(shown).collect();
        let kept = dropout.factors(depth).map_or(vec![1.0; outputs.len()], |factors| factors.column(0));
        LayerNumbers {
            pre_activations: of_layer(&pass.z),
            deltas: of_layer(&pass.delta),
            passed_on: zip(&outputs, &kept).map(|(output, kept)| output * kept).chain([1.0]).collect(),
            outputs,
            kept,
        }
    }

    pub fn chain(&self, id: WeightId) -> Result<Chain> {
        let Learner { network, pass, gradient, hyperparameters, .. } = &self.learner;
        let WeightId { layer: l, unit, .. } = network.check_id(id)?;
        let (loss, activation, output) =
            (hyperparameters.loss, network.layer(l).activation, network.output());
        let paths = match network.parameters.weights.get(l + 1) {
            Some(outgoing) => zip(outgoing.column(unit), pass.delta[l + 1].column(0)).collect(),
            None => Vec::new(),
        };
        let skips_slope =
            paths.is_empty() && (loss == Loss::CrossEntropy || activation == Activation::Softmax);
        let input = self.numbers_at(l).passed_on[id.input];
        let (weight, updated, gradient) = (network.parameters[id], self.updated()[id], gradient[id]);

        let mut probe = self.learner.clone();
        let mut loss_at = |value: f32| {
            probe.network.parameters[id] = value;
            self.loss_with(&mut probe)
        };
        // One unit of `reach` moves the pre-activation by about 1, whatever the size of the input.
        let reach = 1.0 / input.abs().max(1.0);
        let half_width = (1.4 * (updated - weight).abs()).max(2.0 * reach);
        let across = (-24..=24).map(|step| weight + half_width * step as f32 / 24.0);
        Ok(Chain {
            output_gradient_and_slope: (!skips_slope)
                .then(|| (pass.da[l][[unit, 0]], activation.slopes(&pass.z[l], &pass.a[l + 1])[[unit, 0]])),
            check: check(weight, reach, gradient, loss_of(&self.learner), &mut loss_at),
            slice: across.map(|value| (value, loss_at(value))).collect(),
            loss_after: loss_at(updated),
            error_factor: loss.factor(output.activation, output.units)
                * if loss == Loss::CrossEntropy { 1.0 } else { 2.0 },
            kept: self.numbers_at(l + 1).kept[unit],
            delta: pass.delta[l][[unit, 0]],
            rate: self.learner.rates()[l],
            paths,
            input,
            gradient,
            weight,
            updated,
        })
    }

    /// The sample's loss under a copy's parameters, with the same units dropped.
    fn loss_with(&self, copy: &mut Learner) -> f32 {
        copy.forward(self.steps, 0);
        loss_of(copy)
    }
}

fn loss_of(Learner { network, hyperparameters, pass, .. }: &Learner) -> f32 {
    hyperparameters.loss.of_block(network.output().activation, pass, 0).to_array()[0]
}

/// A large nudge feels the curvature and a small one drowns in rounding, so three sizes are tried.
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
