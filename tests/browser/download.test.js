import { expect, test } from "../support/site.js";

test("if a view's code fails to arrive, the page says so and trains on", async ({ app, page }) => {
  await page.route("**/BackpropTab*.js", (route) => route.abort());
  await app.open();
  await app.tab("Backprop");
  await expect(app.alert).toContainText("could not be downloaded");
  await app.tab("Network");
  await app.trainPast(2);
});

test("a lesson that fails to arrive is reported, and leaves the work alone", async ({ app, page }) => {
  await page.route("**/library-*.js", (route) => route.abort());
  await app.open();
  await app.click(0.1, 0.1);
  await app.open("#lesson=xor");
  await expect(app.alert).toContainText("could not be downloaded");
  await expect(app.points).toHaveText("401");
});
