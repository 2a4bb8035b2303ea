// Every lesson's claim, on real runs.

import { expect, test } from "@playwright/test";
import { isMet } from "../../www/lessons/lesson.ts";
import { lessons } from "../support/lessons.js";
import { catalogue, Race, runEntry, Workbench } from "../support/module.js";

const FOREVER = Number.POSITIVE_INFINITY;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function opened(lesson, seed = 1) {
  const bench = new Workbench();
  bench.openPreset(lesson.preset, { ...lesson.settings, seed });
  return bench;
}

const meets = (bench, goal) =>
  isMet(goal, bench.status(), bench.survey(FOREVER).findings.scores, { updates: 0, races: 0 });

/** Looks every few epochs, as the page does, until the goal is met or the run stops. */
function reaches(bench, goal) {
  while (!meets(bench, goal)) {
    if (bench.status().state !== "ready") return false;
    bench.trainUntil(bench.status().epoch + 10, FOREVER);
  }
  return true;
}

for (const lesson of lessons) {
  test(`lesson ${lesson.name}: the suggested action meets the goal, which was not met before`, () => {
    expect(catalogue().controls).toEqual(expect.arrayContaining(lesson.show));
    expect(lesson.text.en.choices[lesson.answer]).toBeTruthy();
    expect(SEEDS.filter((seed) => meets(opened(lesson, seed), lesson.goal))).toEqual([]);
    if (Object.keys(lesson.action).length > 0) {
      expect(
        SEEDS.filter((seed) => reaches(opened(lesson, seed), lesson.goal)),
        "seeds that need no action",
      ).toEqual([]);
    }
    const succeeds = (seed) => {
      const bench = opened(lesson, seed);
      bench.edit(lesson.action);
      return reaches(bench, lesson.goal);
    };
    expect(SEEDS.filter(succeeds).length).toBeGreaterThanOrEqual(9);
  });
}

const named = (name) => lessons.find((lesson) => lesson.name === name);

test("lesson by-hand: the output starts at 0.55, b3 goes up, and the test point ends at 0.97", () => {
  const bench = opened(named("by-hand"));
  expect(bench.probe(-2, -1).outputs[0]).toBeCloseTo(0.55, 2);
  expect(bench.trace(0).updated(1, 0)[2]).toBeGreaterThan(0.3);
  bench.learnFrom(0);
  bench.trainUntil(1000, FOREVER);
  expect(bench.probe(-7, -3).outputs[0]).toBeCloseTo(0.97, 2);
});

test("lessons about a fault show that fault", () => {
  const faults = {
    "learning-rate": "unstable",
    scaling: "saturated",
    "vanishing-gradients": "vanishingGradients",
    "dead-relus": "deadUnits",
    overfitting: "overfitting",
  };
  for (const [name, trouble] of Object.entries(faults)) {
    const bench = opened(named(name));
    bench.trainUntil(FOREVER, FOREVER);
    expect(bench.survey(FOREVER).trouble, name).toBe(trouble);
  }
});

test("lesson optimiser-race: SGD is the slowest", () => {
  const lesson = named("optimiser-race");
  const { values, seeds, epochs, goal } = lesson.race;
  const patches = values.map((kind) => JSON.stringify({ training: { optimizer: { kind } } }));
  const race = new Race(opened(lesson), { patches, seeds, epochs, goal });
  for (let entry = 0; entry < race.entryCount(); entry++)
    race.record(
      entry,
      runEntry(race.job(entry), () => {}),
    );
  expect(race.lanes().map((lane) => lane.medianEpochs !== null)).toEqual(values.map((kind) => kind !== "sgd"));
});
