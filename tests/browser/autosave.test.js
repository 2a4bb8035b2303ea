import { readFileSync } from "node:fs";
import { serve } from "../../scripts/server.js";
import { Playground, preset } from "../support/module.js";
import { appOn, expect, test } from "../support/site.js";
import { fillableStorage, readStorage, setFull, storedLabels, tableOf } from "../support/storage.js";

const newTab = async (context, site, hash) => {
  const page = await context.newPage();
  const app = appOn(page, site);
  await app.open(hash);
  return { app, page };
};

test("a reload keeps the run, its pins, its race and its rewind points", async ({ app, page }) => {
  await app.open(new Playground(preset("moons")).toLink(""));
  await app.click(0.1, 0.1);
  await app.trainPast(5);
  await app.tab("Compare");
  await app.press("Pin this run");
  await app.field("Epochs").selectOption("100");
  await app.press("Start race");
  await expect(page.getByText(/of 10 reached the goal/)).toHaveCount(3);
  await expect(app.button("Start race")).toBeVisible();
  const before = await app.saved();
  await page.reload();
  expect(await app.saved()).toEqual(before);
  await app.tab("Compare");
  await expect(page.getByText(/of 10 reached the goal/)).toHaveCount(3);
  await expect(page.getByText(/^Pin 1/)).toBeVisible();
  await app.field("Rewind").fill("3");
  await expect(app.epoch).toHaveText("3");
});

test("a reload keeps the progress of a lesson", async ({ app, page }) => {
  await app.open("#lesson=xor");
  await app.field("Three in four at best").check();
  await app.press("Train");
  await expect(page.getByText("You were right.")).toBeVisible();
  await app.press("Reset");
  await page.reload();
  await expect(page.getByText("You met this goal with an earlier network.")).toBeVisible();
});

test("closing an idle tab does not undo another tab's training", async ({ app, page, context, site }) => {
  await app.open();
  await app.draw(4);
  const second = await newTab(context, site);
  await second.app.trainPast(3);
  const trained = await second.app.weights();
  await second.page.close({ runBeforeUnload: true });
  await page.close({ runBeforeUnload: true });
  expect(await (await newTab(context, site)).app.weights()).toBe(trained);
});

for (const hasLocks of [true, false]) {
  test(`two tabs that change one piece each keep theirs${hasLocks ? "" : ", without Web Locks"}`, async ({
    app,
    page,
    context,
    site,
  }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    await app.open();
    await app.draw(2);
    const second = await newTab(context, site);
    await second.app.click(0.5, 0.8);
    for (const across of [0.6, 0.7]) await app.click(across, 0.8);
    await expect.poll(async () => (await storedLabels(page)).map(({ points }) => points).sort()).toEqual([3, 4]);
    await page.reload();
    await second.page.reload();
    await expect(app.points).toHaveText("4");
    await expect(second.app.points).toHaveText("3");
  });
}

test("a data set or Clear leaves one's points and network under Earlier work", async ({ app, page }) => {
  await app.open();
  for (const [count, replace] of [
    [3, () => app.field("Spiral").check()],
    [4, () => app.press("Clear")],
  ]) {
    await app.draw(count);
    await app.trainPast(2);
    const trained = await app.weights();
    await replace();
    await page.reload();
    await app.reopen(`${count} points`);
    await expect(app.points).toHaveText(String(count));
    expect(await app.weights()).toBe(trained);
  }
});

test("importing a table again, or opening an older file of it, keeps the trained one", async ({ app, page }) => {
  await app.open();
  await app.importTable(tableOf(30));
  const older = await app.saved();
  await app.trainPast(3);
  const [epoch, trained] = [await app.epoch.textContent(), await app.weights()];
  await app.importTable(tableOf(30));
  await app.paste(JSON.stringify(older));
  await expect.poll(() => storedLabels(page)).toHaveLength(3);
  await page.reload();
  await app.reopen(`epoch ${epoch}`);
  await expect(app.epoch).toHaveText(epoch);
  expect(await app.weights()).toBe(trained);
});

test("a large table is stored once, however often it is visited", async ({ app, page }) => {
  await app.open();
  await app.importTable(tableOf(50_000));
  for (let visit = 1; visit <= 5; visit++) {
    await page.goto("about:blank");
    await app.open();
    await app.click(visit / 10, 0.01);
    await expect(app.points).toHaveText(String(50_000 + visit));
  }
  await expect.poll(async () => (await storedLabels(page)).map(({ points }) => points)).toEqual([50_005]);
  const { parts } = await page.evaluate(readStorage);
  expect(Object.values(parts).filter((text) => text.length > 500_000)).toHaveLength(1);
});

