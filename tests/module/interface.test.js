// The public module, as a program in Node uses it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Playground, preset, readTable, seededRandom } from "../support/module.js";

test("the wasm build agrees with PyTorch", () => {
  const cases = ["pytorch", "pytorch-wide"].flatMap((name) => JSON.parse(readFileSync(`tests/reference/${name}.json`)));
  for (const { name, experiment, epochs, before, after } of cases) {
    const playground = new Playground(experiment);
    playground.setWeights(Float32Array.from(before.weights));
    const inputs = experiment.data.points.flatMap((row) => row.slice(0, -(experiment.data.targets ?? 1)));
    const actual = [playground.trainStep(epochs).trainLoss, ...playground.getWeights(), ...playground.predict(inputs)];
    const errors = [after.loss, ...after.weights, ...after.outputs].map((expected, index) =>
      Math.abs(expected - actual[index]),
    );
    expect(Math.max(...errors), name).toBeLessThan(2e-4);
  }
});

test("Matt Mazur's worked example gives his numbers", () => {
  const playground = new Playground({
    data: { task: "regression", points: [[0.05, 0.1, 0.01, 0.99]], targets: 2, scaling: "none" },
    network: { hidden: [{ units: 2, activation: "sigmoid" }], output: { activation: "sigmoid" } },
    training: { loss: "halfSse", optimizer: { kind: "sgd" }, learningRate: 0.5 },
  });
  playground.setWeights([0.15, 0.2, 0.25, 0.3, 0.35, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.6]);
  expect(playground.trainStep(0).trainLoss).toBeCloseTo(0.298371109, 6);
  playground.trainStep(1);
  expect(playground.getWeights()[0]).toBeCloseTo(0.14978072, 7);
  expect(playground.getWeights()[6]).toBeCloseTo(0.35891648, 7);
});

test("a gap is null or NaN, in points and in predictions", () => {
  const playground = new Playground({
    data: {
      points: [
        [1, null, 5, 0],
        [2, 4, Number.NaN, 1],
        [6, 8, 7, 1],
      ],
    },
  });
  const filled = playground.predict([2, 6, 6]);
  expect(playground.predict([null, Number.NaN, null])).toEqual(filled);
  expect(Playground.load(playground.save()).predict(new Float64Array(3).fill(Number.NaN))).toEqual(filled);
  expect(JSON.parse(playground.save()).experiment.data.points[1]).toEqual([2, 4, null, 1]);
});

test("a misplaced or misspelt field is named, and one that is undefined is left out", () => {
  expect(() => new Playground({ points: [[1, 2, 0]] })).toThrow("points is an unknown field");
  expect(
    () =>
      new Playground({
        data: {
          points: [
            [1, 2, 0],
            [1, "2", 1],
          ],
        },
      }),
  ).toThrow("data.points[1][1] must be a finite number");
  expect(
    () =>
      new Playground({
        data: {
          points: [
            [1, 2, 0],
            [1, 1],
          ],
        },
      }),
  ).toThrow("data.points[1] must be an array of 3");
  expect(() => readTable("1,2,0", { x: 0, y: 1, label: 2, tusk: "curve" })).toThrow("tusk");
  expect(new Playground({ data: { points: undefined }, seed: undefined }).save()).toBe(new Playground().save());
});

test("metrics hold only what applies", () => {
  expect(Object.keys(new Playground().trainStep()).sort()).toEqual([
    "epoch",
    "state",
    "testAccuracy",
    "testLoss",
    "trainAccuracy",
    "trainLoss",
  ]);
  const curve = new Playground({ data: { generator: "sine", testShare: 0 } });
  expect(curve.trainStep(0)).toEqual({
    epoch: 0,
    state: "ready",
    trainLoss: expect.any(Number),
    trainR2: expect.any(Number),
  });
  expect(new Playground(preset("tuned-perceptron")).trainStep(5000).state).toBe("goal");
});

test("predictions do not depend on how many are asked for at once", () => {
  const playground = new Playground(preset("iris"));
  const xy = Float64Array.from({ length: 262 }, (_, index) => 3 + Math.sin(index));
  const oneByOne = (method) =>
    Array.from({ length: 131 }, (_, at) => [...playground[method](xy.subarray(2 * at, 2 * at + 2))]).flat();
  expect([...playground.predict(xy)]).toEqual(oneByOne("predict"));
  expect([...playground.classify(xy)]).toEqual(oneByOne("classify"));
  expect(playground.predict(new Float64Array())).toEqual(new Float32Array());
});

test("readTable takes chosen columns, and lists what it skips", () => {
  const { points, classes, skipped } = readTable("a;b;c;d\nno;1,5;2;3\nyes;NA;4;5\nyes;2,5;6;7", {
    x: 3,
    y: 1,
    label: 0,
  });
  expect({ points, classes, skipped }).toEqual({
    points: [
      [3, 1.5, 0],
      [7, 2.5, 1],
    ],
    classes: ["no", "yes"],
    skipped: [{ line: 3, reason: "b has no value." }],
  });
  expect(() => readTable("1,2,3", { x: 0, y: 1, label: 7 })).toThrow("columns.label");
});

test("no argument traps the module or changes the playground", () => {
  const circular = {};
  circular.self = circular;
  const strange = [
    Number.NaN,
    -1,
    1.5,
    1e30,
    Number.POSITIVE_INFINITY,
    "x",
    "",
    true,
    5n,
    Symbol("s"),
    () => 1,
    circular,
    [[1, 2]],
    ["a", "b"],
    [1, "2"],
    new BigInt64Array(2),
    { length: 2 },
  ];
  const playground = new Playground();
  const before = playground.save();
  const calls = [
    (value) => new Playground(value),
    (value) => new Playground({ data: { points: [[1, value, 0.5]] } }),
    ...["trainStep", "predict", "classify", "setWeights"].map((method) => (value) => playground[method](value)),
    Playground.load,
    Playground.fromLink,
    preset,
    readTable,
    (value) => readTable("1,2,0", value),
  ];
  for (const call of calls) {
    for (const value of strange) {
      let error;
      try {
        call(value);
      } catch (thrown) {
        error = thrown;
      }
      expect(error?.cause?.template, `${call} with a ${typeof value}: ${error}`).toBeTruthy();
    }
  }
  expect(() => playground.predict()).toThrow("inputs");
  expect(() => playground.predict(new Array(7e7))).toThrow("limit");
  expect(() => new Playground({ training: { learningRate: Number.NaN } })).toThrow("training.learningRate");
  expect(playground.save()).toBe(before);
});

test("input past each limit is refused by name, within 256 MB", () => {
  const answers = String(execFileSync(process.execPath, ["--wasm-max-mem-pages=4096", "tests/support/past-limits.js"]))
    .trim()
    .split("\n");
  expect(answers).toHaveLength(17);
  for (const answer of answers) expect(answer).toMatch(/limit|must (be|have) from/);
});

test("a large link unpacks with another zlib", () => {
  const random = seededRandom(5);
  const points = Array.from({ length: 30_000 }, (_, index) => [random(), random(), index % 2]);
  const link = new Playground({ data: { points } }).toLink("");
  const unpacked = JSON.parse(inflateSync(Buffer.from(link.slice("#v2=".length), "base64url")));
  expect(unpacked.experiment.data.points.flat().join()).toBe(points.flat().join());
});
