// Training and prediction against five browser libraries, in one Chromium page.

import { onnxModel } from "./onnx.js";

const SHAPES = [
  { hidden: [2], batch: 1 },
  { hidden: [4, 2], batch: 10 },
  { hidden: [8, 8, 8, 8, 8, 8], batch: 10 },
  { hidden: [64, 64], batch: 32 },
  { hidden: [256, 256], batch: 128 },
  // Neighbours of the five above, with awkward sizes.
  { hidden: [3], batch: 1 },
  { hidden: [5, 3], batch: 13 },
  { hidden: [7, 9, 7, 9, 7], batch: 9 },
  { hidden: [61, 70], batch: 33 },
  { hidden: [250, 231], batch: 101 },
];

const SCRIPTS = [
  "brain.js/browser.min.js",
  "convnetjs/build/convnet.js",
  "@tensorflow/tfjs/dist/tf.min.js",
  "@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js",
];

export default async function engine(page, origin) {
  await page.goto(`${origin}/benches/blank.html`);
  for (const script of SCRIPTS) await page.addScriptTag({ url: `/benches/node_modules/${script}` });
  const rows = [];
  for (const shape of SHAPES) {
    const rates = await page.evaluate(
      async (shape) => {
        const { contestants } = await import("/benches/contestants.js");
        const { ratesOf, repeated, xorPoints } = await import("/benches/timing.js");
        const data = { points: xorPoints(1000), queries: xorPoints(10_000).map(([x, y]) => [x, y]) };
        const ready = [];
        for (const prepare of Object.values(contestants)) ready.push(await prepare(shape, data));
        const training = await ratesOf(ready.map(({ train }) => train));
        const predicting = await ratesOf(ready.map(({ predict }) => repeated(predict)));
        return Object.keys(contestants).map((name, index) => ({
          name,
          train: data.points.length * training[index],
          predict: data.queries.length * predicting[index],
        }));
      },
      { ...shape, model: onnxModel([2, ...shape.hidden, 1]) },
    );
    const [ours, ...rivals] = rates;
    const row = { network: [2, ...shape.hidden, 1].join("-"), batch: shape.batch };
    for (const job of ["train", "predict"]) {
      const best = rivals.reduce((best, rival) => (rival[job] > best[job] ? rival : best));
      const ratio = ours[job] / best[job];
      row[`${job}, M/s`] = (ours[job] / 1e6).toPrecision(3);
      row[`${job}: fastest rival`] = `${best.name} ${(best[job] / 1e6).toPrecision(3)}`;
      row[`${job} ratio`] = `${ratio.toPrecision(3)}x`;
    }
    rows.push(row);
  }
  return rows;
}
