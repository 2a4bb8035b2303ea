import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { lessons } from "../support/lessons.js";
import { expect, test } from "../support/site.js";

const ownLink = readFileSync("tests/fixtures/v1/link.txt", "utf8").trim();
const ownHash = ownLink.slice(ownLink.indexOf("#"));

test.describe("in Chinese, which loads all that English does and a dictionary", () => {
  test.use({ locale: "zh-CN" });

  for (const [arrival, hash] of [
    ["a first visit", ""],
    ["one of our links", ownHash],
    ["a TensorFlow Playground link", "#dataset=spiral&seed=0.5"],
    ...lessons.map(({ name }) => [`lesson ${name}`, `#lesson=${name}`]),
  ]) {
    test(`${arrival} draws and trains on at most 250 kB, gzipped`, async ({ app, page }) => {
      const bodies = [];
      page.on("response", (response) => bodies.push(response.body()));
      await app.open(hash);
      if (hash.startsWith("#lesson")) await page.getByRole("region", { name: "课程" }).waitFor();
      await app.click(0.1, 0.1);
      const before = await app.number("epoch");
      await app.press("训练");
      await expect.poll(() => app.number("epoch")).toBeGreaterThan(before);
      await page.waitForLoadState("networkidle");
      const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
      expect(Math.max(...sizes), "the module is among them").toBeGreaterThan(100_000);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
    });
  }
});

test("if a later part of the module fails to arrive, the page says so, trains on, and tries again", async ({
  app,
  page,
}) => {
  await page.route("**/inspect*.wasm", (route) => route.abort());
  await app.open();
  await app.tab("Backprop");
  await expect(app.alert).toContainText("could not be downloaded");
  await app.tab("Network");
  await app.trainPast(2);
  await page.unrouteAll();
  await app.tab("Backprop");
  await expect(app.button("Next")).toBeVisible();
});

test("without the part that opens work, neither a link nor an autosave is lost", async ({ app, page, site }) => {
  await page.route("**/open*.wasm", (route) => route.abort());
  await page.goto(site + ownHash);
  await expect(app.alert).toContainText("could not be downloaded");
  expect(page.url()).toBe(site + ownHash);

  await app.open();
  await app.click(0.1, 0.1);
  await app.paste(ownLink);
  await expect(app.alert).toContainText("could not be downloaded");
  await page.reload();
  await expect(app.alert).toContainText("engine could not be downloaded");
  await page.unrouteAll();
  await page.reload();
  await expect(app.points).toHaveText("401");
});

test("a lesson that fails to arrive is reported, and leaves the work alone", async ({ app, page }) => {
  await page.route("**/*-xor-*.js", (route) => route.abort());
  await app.open();
  await app.click(0.1, 0.1);
  await app.open("#lesson=xor");
  await expect(app.alert).toContainText("could not be downloaded");
  await expect(app.points).toHaveText("401");
});
