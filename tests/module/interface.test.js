// The public module, as a program in Node uses it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Playground, preset, readTable, seededRandom } from "../support/module.js";

test("the wasm build agrees with PyTorch", () => {
  for (const { name, experiment, epochs, before, after } of JSON.parse(readFileSync("tests/reference/pytorch.json"))) {
    const playground = new Playground(experiment);
    playground.setWeights(Float32Array.from(before.weights));
    const actual = [playground.trainStep(epochs).trainLoss, ...playground.getWeights()];
    const errors = [after.loss, ...after.weights].map((expected, index) => Math.abs(expected - actual[index]));
    expect(Math.max(...errors), name).toBeLessThan(2e-4);
  }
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
  expect(curve.trainStep(0)).toEqual({ epoch: 0, state: "ready", trainLoss: expect.any(Number) });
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
    [1, null],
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
  expect(() => playground.predict()).toThrow("xy");
  expect(() => playground.predict(new Array(6e7))).toThrow("limit");
  expect(() => new Playground({ training: { learningRate: Number.NaN } })).toThrow("training.learningRate");
  expect(playground.save()).toBe(before);
});

test("input past each limit is refused by name, within 256 MB", () => {
  const answers = String(execFileSync(process.execPath, ["--wasm-max-mem-pages=4096", "tests/support/past-limits.js"]))
    .trim()
    .split("\n");
  expect(answers).toHaveLength(12);
  for (const answer of answers) expect(answer).toMatch(/limit|must be from/);
});

test("a large link unpacks with another zlib", () => {
  const random = seededRandom(5);
  const points = Array.from({ length: 30_000 }, (_, index) => [random(), random(), index % 2]);
  const link = new Playground({ data: { points } }).toLink("");
  const unpacked = JSON.parse(inflateSync(Buffer.from(link.slice("#v1=".length), "base64url")));
  expect(unpacked.experiment.data.points.flat().join()).toBe(points.flat().join());
});
