import { expect, test } from "../support/site.js";

test.beforeEach(({ app }) => app.open());

test("a unit shows on the plane, and its weights can be edited", async ({ app, page }) => {
  await app.button("Layer 1, unit 2").hover();
  await expect(page.locator(".plane-note", { hasText: "Layer 1, unit 2" })).toBeVisible();
  await app.press("Output");
  await app.type("bias", 50);
  // Half of the points are now wrong by a logit of about 50.
  await expect.poll(async () => Math.round((await app.number("train-loss")) / 5)).toBe(5);
  await app.press("Reset");
  await expect(app.field("bias")).toHaveValue("50");
});

test("layers and units are added in place, up to the largest network", async ({ app, page }) => {
  await app.press("Add a layer");
  await app.type("Units in layer 2", 256);
  for (let layers = 2; layers < 16; layers++) await app.press("Add a layer");
  await expect(page.getByTestId("network")).toHaveAccessibleName(/2-6(-256){15}-1/);
  await expect(app.button("Add a layer")).toBeDisabled();
  await app.type("Units in layer 1", 999);
  await expect(app.alert).toContainText("from 1 to 256");
  await app.press("Step");
  await expect(app.epoch).toHaveText("1");
});

test("a live change keeps the run, and the plot can be read and rewound", async ({ app, page }) => {
  await app.trainPast(10);
  const epoch = await app.number("epoch");
  await app.field("Learning rate").selectOption("0.1");
  expect((await app.saved()).history.marks).toEqual([{ epoch, setting: "learningRate", value: "0.1" }]);
  await page.getByTestId("error-plot").hover();
  await expect(page.getByText(/^epoch \d+: training [\d.]+, test/)).toBeVisible();
  await app.field("Rewind").fill("3");
  await expect(app.epoch).toHaveText("3");
  await app.press("Step");
  await expect(app.epoch).toHaveText("4");
});

test("regression points take the chosen value, and a curve is fitted to clicks", async ({ app }) => {
  await app.press("More");
  await app.field("Bumps").check();
  await app.press("Clear");
  await app.field("Value of new points").fill("0");
  await app.click(0.5, 0.5);
  expect((await app.saved()).experiment.data.points[0][2]).toBeLessThan(-0.7);
  await app.field("Sine wave").check();
  await app.press("Clear");
  for (const spot of [
    [0.2, 0.3],
    [0.5, 0.8],
    [0.8, 0.2],
  ])
    await app.click(...spot);
  await app.trainPast(100);
  expect(await app.number("train-loss")).toBeLessThan(0.005);
});

test("the warped plane follows training", async ({ app, page }) => {
  await app.tab("Layers");
  await app.field("The warped plane").check();
  const picture = () =>
    page.locator(".warp-room canvas").evaluate((canvas) => canvas.width === canvas.height && canvas.toDataURL());
  await expect.poll(picture).toBeTruthy();
  const before = await picture();
  await app.press("Step");
  await expect.poll(picture).not.toBe(before);
});

/** Worked by hand from w1…w6 = 0.1, 0.2, −0.3, 0.4, 0.5, −0.6 and b1…b3 = 0.1, −0.2, 0.3 at (−2, −1). */
test("homework weights give the hand-worked lines, and the update can be applied and taken back", async ({
  app,
  page,
}) => {
  await app.press("Lessons");
  await page.getByRole("button", { name: "Tutorial 1" }).click();
  await app.tab("Backprop");
  await app.field("Type numbers").check();
  for (const [name, value] of Object.entries({
    w1: 0.1,
    w2: 0.2,
    w3: -0.3,
    w4: 0.4,
    w5: 0.5,
    w6: -0.6,
    b1: 0.1,
    b2: -0.2,
    b3: 0.3,
  }))
    await app.type(name, value);
  const results = page.locator("math .result");
  await app.field("Chain rule").check();
  await expect(results).toHaveText([/^0\.0540[12]\d*$/, /^−0\.110\d*$/, /^0\.054\d*$/, /^0\.09459[78]\d*$/]);
  await expect(page.getByText("A nudge each way agrees")).toBeVisible();
  await app.field("One update").check();
  for (const expected of [[-0.3, 0], [0.4256, 0.5], [0.2128], [0.553], [0.1998], [-0.894, 0.2472, -0.221]]) {
    await app.press("Next");
    const numbers = async () => (await results.allTextContents()).map((text) => Number(text.replace("−", "-")));
    await expect.poll(numbers).toEqual(expected.map((number) => expect.closeTo(number, 3.9)));
  }
  while (await app.button("Next").isVisible()) await app.press("Next");
  const before = (await app.saved()).run.weights;
  await app.press("Apply");
  await expect(page.getByText(/loss went from 0\.1998\d* to 0\.1\d+/)).toBeVisible();
  await app.press("Back");
  expect((await app.saved()).run.weights).toBe(before);
});

test("training after an applied update starts a new walk, so that Back cannot take the training away", async ({
  app,
}) => {
  await app.tab("Backprop");
  await app.press("Next");
  while (await app.button("Next").isVisible()) await app.press("Next");
  await app.press("Apply");
  await app.trainPast(2);
  await expect(app.button("Back")).toBeDisabled();
});

test("a pinned run is labelled by what differs", async ({ app, page }) => {
  await app.trainPast(3);
  await app.tab("Compare");
  await app.press("Pin this run");
  await app.field("Activation").selectOption("relu");
  await expect(page.getByText("Pin 1: Activation Tanh")).toBeVisible();
  await expect(page.getByText("Now: Activation ReLU")).toBeVisible();
});

test("a race can be cancelled, run to its end, and one of its runs opened", async ({ app, page }) => {
  await app.tab("Compare");
  await app.field("Epochs").selectOption("10000");
  await app.press("Start race");
  await expect(page.getByRole("progressbar", { name: "Progress of the race" })).toBeVisible();
  await app.press("Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await app.field("Epochs").selectOption("300");
  await app.press("Start race");
  await expect(page.getByText(/ of 10 reached the goal/)).toHaveCount(3);
  await expect(page.getByText(/10 of 10 reached the goal, in a median of/).first()).toBeVisible();
  await page.getByRole("button", { name: "Open SGD, seed 2" }).click();
  await expect(app.epoch).toHaveText("300");
  await expect(app.field("Optimiser")).toHaveValue("sgd");
});

test("a paused page asks for no frames", async ({ app, page }) => {
  await app.trainPast(3);
  const framesInASecond = () =>
    page.evaluate(async () => {
      const request = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => ++count && request(callback);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      window.requestAnimationFrame = request;
      return count;
    });
  await expect.poll(framesInASecond).toBe(0);
  await app.press("Train");
  expect(await framesInASecond()).toBeGreaterThan(0);
});

test("the eraser's outline follows a drag", async ({ app, page }) => {
  await app.field("Erase points").check();
  await app.drag([0.2, 0.2], [0.7, 0.6]);
  const { x, y, width, height } = await page.locator(".pin.brush").boundingBox();
  const [across, down] = await app.spot(0.7, 0.6);
  expect(Math.hypot(x + width / 2 - across, y + height / 2 - down)).toBeLessThan(3);
});
