// The page's parts of the module, each on its own beside the first, must answer exactly as the whole module does.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as whole from "../support/module.js";

const { generators, hiddenActivations, optimizers, inits, schedules, scalings } = whole.catalogue();
const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");
const compiled = (part) => new WebAssembly.Module(readFileSync(`pkg/page/${part}.wasm`));

async function firstPartWith(part) {
  const module = await import(`../../pkg/backprop_playground.js?${part}`);
  const first = { ...module.initSync({ module: compiled("first") }) };
  if (part !== "first") new WebAssembly.Instance(compiled(part), { first });
  return module;
}

/** A result, or the message of a refusal. A trap is neither. */
function answer(ask) {
  try {
    return ask();
  } catch (error) {
    if (!error.cause) throw error;
    return error.message;
  }
}

/** Asks about a briefly trained network on each data set. Between them they use every choice. */
const ofEachScene = (module, ask) =>
  generators.map(({ name }, index) => {
    const pick = (choices) => choices[index % choices.length];
    const bench = new module.Workbench();
    bench.openPreset("circle", {
      data: { generator: name, scaling: pick(scalings) },
      network: { hidden: [{ units: 3, activation: pick(hiddenActivations) }], init: { kind: pick(inits) } },
      training: { optimizer: { kind: pick(optimizers) }, schedule: { kind: pick(schedules) } },
    });
    bench.trainUntil(3, Number.POSITIVE_INFINITY);
    return answer(() => ask(bench));
  });

/** The text whole, and cut short or with a character replaced at many places. */
const damaged = (text) => [
  text,
  ...Array.from({ length: 150 }, (_, step) => Math.floor((step * text.length) / 150)).flatMap((at) => [
    text.slice(0, at),
    text.slice(0, at) + '9x,"-é'[at % 6] + text.slice(at + 1),
  ]),
];

function opened(module, read) {
  const bench = new module.Workbench();
  bench.switchTo(finished(read()));
  return bench.save(true, true);
}

function finished(draft) {
  for (;;) {
    const result = draft.advance();
    if (result) return result;
  }
}

const TABLES = [
  'sep=;\nw;h;kind\n1,5;−2;"cat"\n1 200,25;4;dog\n3;;cat\n4;7%;dog\ntotal;9;\n',
  "@relation r\n@attribute a real\n@attribute b real\n@attribute c {p,q}\n@data\n1,2,p\n?,3,q\n4e-30,$5,q\n",
  "<html><table>",
  "+1 1:0.5 2:0.25\n-1 1:0.1 2:0.7\n",
];
const TENSORFLOW_SETTINGS = "dataset=spiral&networkShape=3,2&activation=relu&regularization=L1&noise=25&sinX=true";
const BAD_PATCHES = [{ seed: -1e300 }, { sede: 1 }, { data: { generator: "no" } }, { data: { points: [[1, 2, 0.5]] } }];

const QUESTIONS = {
  first: (module) =>
    ofEachScene(module, (bench) => [
      bench.setup(),
      bench.survey(Number.POSITIVE_INFINITY),
      bench.save(true, true),
      BAD_PATCHES.map((patch) => answer(() => bench.edit(patch))),
    ]),
  open: (module) => [
    ...damaged(fixture("file.json")).map((text) => answer(() => opened(module, () => module.SavedWork.fromJson(text)))),
    ...[
      ...damaged(fixture("link.txt")),
      ...damaged(TENSORFLOW_SETTINGS).map((settings) => `#seed=0.5&${settings}`),
    ].map((url) => answer(() => opened(module, () => module.SavedWork.fromLink(url)))),
  ],
  inspect: (module) =>
    ofEachScene(module, (bench) => {
      const trace = bench.trace(1);
      bench.learnFrom(1);
      const chains = [0, 9].map((unit) => answer(() => trace.chain({ layer: 0, unit, input: 0 })));
      return [trace.passes(), chains, bench.startingSpread(), bench.save(true, true)];
    }),
  race: (module) =>
    ofEachScene(module, (bench) => {
      const race = new module.Race(bench, { patches: ["{}"], seeds: 1, epochs: 3, goal: 0.1 });
      race.record(
        0,
        module.runEntry(race.job(0), () => {}),
      );
      return [race.lanes(), race.saved(0), answer(() => race.job(9))];
    }),
  table: (module) => TABLES.flatMap(damaged).map((text) => answer(() => new module.TableDraft(text).preview())),
  share: (module) =>
    ofEachScene(module, (bench) => [
      finished(bench.link("page", true, {})),
      bench.pointsCsv(),
      bench.historyCsv(),
      bench.toNumpy(),
      bench.toPyTorch(),
    ]),
};

for (const [part, ask] of Object.entries(QUESTIONS)) {
  test(`the part "${part}" answers as the whole module does`, async () => {
    const expected = ask(whole);
    expect(new Set(expected.map((item) => JSON.stringify(item))).size, "the answers vary").toBeGreaterThan(15);
    expect(ask(await firstPartWith(part))).toEqual(expected);
  });
}
