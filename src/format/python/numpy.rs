//! The script that needs only numpy, with backpropagation written out.

use super::common::{common_parts, for_each_layer};
use super::spelling;
use super::syntax::{Part, fill, numbers, python_bool};
use crate::net::{Activation, Loss};
use crate::playground::Playground;
use crate::train::{Hyperparameters, OptimizerKind};

pub fn script(playground: &Playground) -> String {
    let hyperparameters = playground.trainer().hyperparameters();
    let activations = for_each_layer(playground, "z", |activation| spelling::activation(activation).0);
    let biases_learn = playground.network().has_bias() && !hyperparameters.hold_biases;
    let mut parts = common_parts(playground, activations);
    parts.extend(loss_parts(playground));
    parts.extend([
        ("chain_rules", for_each_layer(playground, "da, z, a", spelling::chain_rule)),
        ("rates", numbers(&hyperparameters.learning_rates)),
        ("momenta", numbers(&hyperparameters.momenta)),
        ("biases_learn", python_bool(biases_learn).into()),
        ("step", step(hyperparameters).join("\n    ")),
    ]);
    fill(include_str!("numpy.py.in"), &parts) + "\n"
}

/// The loss, and its derivative by the output layer's z.
fn loss_parts(playground: &Playground) -> [Part; 2] {
    let (loss, delta) =
        match (playground.trainer().hyperparameters().loss, playground.network().output().activation) {
            (Loss::Mse, _) => (
                "np.mean((TARGET_SPREAD * (a - targets)) ** 2)",
                "CHAIN_RULES[-1](2 * (a - targets) / a.size, z, a)",
            ),
            (Loss::HalfSse, _) => (
                "0.5 * np.sum((TARGET_SPREAD * (a - targets)) ** 2) / len(a)",
                "CHAIN_RULES[-1]((a - targets) / len(a), z, a)",
            ),
            (Loss::CrossEntropy, Activation::Softmax) => (
                "np.sum(targets * (np.logaddexp.reduce(z, axis=1, keepdims=True) - z)) / len(a)",
                "(a - targets) / len(a)  # Cross-entropy's derivative cancels softmax's.",
            ),
            (Loss::CrossEntropy, _) => (
                "np.mean(np.logaddexp(0, z) - targets * z)",
                "(a - targets) / a.size  # Cross-entropy's derivative cancels the sigmoid's.",
            ),
        };
    let rule = "(a - targets) / len(a)  # A step has no slope, so the perceptron rule stands in.";
    [
        ("loss", loss.into()),
        ("delta", if playground.experiment().is_perceptron() { rule } else { delta }.into()),
    ]
}

/// The lines of the optimiser's rule.
fn step(Hyperparameters { optimizer, momenta, .. }: &Hyperparameters) -> &'static [&'static str] {
    const VELOCITY: &str = "memory['velocity'] = momentum * memory['velocity'] + g";
    match optimizer.kind {
        OptimizerKind::Sgd | OptimizerKind::Perceptron => {
            match momenta.iter().any(|&momentum| momentum > 0.0) {
                false => &["return rate * g"],
                true if optimizer.nesterov => {
                    &[VELOCITY, "return rate * (g + momentum * memory['velocity'])"]
                }
                true => &[VELOCITY, "return rate * memory['velocity']"],
            }
        }
        OptimizerKind::Adam => &[
            "memory['steps'] += 1",
            "memory['mean'] = 0.9 * memory['mean'] + 0.1 * g",
            "memory['square'] = 0.999 * memory['square'] + 0.001 * g**2",
            "# Adam's averages start at zero, and these divisions make up for it.",
            "mean = memory['mean'] / (1 - 0.9 ** memory['steps'])",
            "square = memory['square'] / (1 - 0.999 ** memory['steps'])",
            "return rate * mean / (np.sqrt(square) + 1e-8)",
        ],
        OptimizerKind::Rmsprop => &[
            "memory['square'] = 0.99 * memory['square'] + 0.01 * g**2",
            "return rate * g / (np.sqrt(memory['square']) + 1e-8)",
        ],
        OptimizerKind::Adagrad => {
            &["memory['total'] += g**2", "return rate * g / (np.sqrt(memory['total']) + 1e-10)"]
        }
        OptimizerKind::Adadelta => &[
            "memory['square'] = 0.9 * memory['square'] + 0.1 * g**2",
            "step = g * np.sqrt((memory['step square'] + 1e-6) / (memory['square'] + 1e-6))",
            "memory['step square'] = 0.9 * memory['step square'] + 0.1 * step**2",
            "return rate * step",
        ],
        OptimizerKind::Rprop => &[
            "agreement = np.sign(g) * memory['sign']",
            "growth = np.select([agreement > 0, agreement < 0], [1.2, 0.5], 1)",
            "memory['size'] = np.clip(memory.get('size', rate) * growth, 1e-6, 50)",
            "memory['sign'] = np.sign(g) * (agreement >= 0)",
            "return memory['size'] * memory['sign']",
        ],
    }
}
