//! Backpropagation: the forward pass, the backward pass and the update. Every run goes through this code.
//!
//! Layer `l` takes the activations `a[l]` to `a[l + 1]`, so `a[0]` holds the inputs. The letters are:
//!
//! | Letter     | Is                                                | Has a row for each | And a column for each |
//! | ---------- | ------------------------------------------------- | ------------------ | --------------------- |
//! | `w`, `dw`  | the weights, and ∂loss/∂w                         | unit               | input                 |
//! | `b`, `db`  | the biases, and ∂loss/∂b                          |                    | unit                  |
//! | `z`        | the pre-activations                               | unit               | sample                |
//! | `a`, `t`   | the activations, and the output's targets         | unit               | sample                |
//! | `da`       | ∂loss/∂a, the derivative by a unit's output       | unit               | sample                |
//! | `delta`    | ∂loss/∂z, the derivative by its pre-activation    | unit               | sample                |
//!
//! `examples/from_scratch.rs` does the same with nothing but ndarray.

use super::dropout::Dropout;
use super::loss::Loss;
use super::network::Network;
use super::parameters::Parameters;
use super::pass::Pass;

/// Computes every layer's activations from the inputs in `pass`.
pub fn forward(network: &Network, pass: &mut Pass, dropout: &mut Dropout) {
    let Parameters { weights: w, biases: b } = &network.parameters;
    let f = network.activations();
    let Pass { z, a, .. } = pass;

    for l in 0..f.len() {
        let x = dropout.apply(l, &a[l]);
        z[l].assign(w[l].dot(x) + &b[l]);
        a[l + 1].assign(f[l].of(&z[l]));
    }
}

/// After [`forward`], adds these samples' part of the gradient of the mean loss over a batch.
#[inline(always)]
pub fn backward(
    network: &Network,
    pass: &mut Pass,
    dropout: &Dropout,
    loss: Loss,
    batch_size: usize,
    gradient: &mut Parameters,
) {
    let w = &network.parameters.weights;
    let f = network.activations();
    let Pass { z, a, t, da, delta } = pass;
    let Parameters { weights: dw, biases: db } = gradient;
    let output = f.len() - 1;

    for l in (0..=output).rev() {
        if l == output && loss == Loss::CrossEntropy {
            // This loss cancels the derivative of a sigmoid or softmax, which leaves δ = a − t.
            delta[l].assign(loss.derivative(f[l], &a[l + 1], t) / batch_size);
        } else {
            if l == output {
                da[l].assign(loss.derivative(f[l], &a[l + 1], t) / batch_size);
            } else {
                // A hidden unit affects the loss only through the units of the next layer.
                da[l].assign(w[l + 1].t().dot(&delta[l + 1]));
                dropout.mask(l + 1, &mut da[l]);
            }
            delta[l].assign(&da[l] * f[l].derivative(&z[l], &a[l + 1]));
        }

        let x = dropout.applied(l, &a[l]);
        dw[l] += delta[l].dot(x.t());
        if network.has_bias() {
            db[l] += delta[l].sum_of_columns();
        }
    }
}

/// One step of gradient descent, with each layer's learning rate. It uses the gradient up.
///
/// Momentum, Adam and the other optimisers first put a direction of their own in the gradient's place.
#[inline(always)]
pub fn update(network: &mut Network, gradient: &mut Parameters, learning_rate: &[f32]) {
    let Parameters { weights: w, biases: b } = &mut network.parameters;
    let Parameters { weights: dw, biases: db } = gradient;

    for l in 0..w.len() {
        w[l] -= learning_rate[l] * dw[l].take();
        b[l] -= learning_rate[l] * db[l].take();
    }
}
