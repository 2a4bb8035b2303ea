import { expect, test } from "../support/site.js";

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.tab("Landscape");
});

test("a larger network's landscape says that it is a slice, and follows training", async ({ app, page }) => {
  const before = await app.pixels("landscape");
  await app.trainPast(5);
  await expect(page.getByText(/a slice through 25 weights.*holds (9\d|100)% of the path/)).toBeVisible();
  expect(await app.pixels("landscape")).not.toBe(before);
  await app.field("Two weights").check();
  await expect(page.getByText(/holds \d\d?% of the path.*Drag to choose/)).toBeVisible();
});

test("a line's starting point is dragged, the fit follows, and training finds the least squares", async ({
  app,
  page,
}) => {
  await app.press("A line");
  await expect(app.field("slope")).toHaveValue("-1");
  const fit = await app.pixels("plane");
  const { x, y, width, height } = await page.getByTestId("landscape").boundingBox();
  await page.mouse.move(x + 0.5 * width, y + 0.8 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width, y + 0.8 * height, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Number(await app.field("slope").inputValue())).toBeGreaterThan(2);
  await expect.poll(() => app.pixels("plane")).not.toBe(fit);
  await app.press("Undo");
  await expect(app.field("slope")).toHaveValue("-1");

  await app.flatOut();
  await app.trainPast(500);
  const { points } = (await app.saved()).experiment.data;
  // The x are centred on zero.
  const slope = points.reduce((sum, [x, y]) => sum + x * y, 0) / points.reduce((sum, [x]) => sum + x * x, 0);
  expect(Number(await app.field("slope").inputValue())).toBeCloseTo(slope, 2);
});

test("four optimisers leave trails, and the surface turns by keyboard", async ({ app, page }) => {
  await app.press("A ravine");
  await app.field("Compare optimisers").check();
  await expect(page.locator(".rivals li")).toHaveText([/^SGD/, /^Momentum/, /^RMSprop/, /^Adam/]);
  await app.field("Surface").check();
  await page.waitForTimeout(500);
  const before = await app.pixels("landscape");
  await page.getByTestId("landscape").press("ArrowLeft");
  await expect.poll(() => app.pixels("landscape")).not.toBe(before);
});
