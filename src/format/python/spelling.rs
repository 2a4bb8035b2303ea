//! How Python writes each of our choices.

use crate::data::Feature;
use crate::net::Activation;
use crate::train::{OptimizerKind, Schedule, ScheduleKind};

/// The function of `z` in numpy and in PyTorch.
pub fn activation(function: Activation) -> (&'static str, &'static str) {
    match function {
        Activation::Sigmoid => ("0.5 + 0.5 * np.tanh(z / 2)", "torch.sigmoid(z)"),
        Activation::Tanh => ("np.tanh(z)", "torch.tanh(z)"),
        Activation::ScaledTanh => ("1.7159 * np.tanh(2 * z / 3)", "1.7159 * torch.tanh(2 * z / 3)"),
        Activation::Relu => ("np.maximum(z, 0)", "torch.relu(z)"),
        Activation::LeakyRelu => ("np.maximum(z, 0.01 * z)", "F.leaky_relu(z)"),
        Activation::Elu => ("np.where(z > 0, z, np.expm1(np.minimum(z, 0)))", "F.elu(z)"),
        Activation::Silu => ("z * (0.5 + 0.5 * np.tanh(z / 2))", "F.silu(z)"),
        Activation::Sine => ("np.sin(z)", "torch.sin(z)"),
        Activation::Linear => ("z", "z"),
        Activation::Step => ("np.where(z > 0, 1.0, 0.0)", "(z > 0) + 0 * z"),
        Activation::Softmax => {
            ("np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))", "torch.softmax(z, dim=1)")
        }
    }
}

/// In numpy, from `da`, the loss's derivative by the activation `a`, to its derivative by `z`.
pub fn chain_rule(function: Activation) -> &'static str {
    match function {
        Activation::Sigmoid => "da * a * (1 - a)",
        Activation::Tanh => "da * (1 - a**2)",
        Activation::ScaledTanh => "da * 2 / 3 * (1.7159 - a**2 / 1.7159)",
        Activation::Relu => "da * (z > 0)",
        Activation::LeakyRelu => "da * np.where(z > 0, 1, 0.01)",
        Activation::Elu => "da * np.where(z > 0, 1, a + 1)",
        Activation::Silu => "da * (a + (0.5 + 0.5 * np.tanh(z / 2)) * (1 - a))",
        Activation::Sine => "da * np.cos(z)",
        Activation::Linear => "da",
        Activation::Step => "da * 0",
        Activation::Softmax => "a * (da - np.sum(da * a, axis=1, keepdims=True))",
    }
}

/// The class in `torch.optim`.
pub fn optimizer(kind: OptimizerKind) -> &'static str {
    match kind {
        OptimizerKind::Sgd | OptimizerKind::Perceptron => "SGD",
        OptimizerKind::Adam => "Adam",
        OptimizerKind::Rmsprop => "RMSprop",
        OptimizerKind::Adagrad => "Adagrad",
        OptimizerKind::Adadelta => "Adadelta",
        OptimizerKind::Rprop => "Rprop",
    }
}

/// The share of the learning rate, as an expression in `epoch`.
pub fn schedule(Schedule { kind, period, factor }: Schedule) -> String {
    match kind {
        ScheduleKind::Constant => "1".into(),
        ScheduleKind::InverseTime => format!("1 / (1 + epoch / {period})"),
        ScheduleKind::Step => format!("{factor} ** (epoch // {period})"),
        ScheduleKind::Cosine => format!("(1 + np.cos(np.pi * min(epoch / {period}, 1))) / 2"),
    }
}

pub fn feature(feature: Feature) -> &'static str {
    match feature {
        Feature::X => "x",
        Feature::Y => "y",
        Feature::XSquared => "x * x",
        Feature::YSquared => "y * y",
        Feature::XTimesY => "x * y",
        Feature::SinX => "np.sin(x)",
        Feature::SinY => "np.sin(y)",
    }
}
