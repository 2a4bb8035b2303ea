import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/site.js";

const ownLink = readFileSync("tests/fixtures/v1/link.txt", "utf8");

for (const [arrival, hash] of [
  ["a first visit", ""],
  ["one of our links", ownLink.slice(ownLink.indexOf("#"))],
  ["a TensorFlow Playground link", "#dataset=spiral&seed=0.5"],
]) {
  test(`${arrival} draws and trains on at most 250 kB, gzipped`, async ({ app, page }) => {
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await app.open(hash);
    await app.click(0.1, 0.1);
    await app.trainPast((await app.number("epoch")) + 2);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(Math.max(...sizes), "the module is among them").toBeGreaterThan(100_000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
  });
}

test("if the module's second part fails to arrive, the page says so, trains on, and tries again", async ({
  app,
  page,
}) => {
  await page.route("**/rest*.wasm", (route) => route.abort());
  await app.open();
  await app.tab("Backprop");
  await expect(app.alert).toContainText("could not be downloaded");
  await app.tab("Network");
  await app.trainPast(2);
  await page.unrouteAll();
  await app.tab("Backprop");
  await expect(app.button("Next")).toBeVisible();
});
