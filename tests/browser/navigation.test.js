// The address, and the browser's history.

import { Playground, preset } from "../support/module.js";
import { appOn, expect, test } from "../support/site.js";
import { tableOf } from "../support/storage.js";

const elsewhere = async (browser, page) => {
  const other = await browser.newPage();
  await other.goto(page.url());
  return appOn(other);
};

for (const reloads of [false, true]) {
  test(`leaving a lesson returns to the run and its pins${reloads ? ", after a reload" : ""}`, async ({
    app,
    page,
  }) => {
    await app.open();
    await app.field("Spiral").check();
    await app.trainPast(3);
    await app.tab("Compare");
    await app.press("Pin this run");
    const before = await app.saved();
    for (const lesson of [/XOR needs/, /An optimiser race/]) {
      await app.press("Lessons");
      await page.getByRole("button", { name: lesson }).click();
      await expect(page.getByRole("heading", { name: lesson })).toBeVisible();
    }
    if (reloads) await page.reload();
    await app.press("Leave the lesson");
    await expect(page.getByText(/^Pin 1/)).toBeVisible();
    expect(await app.saved()).toEqual(before);
  });
}

test("Back returns to one's points from a link or a lesson, and Forward leaves them again", async ({ app, page }) => {
  await app.open();
  await app.draw(3);
  for (const hash of [new Playground(preset("moons")).toLink(""), "#lesson=xor"]) {
    await app.open(hash);
    await expect(app.points).toHaveText("400");
    await page.goBack();
    await expect(app.points).toHaveText("3");
    await page.goForward();
    await expect(app.points).toHaveText("400");
    await page.reload();
    await app.plane.waitFor();
    await page.goBack();
    await expect(app.points).toHaveText("3");
  }
});

test("Back keeps the undo steps", async ({ app, page }) => {
  await app.open();
  await app.draw(3);
  await app.open("#lesson=xor");
  await expect(app.points).toHaveText("400");
  await page.goBack();
  await expect(app.points).toHaveText("3");
  await app.press("Undo");
  await expect(app.points).toHaveText("2");
});

test("the address shares what is on the screen", async ({ app, page, browser }) => {
  await app.open("#lesson=xor");
  await app.press("Next step");
  await app.press("Add a layer");
  await app.trainPast(3);
  const { experiment, run } = await app.saved();
  await expect.poll(() => JSON.parse(Playground.fromLink(page.url()).save()).run.weights).toBe(run.weights);
  const there = await (await elsewhere(browser, page)).saved();
  expect([there.experiment.network, there.run.weights]).toEqual([experiment.network, run.weights]);
});

test("a table never enters the address, and another browser says that it needs the file", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.importTable(tableOf(20));
  await app.trainPast(2);
  expect(new URL(page.url()).hash).toMatch(/^#work=\w+$/);
  await expect((await elsewhere(browser, page)).alert).toContainText("as a file");
});

test("a link that no browser could open is not offered, and the file is", async ({ app, page }) => {
  const hidden = Array.from({ length: 6 }, () => ({ units: 256, activation: "tanh" }));
  await app.open(new Playground({ network: { hidden } }).toLink("", false));
  await app.press("Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  await expect(app.button("Copy: Link")).toBeHidden();
  await Promise.all([page.waitForEvent("download"), app.press("Save the file")]);
});

test("what a link hid is back when the page is opened without that link", async ({ app, page }) => {
  await app.open("#seed=0.5&learningRate_hide=true");
  await app.click(0.1, 0.1);
  await page.reload();
  await expect(app.points).toHaveText("501");
  await expect(app.field("Learning rate")).toBeHidden();
  await app.open();
  await page.reload();
  await expect(app.points).toHaveText("501");
  await expect(app.field("Learning rate")).toBeVisible();
});

test("a link opens its own scene, whatever was made of it before", async ({ app, page }) => {
  await app.open("#seed=0.5");
  await app.trainPast(2);
  await page.goto("about:blank");
  await app.open("#seed=0.5");
  await expect(app.epoch).toHaveText("0");
});
