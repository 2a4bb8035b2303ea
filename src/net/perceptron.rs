//! Rosenblatt's rule, which came thirty years before backpropagation: w += rate · (t − y) · x.

use super::loss::Loss;
use super::network::Network;
use super::parameters::Parameters;
use super::pass::Pass;

/// Takes the place of [`backward`](super::backward) for a network with no hidden layer.
///
/// A step has no slope to follow. So the error y − t itself is the delta, and only a mistake moves the weights.
#[inline(never)]
pub fn perceptron_rule(network: &Network, pass: &mut Pass, batch_size: usize, gradient: &mut Parameters) {
    let Pass { a, t, delta, .. } = pass;
    let (x, y) = (&a[0], &a[1]);
    // The derivative of ½(y − t)² is y − t.
    delta[0].assign(Loss::HalfSse.derivative(network.output().activation, y, t) / batch_size);
    gradient.weights[0] += delta[0].dot(x.t());
    if network.has_bias() {
        gradient.biases[0] += delta[0].sum_of_columns();
    }
}
