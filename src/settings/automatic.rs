//! Today's values for the settings that follow from others when they are left out.
//!
//! These are free to improve. Stored work keeps its meaning, because each format version has its own in `format/frozen.rs`.

use super::experiment::{Data, Experiment, Hidden};
use crate::data::{Generator, Points, Task, digits};
use crate::limits;
use crate::net::{Activation, Loss};
use crate::train::OptimizerKind;

/// What each such setting comes to, whether it was given or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Automatic {
    /// None if the points are given.
    pub generator: Option<Generator>,
    pub count: usize,
    pub test_share: f64,
    pub validation_share: f64,
    pub hidden: Vec<Hidden>,
    pub loss: Loss,
    pub learning_rate: f64,
    pub batch_size: usize,
    pub l2: f64,
}

impl Experiment {
    pub fn automatic(&self) -> Automatic {
        let Self { data, network, training, .. } = self;
        let generator = data.source();
        let count = data.count.unwrap_or(usual_count(generator));
        let usual = || {
            if self.is_perceptron() {
                Vec::new()
            } else if data.image_size().is_some() {
                vec![Hidden { units: 128, activation: Activation::Relu }]
            } else if data.is_wide() {
                vec![Hidden { units: 64, activation: Activation::Relu }; 2]
            } else {
                usual_layers(generator.or(data.based_on))
            }
        };
        let hidden = network.hidden.clone().unwrap_or_else(usual);
        let widest = hidden.iter().map(|layer| layer.units).max().unwrap_or(0);
        let optimizer = training.optimizer.kind;
        // A handful of points is needed whole, and so is a puzzle, or a set that brings its own test points.
        let can_spare = !data.has_test_points()
            && match generator {
                Some(generator) if generator.is_fixed() => !generator.is_puzzle(),
                Some(_) => count >= 50,
                None => data.listed_rows() >= 50,
            };
        Automatic {
            generator,
            count,
            test_share: data.test_share.unwrap_or(if can_spare { 0.25 } else { 0.0 }),
            validation_share: data.validation_share.unwrap_or(if training.stop.patience.is_some() {
                0.15
            } else {
                0.0
            }),
            loss: training.loss.unwrap_or(if self.suits(Loss::CrossEntropy) {
                Loss::CrossEntropy
            } else {
                Loss::Mse
            }),
            // The usual network for a table has more weights than most tables have rows.
            l2: training.l2.unwrap_or(if network.hidden.is_none() && !hidden.is_empty() && data.is_table() {
                0.004
            } else {
                0.0
            }),
            learning_rate: training.learning_rate.unwrap_or(usual_rate(optimizer, widest)),
            batch_size: training.batch_size.unwrap_or(match optimizer {
                // Rprop follows only the gradient's sign, which is noise in a small batch.
                OptimizerKind::Rprop => limits::POINTS,
                OptimizerKind::Perceptron => 1,
                _ if data.is_wide() => 32,
                _ => 16,
            }),
            hidden,
        }
    }

    pub fn is_perceptron(&self) -> bool {
        self.training.optimizer.kind == OptimizerKind::Perceptron
    }

    /// Cross-entropy needs classes, and outputs that are probabilities, as the default outputs for classes are.
    pub fn suits(&self, loss: Loss) -> bool {
        let usual = if self.is_perceptron() { Activation::Step } else { Activation::Sigmoid };
        let output = self.network.output.activation.unwrap_or(usual);
        loss.suits(output)
            && (loss != Loss::CrossEntropy || self.data.resolved_task() == Task::Classification)
    }
}

impl Data {
    /// The generator in use, unless the points are given.
    pub fn source(&self) -> Option<Generator> {
        let usual = match self.task {
            None | Some(Task::Classification) => Generator::Circle,
            Some(Task::Regression) => Generator::Plane,
            Some(Task::Curve) => Generator::Sine,
        };
        let is_listed = self.points.is_some() || self.pictures.is_some() && self.generator.is_none();
        (!is_listed).then(|| self.generator.unwrap_or(usual))
    }

    pub fn resolved_task(&self) -> Task {
        let of_points = if self.targets > 1 { Task::Regression } else { Task::Classification };
        self.task.or(self.source().map(Generator::task)).unwrap_or(of_points)
    }

    /// The width and height, if the rows are pictures.
    pub fn image_size(&self) -> Option<[usize; 2]> {
        self.generator.and_then(Generator::digits).map(|_| digits::SIZE).or(self.image)
    }

    /// Wide, but no pictures.
    pub fn is_table(&self) -> bool {
        self.is_wide() && self.image_size().is_none()
    }

    /// Whether there are more than two input columns, or any categories.
    pub fn is_wide(&self) -> bool {
        let width = self.points.as_ref().and_then(Points::width);
        self.image_size().is_some()
            || self.source().is_some_and(Generator::is_wide)
            || width.is_some_and(|width| width > 2 + self.targets)
            || self.categories.iter().any(Option::is_some)
    }

    pub fn listed_rows(&self) -> usize {
        let pictures = self.pictures.iter().chain(&self.test_pictures).map(|pictures| pictures.len());
        self.points.iter().chain(&self.test_points).map(Points::len).chain(pictures).sum()
    }

    pub fn lists_the_same_as(&self, other: &Self) -> bool {
        (&self.points, &self.pictures) == (&other.points, &other.pictures)
    }

    pub fn has_test_points(&self) -> bool {
        self.test_points.as_ref().is_some_and(|points| !points.is_empty())
            || self.test_pictures.as_ref().is_some_and(|pictures| !pictures.is_empty())
            || self.generator.and_then(Generator::digits).is_some()
    }
}

fn usual_count(generator: Option<Generator>) -> usize {
    match generator {
        Some(Generator::Checkerboard) => 800,
        Some(Generator::ThreeSpirals | Generator::Bumps) => 600,
        Some(Generator::RandomLabels | Generator::Sine | Generator::Stairs) => 60,
        _ => 400,
    }
}

/// About the smallest network that learns the set from nearly every seed.
fn usual_layers(generator: Option<Generator>) -> Vec<Hidden> {
    use Generator::*;
    let (layers, units) = match generator {
        Some(Circle | Blobs | Moons | AndGate | OrGate | XorGate | Penguins | Iris | Plane) => (1, 6),
        Some(Xor) => (2, 6),
        Some(Spiral | Checkerboard) => (3, 10),
        _ => (3, 8),
    };
    vec![Hidden { units, activation: Activation::Tanh }; layers]
}

/// A learning rate that works when the widest hidden layer has this many units.
fn usual_rate(optimizer: OptimizerKind, widest: usize) -> f64 {
    // Rules that step each weight by about the rate move a pre-activation by the rate times its inputs.
    let rates = match optimizer {
        OptimizerKind::Sgd | OptimizerKind::Perceptron => [0.1; 3],
        OptimizerKind::Adam | OptimizerKind::Rprop => [0.01, 0.003, 0.001],
        OptimizerKind::Rmsprop => [0.005, 0.001, 0.0003],
        OptimizerKind::Adagrad => [0.1, 0.03, 0.01],
        OptimizerKind::Adadelta => [1.0; 3],
    };
    rates[usize::from(widest > 24) + usize::from(widest > 80)]
}
