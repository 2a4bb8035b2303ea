import { Playground, preset } from "../support/module.js";
import { expect, test } from "../support/site.js";

const openOn = (app, experiment) => app.open(new Playground({ view: { stage: "backprop" }, ...experiment }).toLink(""));

async function walkTo(app, page, title) {
  await page.locator(".stepper").waitFor();
  while (!(await page.locator(".stepper").textContent()).includes(title)) await app.press("Next");
}

test("Mazur's example gives the numbers of his post, and other numbers can be typed", async ({ app, page }) => {
  await openOn(app, preset("mazur"));
  await walkTo(app, page, "The loss");
  await expect(page.locator(".result")).toHaveText("0.298371");
  await walkTo(app, page, "Output: new weights");
  await expect(page.locator(".result")).toHaveText(["0.358916", "0.408666", "0.6", "0.511301", "0.56137", "0.6"]);
  await app.press("Apply");
  await expect(page.getByText("from 0.298371 to 0.291028")).toBeVisible();
  await app.field("Type numbers").check();
  await expect(app.field("w5")).toHaveValue("0.358916");

  await app.press("Undo");
  await app.type("t1", 0.75);
  await app.field("One update").check();
  await walkTo(app, page, "The loss");
  // Mazur's outputs are 0.75136507 and 0.772928465.
  await expect(page.locator(".result")).toHaveText(/^0.02356\d*$/);
});

test("after Apply, a point that is clicked shows its own numbers", async ({ app, page }) => {
  const { data, network, training } = preset("first-network");
  await openOn(app, { data: { ...data, points: [[0, 0, 1]], testPoints: [[2, 0, 0]] }, network, training });
  await walkTo(app, page, "Output: new weights");
  await app.press("Apply");
  await app.click(0.5 + 1 / 2.8, 0.5);
  await expect(page.getByText("The point (2, 0)")).toBeVisible();
  await walkTo(app, page, "Output: new weights");
  await expect(app.button("Apply")).toBeDisabled();
  await expect(page.getByText("This point is held back")).toBeVisible();
});

test("a wide network goes a layer at a time in matrix form, and shows Adam's working", async ({ app, page }) => {
  await openOn(app, {});
  await walkTo(app, page, "Layer 1: forward");
  await expect(page.locator("mtable")).toHaveCount(5);
  await walkTo(app, page, "Layer 1: new weights");
  const [g, m, v] = (await page.locator(".result").allTextContents()).map((text) => Number(text.replaceAll("−", "-")));
  expect(m / g).toBeCloseTo(0.1, 4);
  expect(v / g ** 2).toBeCloseTo(0.001, 6);
});

test("practice deals an exercise, blanks its numbers and checks the answers", async ({ app, page }) => {
  await openOn(app, {});
  await app.field("Practice").check();
  await app.press("New exercise");
  await expect(app.points).toHaveText("1");
  const { data, network } = (await app.saved()).experiment;
  const [[x, y], [w1, w2, , , b1]] = [data.points[0], network.startWeights];
  await walkTo(app, page, "weighted sums");
  await expect(page.locator(".result")).toHaveCount(0);
  await app.type("Answer 1", w1 * x + w2 * y + b1 + 0.01);
  await expect(page.getByText("Not yet")).toBeVisible();
  await app.type("Answer 1", (w1 * x + w2 * y + b1).toFixed(4));
  await expect(page.getByText("✓ Right")).toBeVisible();
  await app.press("New exercise");
  await expect.poll(async () => (await app.saved()).experiment.network.startWeights).not.toEqual(network.startWeights);
});

test("the perceptron steps a point at a time, and parts the classes", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await app.press("The perceptron");
  await expect(app.points).toHaveText("20");
  for (const steps of [1, 2]) {
    await app.press("Step");
    await expect.poll(async () => (await app.saved()).run.progress.steps).toBe(steps);
  }
  await app.trainPast(5);
  await expect(page.getByText("100% right")).toBeVisible();
});
