// The rule, under random use: any point that was placed, and any network that was trained and paused, can be got back.
// The model is the list of those. After each step, Earlier work must hold them all, as pieces, versions or rewind points.

import fc from "fast-check";
import { appOn, expect, test } from "../support/site.js";
import { backUp, fillableStorage, setFull } from "../support/storage.js";

const pointsIn = ({ experiment: { data } }) => (data.points ?? []).map(([x, y]) => JSON.stringify([x, y]));

async function settled(page) {
  await page.getByTestId("plane").waitFor();
  await page.waitForTimeout(100);
}

const pressIfAble = (name) => async (tab) => {
  if ((await tab.app.button(name).isVisible()) && (await tab.app.button(name).isEnabled())) await tab.app.press(name);
};

function visit(hash) {
  return async (tab) => {
    await tab.app.open(hash);
    tab.last = ++tab.at;
  };
}

const STEPS = {
  async place({ app }, model, luck) {
    const before = pointsIn(await app.saved());
    await app.click(0.05 + 0.9 * (luck % 1), 0.1 + 0.8 * ((luck * 7) % 1));
    const newest = pointsIn(await app.saved()).at(-1);
    if (newest && !before.includes(newest)) model.points.push(newest);
  },
  async train({ app }, model) {
    const epoch = await app.number("epoch");
    if ((await app.number("point-count")) === 0) return;
    await app.trainPast(epoch);
    model.networks.push(await app.weights());
  },
  ...Object.fromEntries(
    ["Undo", "Redo", "Reset", "Clear", "Re-roll the starting weights", "Add a layer"].map((name) => [
      name,
      pressIfAble(name),
    ]),
  ),
  async dataSet({ app }) {
    if (await app.field("Spiral").isVisible()) await app.field("Spiral").check();
  },
  async rewind({ app }) {
    if (await app.field("Rewind").isEnabled()) await app.field("Rewind").press("Home");
  },
  link: visit("#seed=0.5&dataset=xor"),
  lesson: visit("#lesson=xor"),
  reload: ({ page }) => page.reload(),
  async back(tab) {
    if (tab.at === 0) return;
    tab.at--;
    await tab.page.goBack();
  },
  async forward(tab) {
    if (tab.at === tab.last) return;
    tab.at++;
    await tab.page.goForward();
  },
  async otherTab(_, model) {
    model.tabs = [model.tabs[1] ?? (await model.openTab()), model.tabs[0]];
  },
  async closeTab({ page }, model) {
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    model.tabs = [model.tabs[1] ?? (await model.openTab())];
  },
  fillStorage: ({ page }) => setFull(page, true),
  emptyStorage: ({ page }) => setFull(page, false),
};

async function checkRule({ tabs, points, networks }) {
  if (points.length + networks.length === 0) return;
  let text = "";
  for (const { app, page } of tabs) text += await backUp(app, page);
  const kept = new Set([...text.matchAll(/\[(-?[\d.e-]+),(-?[\d.e-]+),/g)].map(([, x, y]) => JSON.stringify([+x, +y])));
  expect(points.filter((point) => !kept.has(point))).toEqual([]);
  expect(networks.filter((weights) => !text.includes(weights))).toEqual([]);
}

const names = fc.oneof(fc.constantFrom("place", "train"), {
  arbitrary: fc.constantFrom(...Object.keys(STEPS)),
  weight: 3,
});
const plays = fc.array(fc.tuple(names, fc.integer({ min: 0, max: 999 })), { minLength: 24, maxLength: 24 });

for (const seed of process.env.SEEDS?.split(",").map(Number) ?? [1, 2]) {
  test(`nothing that was made is lost in random play ${seed}`, async ({ context, site }) => {
    await context.addInitScript(fillableStorage);
    async function openTab() {
      const page = await context.newPage();
      page.on("dialog", (dialog) => dialog.accept());
      const app = appOn(page, site);
      await app.open();
      return { app, page, at: 0, last: 0 };
    }
    const play = async (steps) => {
      const model = { tabs: [await openTab()], openTab, points: [], networks: [] };
      for (const [name, luck] of [["place", 1], ["train", 1], ...steps]) {
        await STEPS[name](model.tabs[0], model, luck / 1000);
        await settled(model.tabs[0].page);
        await test.step(`after ${name}`, () => checkRule(model));
      }
    };
    await fc.assert(fc.asyncProperty(plays, play), { seed, numRuns: 1, endOnFailure: true, unbiased: true });
  });
}