test("a tab that dies while it trains on a large table leaves a recent epoch", async ({ app, page, context, site }) => {
  await app.open();
  await app.importTable(tableOf(50_000));
  await app.press("Train");
  await expect.poll(() => app.number("epoch")).toBeGreaterThan(20);
  const epoch = await app.number("epoch");
  await expect.poll(async () => (await storedLabels(page))[0].epoch).toBeGreaterThanOrEqual(epoch);
  const cdp = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void cdp.send("Page.crash").catch(() => {})]);
  expect(await (await newTab(context, site)).app.number("epoch")).toBeGreaterThanOrEqual(epoch);
});

test("an edit is kept though the tab closes before the database has it", async ({ app, page, context, site }) => {
  await app.open();
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await app.press("Add a layer");
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await expect((await newTab(context, site)).app.field("Units in layer 2")).toBeVisible();
});

test("with full storage a sign stays, and deleting earlier work makes room", async ({ app, page, context, site }) => {
  await app.open();
  await app.importTable(tableOf(50_000));
  await app.open("#seed=0.5");
  await expect(app.points).toHaveText("500");
  await expect.poll(() => storedLabels(page)).toHaveLength(1);
  // There is room for one piece only.
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await app.draw(3);
  await expect(app.alert).toContainText("Storage is full");
  await app.press("Dismiss");
  await app.click(0.9, 0.9);
  await app.press("Not saved");
  page.once("dialog", (dialog) => dialog.accept());
  await app
    .pieces("50000 points")
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(app.button("Not saved")).toBeHidden();
  await page.close();
  await expect((await newTab(context, site)).app.points).toHaveText("4");
});

for (const embed of [false, true]) {
  test(`while ${embed ? "an embed" : "the page"} cannot save, leaving asks first and it tries again`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(fillableStorage);
    await app.open(new Playground({ view: { embed } }).toLink(""));
    await setFull(page, true);
    await app.click(0.1, 0.1);
    await expect(app.button("Not saved")).toBeVisible();
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.dismiss();
    await setFull(page, false);
    await expect(app.button("Not saved")).toBeHidden();
    expect(await storedLabels(page)).toMatchObject([{ points: 401 }]);
  });
}

test("an embed takes up its work again, and can start afresh", async ({ app, page }) => {
  const link = new Playground({ view: { embed: true } }).toLink("");
  await app.open(link);
  await app.click(0.1, 0.1);
  await page.goto("about:blank");
  await app.open(link);
  await expect(app.points).toHaveText("401");
  await app.press("Earlier work");
  await app.press("Start again");
  await expect(app.points).toHaveText("400");
});

test("blocked storage is said plainly, and Back and Earlier work still serve", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await app.open();
  await app.draw(2);
  await expect(app.alert).toContainText("blocks storage");
  await app.field("Spiral").check();
  await app.reopen("2 points");
  await expect(app.points).toHaveText("2");
  await page.goBack();
  await expect(app.field("Spiral")).toBeChecked();
});

test("two copies of the site on one host each have their own work", async ({ browser }) => {
  const { origin, close } = await serve("dist", { port: 0 });
  const page = await browser.newPage();
  await page.route(/\/(one|two)\//, async (route) =>
    route.fulfill({
      response: await route.fetch({
        url: route
          .request()
          .url()
          .replace(/\/(one|two)\//, "/"),
      }),
    }),
  );
  const [one, two] = [appOn(page, `${origin}/one/`), appOn(page, `${origin}/two/`)];
  await one.open();
  await one.draw(2);
  await two.open();
  await expect(two.points).toHaveText("400");
  await one.open();
  await expect(one.points).toHaveText("2");
  await page.close();
  close();
});

test("a version 1 autosave moves in whole", async ({ app, page, site }) => {
  await page.goto(`${site}sw.js`);
  await page.evaluate(
    (items) => void Object.assign(localStorage, items),
    JSON.parse(readFileSync("tests/fixtures/v1/autosave.json")),
  );
  await app.open();
  await page.reload();
  const {
    experiment,
    run: { scaling: _, ...run },
    history,
  } = JSON.parse(readFileSync("tests/fixtures/v1/file.json"));
  expect(await app.saved()).toMatchObject({ experiment, run, history });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
