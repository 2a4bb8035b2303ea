// What each activation, optimiser, loss and regulariser costs, fresh and after a long run in which denormals could build up.

const everyLayer = (activation) => ({ activation });
const CASES = {
  "tanh, SGD": {},
  ...Object.fromEntries(
    ["sigmoid", "scaledTanh", "relu", "leakyRelu", "elu", "silu", "sine", "linear"].map((name) => [
      name,
      everyLayer(name),
    ]),
  ),
  momentum: { training: { optimizer: { kind: "sgd", momentum: 0.9 } } },
  ...Object.fromEntries(
    ["adam", "rmsprop", "adagrad", "adadelta", "rprop"].map((kind) => [kind, { training: { optimizer: { kind } } }]),
  ),
  crossEntropy: { training: { loss: "crossEntropy" } },
  "softmax, crossEntropy": { output: { activation: "softmax" }, training: { loss: "crossEntropy" } },
  l2: { training: { l2: 0.001 } },
  l1: { training: { l1: 0.001 } },
  dropout: { training: { dropout: 0.2 } },
  shuffle: { training: { shuffle: true } },
  "relu, adam, l2": { activation: "relu", training: { optimizer: { kind: "adam" }, l2: 0.01 } },
};

export default async function settings(page, origin) {
  await page.goto(`${origin}/benches/blank.html`);
  return page.evaluate(async (cases) => {
    const module = await import("/pkg/backprop_playground.js");
    const { unitsPerSecond, xorPoints } = await import("/benches/timing.js");
    await module.default();
    const rows = [];
    for (const [setting, { activation = "tanh", output = {}, training }] of Object.entries(cases)) {
      const playground = new module.Playground({
        data: { points: xorPoints(320), testShare: 0 },
        network: { hidden: Array(3).fill({ units: 8, activation }), output },
        training: {
          loss: "mse",
          optimizer: { kind: "sgd" },
          learningRate: 0.01,
          batchSize: 16,
          shuffle: false,
          ...training,
        },
      });
      const start = playground.save();
      const nanoseconds = async (work) => (1e9 / 320 / (await unitsPerSecond(work))).toFixed(0);
      const fresh = await nanoseconds((count) => {
        for (let turn = 0; turn < count; turn++) {
          const copy = module.Playground.load(start);
          copy.trainStep(300);
          copy.free();
        }
      });
      const { state } = playground.trainStep(50_000);
      const late = state === "ready" ? await nanoseconds((epochs) => playground.trainStep(epochs)) : state;
      rows.push({ setting, "ns a sample": (fresh / 300).toFixed(0), "after 50,000 epochs": late });
    }
    return rows;
  }, CASES);
}
