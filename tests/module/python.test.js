// The exported scripts, really run.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { catalogue, HOSTILE_NAMES, loadDigits, needs, Playground, preset } from "../support/module.js";

const PYTHON = process.env.PYTHON ?? "python3";
/** Six rows of one input, three of two, or two of three. One is a gap. */
const INPUTS = [0.3, -1.2, 4, null, -3, 0.7];
const widePoints = (row) => Array.from({ length: 20 }, (_, at) => row(Math.sin(at), at % 7 ? Math.cos(3 * at) : null));
const NAMES = [...HOSTILE_NAMES, "狗\n$layers$\\"];
const { activations, optimizers, features, scalings, schedules } = catalogue();

const EXPERIMENTS = [
  ...activations.slice(0, -1).map((activation, at) => ({
    data: {
      generator: ["threeSpirals", "moons", "bumps"][at % 3],
      count: 40,
      features: features.slice(at % 3),
      scaling: scalings[at % 3],
      classes: at % 3 ? [] : NAMES,
      columns: HOSTILE_NAMES,
    },
    network: {
      hidden: [
        { units: 4, activation },
        { units: 3, activation },
      ],
      bias: at !== 4,
    },
    training: {
      optimizer: { kind: optimizers[at % 6] },
      shuffle: false,
      l1: at % 2 ? 0.01 : 0,
      l2: 0.01,
      schedule: { kind: schedules[at % 4], period: 2 },
    },
  })),
  { ...preset("tuned-perceptron"), training: { ...preset("tuned-perceptron").training, shuffle: false } },
  {
    data: { points: widePoints((a, b) => [a, b, 5 * a * a, 10 * a, a - b]), targets: 2 },
    training: { shuffle: false },
  },
  { data: { points: widePoints((a, b) => [b, Number(a > 0)]) }, training: { shuffle: false } },
  { data: { generator: "moons", count: 40 }, training: { optimizer: { kind: "perceptron" }, shuffle: false } },
  { data: { generator: "threeSpirals", count: 40 }, training: { loss: "mse", shuffle: false } },
  { data: { count: 40 }, training: { holdBiases: true, shuffle: false } },
  {
    data: {
      points: Array.from({ length: 40 }, (_, at) => [at === 5 ? 1e6 : Math.sin(at), Math.cos(at), at % 5, at % 2]),
      categories: [null, null, [..."abcde"]],
    },
    training: { shuffle: false },
  },
  {
    data: { generator: "sine" },
    training: { optimizer: { kind: "sgd", momentum: 0.5, nesterov: true }, shuffle: false },
  },
];

const DRIVER = `
import json, numpy, runpy, sys
results = []
for path in sys.argv[1:]:
    script = runpy.run_path(path)
    columns = numpy.array(json.loads("${JSON.stringify(INPUTS)}"), float).reshape(-1, len(script["FILLS"])).T
    result = {"outputs": script["predict"](*columns).ravel().tolist(), "classes": script["CLASSES"]}
    if "classify" in script:
        result["answers"] = script["classify"](*columns).tolist()
    result["score"] = float(script["score"](script["TEST"] or script["TRAIN"]))
    script["train"](3)
    result["trained"] = script["predict"](*columns).ravel().tolist()
    result["loss"] = float(script["measure"](script["TRAIN"]))
    results.append(result)
print(json.dumps(results))`;

const distance = (a, b) => Math.max(...[...a].map((value, index) => Math.abs(value - b[index])));

for (const [library, method] of [
  ["numpy", "toNumpy"],
  ["torch", "toPyTorch"],
]) {
  test(`the ${library} script predicts, scores and trains on as the page does`, () => {
    needs(spawnSync(PYTHON, ["-c", `import numpy, ${library}`]).status === 0, `Python with ${library}`);
    mkdirSync(test.info().outputDir, { recursive: true });
    const playgrounds = EXPERIMENTS.map((experiment) => {
      const trained = new Playground(experiment);
      trained.trainStep(1);
      // A link drops the optimiser's memory, as the script does.
      return Playground.fromLink(trained.toLink(""));
    });
    const paths = playgrounds.map((playground, index) => {
      writeFileSync(test.info().outputPath(`${index}.py`), playground[method]());
      return test.info().outputPath(`${index}.py`);
    });
    const results = JSON.parse(execFileSync(PYTHON, ["-c", DRIVER, ...paths]));
    for (const [index, playground] of playgrounds.entries()) {
      const { outputs, classes, answers, score, trained, loss } = results[index];
      expect(distance(playground.predict(INPUTS), outputs), paths[index]).toBeLessThan(1e-4);
      if (classes.length > 0) expect(answers).toEqual([...playground.classify(INPUTS)]);
      const { testAccuracy, testR2, trainAccuracy, trainR2 } = playground.trainStep(0);
      expect(score, paths[index]).toBeCloseTo(testAccuracy ?? testR2 ?? trainAccuracy ?? trainR2, 3);
      expect(playground.trainStep(3).trainLoss, paths[index]).toBeCloseTo(loss, 3);
      expect(distance(playground.predict(INPUTS), trained), paths[index]).toBeLessThan(1e-3);
    }
    expect(results[0].classes).toEqual(NAMES);
  });

  test(`the ${library} script for the digits is small, and prints the page's test score`, () => {
    needs(spawnSync(PYTHON, ["-c", `import numpy, ${library}`]).status === 0, `Python with ${library}`);
    loadDigits("digits", readFileSync("dist/digits.bin"));
    const playground = new Playground({ data: { generator: "digits" }, network: { hidden: [{ units: 16 }] } });
    const { testAccuracy } = playground.trainStep(1);
    const script = playground[method]();
    expect(script.length).toBeLessThan(5e6);
    const printed = String(execFileSync(PYTHON, ["-"], { input: script }));
    const [score, before, after] = [/test score (\S+)/, /before (\S+)/, /after (\S+)/].map((it) =>
      Number(it.exec(printed)[1]),
    );
    expect(score).toBeCloseTo(testAccuracy, 3);
    expect(after).toBeLessThan(before);
  });
}

test("the notebook's cells run in order, whatever the classes are called", () => {
  needs(spawnSync(PYTHON, ["-c", "import numpy"]).status === 0, "Python with numpy");
  const playground = new Playground({ data: { generator: "moons", classes: ["a\n# %% b\nexit()", "c"] } });
  const { testAccuracy } = playground.trainStep(20);
  const run = `
import json, sys
for cell in json.load(sys.stdin)["cells"]:
    print(cell["source"]) if cell["cell_type"] == "markdown" else exec(cell["source"])`;
  const printed = String(execFileSync(PYTHON, ["-c", run], { input: playground.toNotebook() }));
  expect(printed).toMatch(/The data\s+## The network.*## The backward pass.*training loss after/s);
  expect(Number(/test score (\S+)/.exec(printed)[1])).toBeCloseTo(testAccuracy, 5);
});
