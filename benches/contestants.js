// Runs in the browser. Each contestant builds the same tanh network and trains it by plain SGD,
// in the way that its own documentation advises.

import { jaxNetwork } from "./jax.js";

const RATE = 0.01;

/** `model` comes from onnx.js. */
export async function onnxPredictor(model, queries, width) {
  const ort = await import("/benches/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs");
  const session = await ort.InferenceSession.create(Uint8Array.from(model));
  return () => session.run({ a0: new ort.Tensor("float32", queries, [queries.length / width, width]) });
}

export const contestants = {
  async ours({ hidden, batch }, { points, queries }) {
    const module = await import("/pkg/backprop_playground.js");
    await module.default();
    const playground = new module.Playground({
      data: { points, testShare: 0, scaling: "none" },
      network: { hidden: hidden.map((units) => ({ units, activation: "tanh" })), output: { activation: "tanh" } },
      training: { loss: "halfSse", optimizer: { kind: "sgd" }, learningRate: RATE, batchSize: batch, shuffle: false },
    });
    const xy = Float64Array.from(queries.flat());
    return { train: (epochs) => playground.trainStep(epochs), predict: () => playground.predict(xy) };
  },

  // brain.js has no batches: it updates after every sample.
  "brain.js"({ hidden }, { points, queries }) {
    const net = new brain.NeuralNetwork({ hiddenLayers: hidden, activation: "tanh" });
    const data = points.map(([x, y, label]) => ({ input: [x, y], output: [2 * label - 1] }));
    // It refuses a momentum of exactly zero.
    const train = (iterations) =>
      net.train(data, { iterations, learningRate: RATE, momentum: 1e-9, errorThresh: 1e-12 });
    train(1);
    return { train, predict: () => queries.map((query) => net.run(query)[0]) };
  },

  ConvNetJS({ hidden, batch }, { points, queries }) {
    const net = new convnetjs.Net();
    net.makeLayers([
      { type: "input", out_sx: 1, out_sy: 1, out_depth: 2 },
      ...hidden.map((units) => ({ type: "fc", num_neurons: units, activation: "tanh" })),
      { type: "regression", num_neurons: 1 },
    ]);
    const trainer = new convnetjs.Trainer(net, { method: "sgd", learning_rate: RATE, momentum: 0, batch_size: batch });
    const data = points.map(([x, y, label]) => [new convnetjs.Vol([x, y]), [2 * label - 1]]);
    const volumes = queries.map((query) => new convnetjs.Vol(query));
    return {
      train(epochs) {
        for (let epoch = 0; epoch < epochs; epoch++) for (const [input, target] of data) trainer.train(input, target);
      },
      predict: () => volumes.map((volume) => net.forward(volume).w[0]),
    };
  },

  "jax-js"({ hidden, batch }, { points, queries }) {
    const [inputs, targets] = [
      points.flatMap((point) => point.slice(0, 2)),
      points.map(([, , label]) => 2 * label - 1),
    ];
    const arrays = [inputs, targets, queries.flat()].map((numbers) => Float32Array.from(numbers));
    return jaxNetwork({ sizes: [2, ...hidden, 1], batch, rate: RATE }, ...arrays);
  },

  async "onnxruntime-web"({ model }, { queries }) {
    return { predict: await onnxPredictor(model, Float32Array.from(queries.flat()), 2) };
  },

  async "TensorFlow.js"({ hidden, batch }, { points, queries }) {
    tf.wasm.setWasmPaths("/benches/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
    if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow.js could not start its wasm back end.");
    tf.enableProdMode();
    const layers = [...hidden, 1].map((units, index) =>
      tf.layers.dense({ units, activation: "tanh", ...(index === 0 && { inputShape: [2] }) }),
    );
    const model = tf.sequential({ layers });
    model.compile({ optimizer: tf.train.sgd(RATE), loss: "meanSquaredError" });
    const inputs = tf.tensor2d(points.map(([x, y]) => [x, y]));
    const targets = tf.tensor2d(points.map(([, , label]) => [2 * label - 1]));
    const flat = Float32Array.from(queries.flat());
    return {
      train: (epochs) => model.fit(inputs, targets, { epochs, batchSize: batch, shuffle: false, yieldEvery: "never" }),
      predict: () =>
        tf.tidy(() => model.predict(tf.tensor2d(flat, [queries.length, 2]), { batchSize: queries.length }).dataSync()),
    };
  },
};
