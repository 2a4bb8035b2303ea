// The layout, and the controls around it.

import { Playground } from "../support/module.js";
import { appOn, expect, PHONE, test } from "../support/site.js";

const VIEWS = ["Data", "Network", "Backprop", "Landscape", "Layers", "Compare", "Results"];

test("every view takes the centre, and can fill the screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const width = async () => (await page.getByTestId("stage").boundingBox()).width;
  await app.open("#lesson=xor");
  expect(await width()).toBeGreaterThanOrEqual(680);
  await app.press("Leave the lesson");
  for (const view of VIEWS) {
    await app.tab(view);
    await expect(app.plane).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId("error-plot")).toBeInViewport({ ratio: 1 });
  }
  await app.press("Fill the screen");
  await expect(app.field("Learning rate")).toBeHidden();
  expect(await width()).toBeGreaterThan(0.9 * (await page.evaluate(() => innerWidth)));
  await app.press("Leave full screen");
  await expect(app.field("Learning rate")).toBeVisible();
});

test("a link, the address and a reload open on the view that was on stage", async ({ app, page, browser }) => {
  await app.open();
  await app.tab("Landscape");
  await page.reload();
  await app.press("Share");
  for (const url of [await app.field("Link").inputValue(), page.url()]) {
    const other = await browser.newPage();
    await appOn(other, url).open();
    await expect(other.getByTestId("landscape")).toBeVisible();
    await other.close();
  }
});

for (const [width, height] of [
  [390, 844],
  [320, 568],
  [844, 390],
]) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });
    test("a lesson's control, the plane and the loss are in view together, and are large enough to touch", async ({
      app,
      page,
    }) => {
      await app.open("#lesson=learning-rate");
      await app.press("Next step");
      await app.field("Learning rate").scrollIntoViewIfNeeded();
      for (const part of [app.field("Learning rate"), app.plane, page.getByTestId("train-loss"), app.button("Train")])
        await expect(part).toBeInViewport({ ratio: 0.95 });
      expect((await app.plane.boundingBox()).width).toBeGreaterThan(140);
      await app.press("Leave the lesson");
      for (const view of VIEWS) {
        await app.tab(view);
        const small = await page.evaluate(() =>
          [...document.querySelectorAll("button:not(.unit), select, summary, input:not([type=checkbox])")]
            .filter((control) => control.checkVisibility({ visibilityProperty: true }))
            .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 42)
            .map((control) => control.outerHTML.slice(0, 90)),
        );
        expect(small).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  });
}

test.describe("with fingers", () => {
  test.use(PHONE);
  test("a pinch neither erases nor sprays", async ({ app, page, context }) => {
    await app.open();
    const cdp = await context.newCDPSession(page);
    const touch = (type, ...spots) =>
      cdp.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
    for (const tool of ["Erase points", "Spray points"]) {
      await app.field(tool).check();
      const [first, second, further] = [await app.spot(0.5, 0.5), await app.spot(0.6, 0.5), await app.spot(0.8, 0.5)];
      await touch("touchStart", first);
      await touch("touchStart", first, second);
      await touch("touchMove", first, further);
      await touch("touchEnd");
      await expect(app.points).toHaveText("400");
    }
    await page.touchscreen.tap(...(await app.spot(0.5, 0.5)));
    await expect(app.points).toHaveText("403");
  });
});

test("of two views that are chosen within one frame, the second stays", async ({ app, page }) => {
  await app.open();
  await page.evaluate(async () => {
    for (const name of ["compare", "results"]) {
      document.getElementById(`tab-${name}`).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise((resolve) => setTimeout(resolve, 200));
  });
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Results");
});

test("a short phone, upright or sideways, shows the loss curve and can rewind", async ({ app, page }) => {
  await app.open();
  await app.trainPast(3);
  for (const [width, height] of [
    [390, 664],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByTestId("error-plot")).toBeInViewport();
    await expect(page.getByRole("slider", { name: "Rewind" })).toBeInViewport();
  }
});

test("an untouched network follows the data set, and an edited one stays", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("25 parameters")).toBeVisible();
  await app.field("Spiral").check();
  await expect(page.getByTestId("network")).toHaveAccessibleName(/2-10-10-10-1/);
  await app.press("Remove a layer");
  await app.field("Curve").check();
  await expect(page.getByTestId("network")).toHaveAccessibleName(/1-10-10-1/);
});

