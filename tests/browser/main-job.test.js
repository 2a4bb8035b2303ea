import { expect, PHONE, test } from "../support/site.js";

const CORNERS = {
  A: [
    [0.2, 0.25],
    [0.8, 0.8],
  ],
  B: [
    [0.8, 0.25],
    [0.2, 0.8],
  ],
};

async function drawAndTrain(app, place) {
  await app.open();
  await app.press("Clear");
  await expect(app.points).toHaveText("0");
  for (const [name, spots] of Object.entries(CORNERS)) {
    await app.field(name).check();
    for (const spot of spots) await place(...(await app.spot(...spot)));
  }
  await expect(app.points).toHaveText("4");
  await expect.poll(() => app.number("train-loss")).toBeGreaterThan(0.1);
  const before = [await app.pixels("plane"), await app.pixels("error-plot")];
  await app.press("Train");
  await expect.poll(() => app.number("train-loss")).toBeLessThan(0.02);
  await app.press("Pause");
  expect(await app.pixels("plane")).not.toBe(before[0]);
  expect(await app.pixels("error-plot")).not.toBe(before[1]);
}

test("points are added by mouse, and each region takes its class's colour", async ({ app, page }) => {
  await drawAndTrain(app, (x, y) => page.mouse.click(x, y));
  const isOrange = (across, down) =>
    app.plane.evaluate(
      (canvas, [across, down]) => {
        const [red, , blue] = canvas
          .getContext("2d")
          .getImageData(across * canvas.width, down * canvas.height, 1, 1).data;
        return red > blue;
      },
      [across, down],
    );
  expect([await isOrange(0.17, 0.22), await isOrange(0.83, 0.22)]).toEqual([true, false]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("points are added by touch", ({ app, page }) => drawAndTrain(app, (x, y) => page.touchscreen.tap(x, y)));
});

test("the whole job can be done by keyboard alone", async ({ app, page }) => {
  await app.open();
  const tabTo = async (target) => {
    for (let stop = 0; stop < 80 && !(await target.evaluate((element) => element === document.activeElement)); stop++)
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await tabTo(app.button("Clear"));
  await page.keyboard.press("Enter");
  await tabTo(app.plane);
  for (const key of "Enter ArrowUp ArrowUp Enter 2 ArrowRight ArrowRight ArrowRight ArrowRight Enter".split(" "))
    await page.keyboard.press(key);
  await expect(app.points).toHaveText("3");
  await expect.poll(() => app.number("train-loss")).toBeGreaterThan(0.1);
  await page.keyboard.press("s");
  await expect(app.epoch).toHaveText("1");
  await page.keyboard.press("t");
  await expect.poll(() => app.number("train-loss")).toBeLessThan(0.02);
  await page.keyboard.press("r");
  await expect(app.epoch).toHaveText("0");
});

test("a point of a new class joins a running network", async ({ app, page }) => {
  await app.open();
  await app.press("Train");
  await expect.poll(() => app.number("epoch")).toBeGreaterThan(10);
  await app.press("Add a class");
  await app.click(0.93, 0.2);
  await expect(app.points).toHaveText("401");
  expect(await app.number("epoch")).toBeGreaterThan(10);
  await expect(page.getByRole("button", { name: "Output 3" })).toBeVisible();
  await expect(app.button("Pause")).toBeVisible();
});

test("points can be moved, sprayed and erased, and each stroke undone", async ({ app }) => {
  await app.open();
  await app.press("Clear");
  await app.click(0.25, 0.5);
  await app.drag([0.25, 0.5], [0.75, 0.5]);
  const { points, frame } = (await app.saved()).experiment.data;
  expect(points[0][0]).toBeCloseTo(0.25 * frame[0][0] + 0.75 * frame[1][0], 1);
  await app.field("Spray points").check();
  await app.drag([0.2, 0.2], [0.5, 0.2]);
  const sprayed = await app.number("point-count");
  expect(sprayed).toBeGreaterThan(10);
  await app.field("Erase points").check();
  await app.click(0.75, 0.5);
  for (const [button, count] of [
    ["Undo", sprayed],
    ["Undo", 1],
    ["Redo", sprayed],
    ["Redo", sprayed - 1],
  ]) {
    await app.press(button);
    await expect(app.points).toHaveText(String(count));
  }
});

test("the second tutorial stops at its goal with every point answered, and can be probed", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await page.getByRole("button", { name: "Tutorial 2" }).click();
  await app.flatOut();
  await app.press("Train");
  await expect(page.getByText(/Goal reached at epoch \d+/)).toBeVisible();
  await expect(page.getByRole("tabpanel").getByRole("img", { name: "right" })).toHaveCount(8);
  await app.type("x", 6.5);
  await app.type("y", 272);
  await expect(page.locator(".probe-answer .class-name")).toHaveText("[0, 1]");
});

test("divergence pauses training and says what to try", async ({ app, page }) => {
  await app.open("#problem=regression&learningRate=10&seed=1");
  await app.press("Train");
  await expect(page.getByRole("button", { name: /^Start again with: Learning rate/ })).toBeVisible();
  await expect(app.button("Train")).toBeVisible();
  await expect.poll(async () => Number.isFinite(await app.number("train-loss"))).toBe(true);
});
