//! A network: its shape and its parameters.

use std::iter::zip;

use ndarray::ArrayView2;

use super::activation::Activation;
use super::fast::Matrix;
use super::parameters::{Parameters, WeightId};
use crate::message::{Result, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub inputs: usize,
    pub units: usize,
    pub activation: Activation,
}

#[derive(Clone)]
pub struct Network {
    /// The number of inputs, and then of each layer's units.
    sizes: Vec<usize>,
    activations: Vec<Activation>,
    /// Without biases, those in `parameters` stay zero.
    has_bias: bool,
    pub parameters: Parameters,
}

impl Network {
    /// A network with all weights at zero. `layers` gives each one's units and activation, the output's last.
    ///
    /// # Panics
    /// If there is no layer.
    pub fn new(inputs: usize, layers: &[(usize, Activation)], has_bias: bool) -> Self {
        assert!(!layers.is_empty(), "a network needs an output layer");
        let (mut sizes, activations): (Vec<_>, Vec<_>) = layers.iter().copied().unzip();
        sizes.insert(0, inputs);
        Self { parameters: Parameters::zeros(&sizes, false), sizes, activations, has_bias }
    }

    /// The same network, laid out for inputs that are mostly zero.
    pub fn for_pictures(self) -> Self {
        Self { parameters: Parameters::zeros(&self.sizes, true), ..self }
    }

    pub fn reads_pictures(&self) -> bool {
        self.parameters.weights[0].is_by_columns()
    }

    /// The number of inputs, and then of each layer's units.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    pub fn activations(&self) -> &[Activation] {
        &self.activations
    }

    pub fn has_bias(&self) -> bool {
        self.has_bias
    }

    /// The number of layers, the output included.
    pub fn depth(&self) -> usize {
        self.activations.len()
    }

    pub fn layer(&self, index: usize) -> Layer {
        Layer { inputs: self.sizes[index], units: self.sizes[index + 1], activation: self.activations[index] }
    }

    pub fn layers(&self) -> impl Iterator<Item = Layer> {
        (0..self.depth()).map(|index| self.layer(index))
    }

    pub fn output(&self) -> Layer {
        self.layer(self.depth() - 1)
    }

    /// The output layer alone, as a network whose inputs are the last hidden layer's activations.
    pub fn head(&self) -> Self {
        let (Layer { inputs, units, activation }, last) = (self.output(), self.depth() - 1);
        let mut head = Self::new(inputs, &[(units, activation)], self.has_bias);
        head.parameters.weights[0].view_mut().assign(&self.parameters.weights[last].view());
        head.parameters.biases[0].clone_from(&self.parameters.biases[last]);
        head
    }

    pub fn parameter_count(&self) -> usize {
        self.layers().map(|layer| layer.units * (layer.inputs + usize::from(self.has_bias))).sum()
    }

    /// Roughly the multiplications that one sample's forward pass takes.
    pub fn cost(&self) -> usize {
        let skipped = if self.reads_pictures() { self.sizes[0] * self.sizes[1] * 2 / 3 } else { 0 };
        self.layers().map(|layer| layer.units * (layer.inputs + 16)).sum::<usize>() - skipped
    }

    pub fn zeros(&self) -> Parameters {
        Parameters::zeros(&self.sizes, self.reads_pictures())
    }

    /// Every parameter, in the public order.
    pub fn ids(&self) -> impl Iterator<Item = WeightId> {
        self.layers().enumerate().flat_map(|(layer, Layer { inputs, units, .. })| {
            let weights = (0..units * inputs).map(move |at| (at / inputs, at % inputs));
            let biases = (0..units * usize::from(self.has_bias)).map(move |unit| (unit, inputs));
            weights.chain(biases).map(move |(unit, input)| WeightId { layer, unit, input })
        })
    }

    pub fn check_id(&self, id: WeightId) -> Result<WeightId> {
        let holds =
            |layer: Layer| id.unit < layer.units && id.input < layer.inputs + usize::from(self.has_bias);
        if self.layers().nth(id.layer).is_some_and(holds) {
            Ok(id)
        } else {
            Err(message!("The network has no such weight."))
        }
    }

    /// One of `numbers` for each weight into a unit, and then one for its bias.
    pub fn of_unit(&self, numbers: &Parameters, layer: usize, unit: usize) -> Result<Vec<f32>> {
        self.check_id(WeightId { layer, unit, input: 0 })?;
        Ok(numbers.of_unit(layer, unit))
    }

    /// Lists `numbers` in the public order: layer by layer, W by rows and then the biases.
    pub fn flatten(&self, numbers: &Parameters) -> Vec<f32> {
        let mut flat = Vec::with_capacity(self.parameter_count());
        for (weights, biases) in zip(&numbers.weights, &numbers.biases) {
            weights.view().rows().into_iter().for_each(|row| row.for_each(|&weight| flat.push(weight)));
            if self.has_bias {
                flat.extend(biases.row(0));
            }
        }
        flat
    }

    /// The reverse of [`Self::flatten`]. `field` names the source in an error.
    pub fn unflatten(&self, field: &str, flat: &[f32]) -> Result<Parameters> {
        if flat.len() != self.parameter_count() {
            return Err(message!(
                "{field} has {given} numbers, but this network needs {needed}.",
                field = field,
                given = flat.len(),
                needed = self.parameter_count(),
            ));
        }
        let mut numbers = self.zeros();
        let mut rest = flat;
        let mut fill = |matrix: &mut Matrix| {
            let shape = (matrix.rows(), matrix.columns());
            let part =
                rest.split_off(..shape.0 * shape.1).and_then(|part| ArrayView2::from_shape(shape, part).ok());
            matrix.view_mut().assign(&part.expect("they were counted"));
        };
        for (weights, biases) in zip(&mut numbers.weights, &mut numbers.biases) {
            fill(weights);
            if self.has_bias {
                fill(biases);
            }
        }
        Ok(numbers)
    }

    /// As [`Self::unflatten`], for numbers that are to be the network's parameters.
    pub fn checked_parameters(&self, field: &str, flat: &[f32]) -> Result<Parameters> {
        match flat.iter().position(|number| !number.is_finite()) {
            Some(index) => {
                Err(message!("{field} must be a finite number.", field = format!("{field}[{index}]")))
            }
            None => self.unflatten(field, flat),
        }
    }

    /// Takes the parameters of a network that differs at most in its number of outputs, keeping its decisions.
    pub fn inherit(&mut self, old: &Network) {
        let layer = self.depth() - 1;
        self.parameters.weights[..layer].clone_from_slice(&old.parameters.weights[..layer]);
        self.parameters.biases[..layer].clone_from_slice(&old.parameters.biases[..layer]);
        let (units, old_units) = (self.output().units, old.output().units);
        for input in 0..=self.output().inputs {
            let id = |unit| WeightId { layer, unit, input };
            let old_weights: Vec<f32> = (0..old_units).map(|unit| old.parameters[id(unit)]).collect();
            // A lone output's pre-activation is the difference between those of two.
            let by_class = match old_weights[..] {
                [lone] if units > 1 => vec![-lone / 2.0, lone / 2.0],
                [first, second, ..] if units == 1 => vec![second - first],
                _ => old_weights,
            };
            // A new class starts as the mean of the others, so it wins nowhere until it is trained.
            let mean = by_class.iter().sum::<f32>() / by_class.len() as f32;
            for unit in 0..units {
                self.parameters[id(unit)] = by_class.get(unit).copied().unwrap_or(mean);
            }
        }
    }
}
