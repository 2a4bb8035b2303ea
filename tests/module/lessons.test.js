// Every lesson's claim, on real runs.

import { expect, test } from "@playwright/test";
import { isMet } from "../../www/lessons/lesson.ts";
import { lessons } from "../support/lessons.js";
import { catalogue, Entry, Session } from "../support/module.js";

const FOREVER = Number.POSITIVE_INFINITY;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function opened(lesson, seed = 1) {
  return new Session({ ...lesson.experiment, seed });
}

const meets = (session, goal) =>
  isMet(goal, session.status(), session.report(FOREVER).findings.scores, { updates: 0, races: 0 });

/** Looks every few epochs, as the page does, until the goal is met or the run stops. */
function reaches(session, goal) {
  while (!meets(session, goal)) {
    if (session.status().state !== "ready") return false;
    session.trainUntil(session.status().epoch + 10, FOREVER);
  }
  return true;
}

for (const lesson of lessons) {
  test(`lesson ${lesson.name}: the suggested action meets the goal, which was not met before`, () => {
    expect(catalogue().controls).toEqual(expect.arrayContaining(lesson.show));
    expect(lesson.text.en.choices[lesson.answer]).toBeTruthy();
    expect(SEEDS.filter((seed) => meets(opened(lesson, seed), lesson.goal))).toEqual([]);
    if (lesson.action.length > 0) {
      expect(
        SEEDS.filter((seed) => reaches(opened(lesson, seed), lesson.goal)),
        "seeds that need no action",
      ).toEqual([]);
    }
    const succeeds = (seed) => {
      const session = opened(lesson, seed);
      for (const set of lesson.action) session.apply({ set });
      return reaches(session, lesson.goal);
    };
    expect(SEEDS.filter(succeeds).length).toBeGreaterThanOrEqual(9);
  });
}

const named = (name) => lessons.find((lesson) => lesson.name === name);

test("lesson by-hand: the output starts at 0.55, b3 goes up, and the test point ends at 0.97", () => {
  const session = opened(named("by-hand"));
  expect(session.probe(-2, -1).outputs[0]).toBeCloseTo(0.55, 2);
  expect(session.trace(0).updated(1, 0)[2]).toBeGreaterThan(0.3);
  session.apply({ learnFrom: 0 });
  session.trainUntil(1000, FOREVER);
  expect(session.probe(-7, -3).outputs[0]).toBeCloseTo(0.97, 2);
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
    const session = opened(named(name));
    session.trainUntil(FOREVER, FOREVER);
    expect(session.report(FOREVER).trouble, name).toBe(trouble);
  }
});

test("lesson optimiser-race: SGD is the slowest", () => {
  const lesson = named("optimiser-race");
  const { values, seeds, epochs, goal } = lesson.race;
  const session = opened(lesson);
  session.startRace({ lanes: values.map((optimizer) => ({ optimizer })), seeds, epochs, goal });
  for (let entry = 0; entry < values.length * seeds; entry++)
    session.finishEntry(entry, new Entry(session.contestant(entry)).outcome());
  expect(session.standings().lanes.map((lane) => lane.medianEpochs !== null)).toEqual(
    values.map((kind) => kind !== "sgd"),
  );
});
