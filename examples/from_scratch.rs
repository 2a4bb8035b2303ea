//! The first tutorial's network, trained with nothing but ndarray: `cargo run --example from_scratch`.
//!
//! `src/net/backprop.rs` does the same for any network, and a test holds the two to the same weights.

use ndarray::{Array1, Array2, Axis, array};

/// Each point's x and y, and its class.
const POINTS: [([f64; 2], f64); 4] =
    [([-2.0, -1.0], 1.0), ([25.0, 6.0], 0.0), ([17.0, 4.0], 0.0), ([-15.0, -6.0], 1.0)];
const LEARNING_RATE: f64 = 0.1;

/// Two inputs, two hidden units and one output. A weight matrix has a row for each unit.
pub struct Network {
    pub w1: Array2<f64>,
    pub b1: Array1<f64>,
    pub w2: Array2<f64>,
    pub b2: Array1<f64>,
}

fn sigmoid(z: Array1<f64>) -> Array1<f64> {
    z.mapv(|z| 1.0 / (1.0 + (-z).exp()))
}

/// The sigmoid's derivative, from its output a.
fn sigmoid_derivative(a: &Array1<f64>) -> Array1<f64> {
    a * (1.0 - a)
}

/// The matrix of every product of one number from `left` and one from `right`.
fn outer(left: &Array1<f64>, right: &Array1<f64>) -> Array2<f64> {
    &left.view().insert_axis(Axis(1)) * right
}

impl Network {
    /// Any small numbers will do, so long as the two hidden units differ.
    pub fn untrained() -> Self {
        Self {
            w1: array![[0.1, 0.2], [-0.3, 0.4]],
            b1: array![0.1, -0.2],
            w2: array![[0.5, -0.6]],
            b2: array![0.3],
        }
    }

    /// The activations of the hidden layer and of the output.
    pub fn forward(&self, x: &Array1<f64>) -> (Array1<f64>, Array1<f64>) {
        let a1 = sigmoid(self.w1.dot(x) + &self.b1);
        let a2 = sigmoid(self.w2.dot(&a1) + &self.b2);
        (a1, a2)
    }

    /// One step down the gradient of one point's loss, (a2 − t)².
    fn learn(&mut self, x: &Array1<f64>, t: f64) {
        let (a1, a2) = self.forward(x);

        // A delta is the derivative of the loss by a unit's pre-activation.
        let delta2 = 2.0 * (&a2 - t) * sigmoid_derivative(&a2);
        let delta1 = self.w2.t().dot(&delta2) * sigmoid_derivative(&a1);

        // A weight's gradient is the delta at its end times the activation at its start. A bias's is the delta.
        self.w2 -= &(LEARNING_RATE * outer(&delta2, &a1));
        self.b2 -= &(LEARNING_RATE * delta2);
        self.w1 -= &(LEARNING_RATE * outer(&delta1, x));
        self.b1 -= &(LEARNING_RATE * delta1);
    }

    pub fn train_one_epoch(&mut self) {
        for ([x, y], t) in POINTS {
            self.learn(&array![x, y], t);
        }
    }

    pub fn loss(&self) -> f64 {
        let squared_errors = POINTS.map(|([x, y], t)| (self.forward(&array![x, y]).1[0] - t).powi(2));
        squared_errors.iter().sum::<f64>() / POINTS.len() as f64
    }
}

pub fn main() {
    let mut network = Network::untrained();
    for epoch in 1..=1000 {
        network.train_one_epoch();
        if epoch % 100 == 0 {
            println!("epoch {epoch:4}: loss {:.6}", network.loss());
        }
    }
    println!("At (-7, -3) the output is {:.6}.", network.forward(&array![-7.0, -3.0]).1[0]);
}
