import { readFileSync } from "node:fs";
import { Playground, preset } from "../support/module.js";
import { appOn, expect, test } from "../support/site.js";

async function draw(app, count) {
  await app.press("Clear");
  for (let point = 1; point <= count; point++) await app.click(point / 10, 0.4);
}

async function reopen(app, page, count) {
  await app.press("Open…");
  await page.getByRole("button", { name: new RegExp(` ${count} points`) }).click();
  await expect(app.points).toHaveText(String(count));
}

test("work survives a reload, also after edits to what a link opened", async ({ app, page }) => {
  await app.open(new Playground(preset("moons")).toLink(""));
  await app.click(0.1, 0.1);
  await app.trainPast(3);
  const before = await app.saved();
  await page.reload();
  expect(await app.saved()).toEqual(before);
});

test("a link, a lesson, a data set or Clear never destroys one's own points", async ({ app, page, site }) => {
  await app.open();
  await draw(app, 3);
  const replacements = [
    () => page.goto(site + new Playground().toLink("")),
    () => page.goto(`${site}#lesson=xor`),
    () => app.field("Spiral").check(),
    () => app.press("Clear"),
    () => page.goto("about:blank").then(() => app.open("#seed=0.5")),
  ];
  for (const replace of replacements) {
    await replace();
    await expect(app.points).not.toHaveText("3");
    await page.reload();
    await app.plane.waitFor();
    if (page.url().includes("lesson")) await app.press("Leave the lesson");
    await reopen(app, page, 3);
  }
});

test("a second tab, or a duplicated one, never destroys the first one's points", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open();
  await draw(app, 2);
  await page.reload();
  const second = appOn(await context.newPage(), site);
  await second.open();
  await expect(second.points).toHaveText("2");
  await second.click(0.5, 0.8);

  // A window that a page opens starts with a copy of its sessionStorage, as a duplicated tab does.
  const [twinPage] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  const twin = appOn(twinPage, site);
  for (const across of [0.6, 0.7]) await twin.click(across, 0.8);
  await twinPage.reload();
  await page.reload();
  for (const [each, count] of [
    [app, "2"],
    [second, "3"],
    [twin, "4"],
  ])
    await expect(each.points).toHaveText(count);
  await reopen(app, page, 4);
});

for (const [kind, words, sabotage] of [
  [
    "blocked",
    "blocks storage",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
  [
    "full",
    "Storage is full",
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
  ],
]) {
  test(`${kind} storage is said plainly, and the page works on`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open();
    await app.click(0.1, 0.1);
    await expect(app.alert).toContainText(words);
    await app.trainPast(2);
  });
}

test("what a link hid is back when the page is opened without that link", async ({ app }) => {
  await app.open("#seed=0.5&learningRate_hide=true");
  await app.click(0.1, 0.1);
  await expect(app.field("Learning rate")).toBeHidden();
  await app.open();
  await expect(app.points).toHaveText("501");
  await expect(app.field("Learning rate")).toBeVisible();
});

test("a link that differs from the autosaved one only in the middle is opened, not resumed", async ({ app, page }) => {
  const link = (rate) =>
    `#activation=tanh&batchSize=10&dataset=circle&learningRate=${rate}&regularizationRate=0&noise=0&networkShape=4,2&seed=0.5`;
  await app.open(link("0.03"));
  await app.trainPast(2);
  await page.goto("about:blank");
  await app.open(link("0.01"));
  await expect(app.field("Learning rate")).toHaveValue("0.01");
});

test("a version 1 autosave opens whole", async ({ app, page }) => {
  await page.addInitScript(
    (items) => Object.assign(localStorage, items),
    JSON.parse(readFileSync("tests/fixtures/v1/autosave.json")),
  );
  await app.open();
  const {
    experiment,
    run: { scaling: _, ...run },
    history,
  } = JSON.parse(readFileSync("tests/fixtures/v1/file.json"));
  expect(await app.saved()).toMatchObject({ experiment, run, history });
});