test("any rate can be typed, and set back to automatic", async ({ app }) => {
  await app.open();
  await app.field("Learning rate").selectOption("other");
  await app.field("Other: Learning rate").clear();
  await app.field("Other: Learning rate").pressSequentially("0,05\n");
  expect((await app.saved()).experiment.training.learningRate).toBe(0.05);
  await app.field("Learning rate").selectOption("automatic");
  await expect(app.field("Learning rate")).toHaveValue("0.01");
});

test("a refusal names the control and its range", async ({ app }) => {
  await app.open();
  for (const units of [0, 2.5, -1]) {
    await app.type("Units in layer 1", units);
    await expect(app.alert).toHaveText("“Units in layer 1” must be a whole number from 1 to 256.");
  }
  await app.field("Learning rate").selectOption("other");
  await app.type("Other: Learning rate", -1);
  await expect(app.alert).toContainText("“Learning rate” must be from 0 to");
  await app.field("x").uncheck();
  await app.field("y").click();
  await expect(app.alert).toContainText("“Features” is empty");
});

test("classes are renamed and removed", async ({ app, page }) => {
  await app.open(new Playground({ data: { generator: "threeSpirals" } }).toLink(""));
  await app.press("Rename or remove classes");
  await app.field("Name of class 3").fill("owl");
  await app.press("Remove “A” and its points");
  await page.keyboard.press("Escape");
  await expect(app.points).toHaveText("400");
  expect((await app.saved()).experiment.data.classes).toEqual(["B", "owl"]);
});

test("clicking a line shows its own weight, and a slider's drag is one undo step", async ({ app, page }) => {
  const network = { hidden: [{ units: 2 }], startWeights: [1, 2, 3, 4, 0, 0, 0.5, -0.5, 0] };
  await app.open(new Playground({ network, view: { stage: "network" } }).toLink(""));
  const centre = async (name) => {
    const { x, y, width, height } = await app.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  for (const [from, to, weight] of [
    ["Input x", "Layer 1, unit 1", "1"],
    ["Input y", "Layer 1, unit 2", "4"],
  ]) {
    const [[left, top], [right]] = [await centre(from), await centre(to)];
    await page.mouse.click((3 * left + 7 * right) / 10, top);
    await expect(page.locator(":focus")).toHaveValue(weight);
  }
  const { x, y, width, height } = await app.field("Slide: bias").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(app.field("bias")).toHaveValue("5");
  await app.press("Undo");
  await expect(app.field("bias")).toHaveValue("0");
});

test("a typed position outlasts the mouse, and Results can list just the mistakes", async ({ app, page }) => {
  await app.open(new Playground({ view: { stage: "results" } }).toLink(""));
  await app.type("x", 1.25);
  await app.type("y", -2);
  await page.mouse.move(...(await app.spot(0.2, 0.2)), { steps: 3 });
  await app.press("Add as a point");
  expect((await app.saved()).experiment.data.points.at(-1)).toEqual([1.25, -2, 0]);
  await app.field("Only the mistakes").check();
  await expect(page.getByRole("img", { name: "wrong", exact: true })).toHaveCount(8);
});

test("a race says which data it ran on, and that it was stopped", async ({ app, page }) => {
  await app.open();
  await app.tab("Compare");
  await app.field("Epochs").selectOption("10000");
  await app.press("Start race");
  await app.press("Cancel");
  await app.field("Spiral").check();
  await expect(
    page.getByText(/Raced on: Circle. The points have changed since. It was stopped after \d+ of 30/),
  ).toBeVisible();
});

test("Layers shows each layer's spread, and remembers the units that were chosen", async ({ app, page }) => {
  await app.open();
  await app.tab("Layers");
  await expect(page.getByRole("img", { name: /^(Layer 1|Output): median \d/ })).toHaveCount(2);
  await app.field("The warped plane").check();
  await app.field("Unit up").selectOption({ value: "2" });
  await app.tab("Data");
  await app.tab("Layers");
  await expect(app.field("Unit up")).toHaveValue("2");
});
