// Runs in the browser: jax-js on its wasm device, with each whole step compiled by jit.

import { defaultDevice, grad, init, jit, nn, numpy as np } from "/benches/node_modules/@jax-js/jax/dist/index.js";

/** Pictures get ReLU and cross-entropy, and points tanh and the squared error. `inputs` and `targets` are flat. */
export async function jaxNetwork({ sizes, batch, optimizer = "sgd", rate }, inputs, targets, queries) {
  await init("wasm");
  defaultDevice("wasm");
  const readsPictures = sizes[0] > 2;
  const filled = (shape, value) =>
    np.array(Float32Array.from({ length: shape.reduce((a, b) => a * b) }, value), { shape });
  const shapes = sizes.slice(1).flatMap((units, layer) => [[units, sizes[layer]], [units]]);
  let weights = shapes.map((shape) => filled(shape, () => (Math.random() - 0.5) / Math.sqrt(shape.at(-1))));
  let memory = optimizer === "adam" ? [...shapes, ...shapes].map((shape) => filled(shape, () => 0)) : [];

  function forward(weights, x) {
    let a = x;
    for (let at = 0; at < weights.length; at += 2) {
      const z = np.dot(a, weights[at].transpose()).add(weights[at + 1]);
      a = !readsPictures ? np.tanh(z) : at + 2 < weights.length ? nn.relu(z) : z;
    }
    return a;
  }
  const loss = (weights, x, t) =>
    readsPictures
      ? nn
          .logSoftmax(forward(weights, x))
          .mul(t)
          .sum()
          .mul(-1 / batch)
      : np
          .square(forward(weights, x).sub(t))
          .sum()
          .mul(0.5 / batch);
  const step = jit((weights, memory, x, t) => {
    const gradient = grad(loss)(
      weights.map((w) => w.ref),
      x,
      t,
    );
    if (memory.length === 0) return [weights.map((w, at) => w.sub(gradient[at].mul(rate))), []];
    const means = gradient.map((g, at) => memory[at].mul(0.9).add(g.ref.mul(0.1)));
    const squares = gradient.map((g, at) => memory[gradient.length + at].mul(0.999).add(np.square(g).mul(0.001)));
    const stepped = weights.map((w, at) => w.sub(means[at].ref.mul(rate).div(np.sqrt(squares[at].ref).add(1e-8))));
    return [stepped, [...means, ...squares]];
  });
  const rows = (flat, width, first, count) =>
    np.array(flat.slice(first * width, (first + count) * width), { shape: [count, width] });
  const count = inputs.length / sizes[0];
  const batches = Array.from({ length: Math.ceil(count / batch) }, (_, at) => {
    const size = Math.min(batch, count - at * batch);
    return [rows(inputs, sizes[0], at * batch, size), rows(targets, sizes.at(-1), at * batch, size)];
  });
  const answer = jit(forward);
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++)
        for (const [x, t] of batches) [weights, memory] = step(weights, memory, x.ref, t.ref);
      return weights[0].ref.dataSync();
    },
    predict: () =>
      answer(
        weights.map((w) => w.ref),
        np.array(queries, { shape: [queries.length / sizes[0], sizes[0]] }),
      ).dataSync(),
  };
}
