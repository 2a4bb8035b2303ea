// Every lesson's claim, on real runs.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { lessons } from "../support/lessons.js";
import { Attempt, Entry, loadDigits, Rehearsal, Session, studentsCopy } from "../support/module.js";

const FOREVER = Number.POSITIVE_INFINITY;

test.beforeAll(() => loadDigits("digits", readFileSync("dist/digits.bin")));

const isByHand = (condition) => condition === "raced" || condition.learnedFrom !== undefined;

for (const lesson of lessons) {
  test(`lesson ${lesson.id}: each goal is met as the lesson says, and only so`, () => {
    studentsCopy(JSON.stringify(lesson));
    const seeds = lesson.id === "digits" ? 2 : 10;
    for (const [index, { goal = [], solution }] of lesson.steps.entries()) {
      if (goal.every(isByHand)) continue;
      const metUnder = (steps) => {
        const trials = new Rehearsal(JSON.stringify({ ...lesson, steps }), index, seeds).trials();
        expect(
          trials.filter(({ isMet, epoch }) => isMet && epoch === 0),
          "met untrained",
        ).toEqual([]);
        return [
          trials.filter(({ isMet }) => isMet).length / trials.length,
          `step ${index + 1}: ${JSON.stringify(trials.map(({ judgement }) => judgement.findings.map(({ value }) => value?.toPrecision(3))))}`,
        ];
      };
      expect.soft(...metUnder(lesson.steps)).toBeGreaterThanOrEqual(0.9);
      if (solution)
        expect.soft(...metUnder(lesson.steps.with(index, { ...lesson.steps[index], solution: [] }))).toBe(0);
    }
  });
}

function started(id, step = 0) {
  const attempt = new Attempt(JSON.stringify(lessons.find((lesson) => lesson.id === id)));
  const session = attempt.start();
  attempt.goTo(step, session);
  const standing = () => {
    session.report(FOREVER);
    return attempt.standing(session);
  };
  return { attempt, session, standing, train: (epoch = FOREVER) => session.trainUntil(epoch, FOREVER) };
}

test("by-hand: the output starts at 0.55, and only an update on point 1 is said to raise b3", () => {
  const { attempt, session, standing, train } = started("by-hand");
  attempt.answer(0);
  expect(session.probe(-2, -1).outputs[0]).toBeCloseTo(0.55, 2);
  for (const [row, rises] of [
    [1, false],
    [0, true],
  ]) {
    session.apply("reset");
    session.apply({ learnFrom: row });
    expect([session.unitWeights(1, 0)[2] > 0.3001, standing().tells]).toEqual([rises, rises]);
  }
  attempt.goTo(1, session);
  for (let epoch = 1; !standing().tells; epoch++) train(epoch);
  expect(session.probe(-7, -3).outputs[0]).toBeGreaterThan(0.95);
});

test("mazur: the answers and the loss are those of his post", () => {
  const { session } = started("mazur");
  const trace = session.trace(0);
  const found = [trace.passes().layers[1].outputs[0], trace.gradients(1, 0)[0], trace.updated(1, 0)[0]];
  for (const [index, inPost] of [0.593269992, 0.082167041, 0.35891648].entries()) {
    expect(found[index]).toBeCloseTo(inPost, 6);
    expect(lessons.find(({ id }) => id === "mazur").steps[index].question.answer).toBeCloseTo(inPost, 4);
  }
  expect(trace.passes().lossAfter).toBeCloseTo(0.291027924, 6);
});

test("real-table: the linear model is over 90% too", () => {
  const { session, train } = started("real-table");
  train();
  expect(session.appraise().verdicts().linear).toBeGreaterThan(0.9);
});

test("lessons about a fault show that fault", () => {
  const faults = {
    "learning-rate": "unstable",
    scaling: "saturated",
    "vanishing-gradients": "vanishingGradients",
    "dead-relus": "deadUnits",
    overfitting: "overfitting",
  };
  for (const [id, trouble] of Object.entries(faults)) {
    const { session, train } = started(id);
    train();
    expect(session.report(FOREVER).trouble, id).toBe(trouble);
  }
});

test("vanishing-gradients: that it hardly moves is not said of a network that has learnt, even after a reload", () => {
  const { attempt, session, standing, train } = started("vanishing-gradients");
  attempt.answer(1);
  train();
  expect(standing().tells).toBe(true);
  attempt.goTo(1, session);
  attempt.showSolution(session);
  train();
  expect(standing().tells).toBe(true);
  attempt.goTo(0, session);
  const reloaded = Session.load(session.save());
  reloaded.report(FOREVER);
  expect(Attempt.load(attempt.save()).standing(reloaded)).toMatchObject({ tells: false, done: [true, true] });
});

test("optimiser-race: SGD is called slowest only if it has raced, and Adam's run does not win its goal", () => {
  const { attempt, session, standing } = started("optimiser-race");
  attempt.answer(1);
  const run = (plan) => {
    session.startRace(plan);
    for (let entry = 0; entry < plan.lanes.length * plan.seeds; entry++)
      session.finishEntry(entry, new Entry(session.contestant(entry)).outcome());
    return standing().tells;
  };
  const { race } = lessons.find(({ id }) => id === "optimiser-race").steps[0];
  expect([run({ ...race, lanes: race.lanes.slice(1), seeds: 1 }), run(race)]).toEqual([false, true]);
  expect(session.standings().lanes.map(({ medianEpochs }) => medianEpochs !== null)).toEqual([false, true, true]);
  attempt.goTo(1, session);
  session.apply({ openRaceRun: race.seeds });
  expect(standing().judgement.findings.map(({ holds }) => holds)).toEqual([true, true, false]);
  session.apply({ set: { optimizer: "sgd" } });
  expect(standing().hasProof).toBe(false);
});
