// Each lesson from its link to its end, as a student would go through it.

import { lessons } from "../support/lessons.js";
import { expect, test } from "../support/site.js";

/** Does what a step asks, with every hint and Show me. */
async function doStep(app, card, { question, goal = [], hints = [], solution }) {
  if (question?.kind === "choice") await card.getByRole("radio").nth(question.answer).check();
  if (question?.kind === "number") {
    await app.field("Your answer").fill(String(question.answer));
    await app.press("Check");
  }
  if (question?.kind === "text") await app.field("Your answer").fill("It weighs pixels.");
  if (goal.length > 0) await app.flatOut();
  if (solution) {
    for (const hint of hints.keys()) await app.press(hint === 0 ? "A hint" : "Another hint");
    await app.press("Show me");
  } else if (goal.some(({ learnedFrom }) => learnedFrom === 0)) {
    while (await app.button("Next").isVisible()) await app.press("Next");
    await app.press("Apply");
  } else if (goal.length > 0) {
    await app.press(goal.includes("raced") ? "Start race" : "Train");
  }
  if (question?.kind !== "text")
    await expect(card).toContainText(question ? "You were right." : "Goal reached", { timeout: 60_000 });
}

for (const { id, title, steps } of lessons) {
  test(`lesson ${id} can be completed, and is then ticked, but starts afresh`, async ({ app, page, site }) => {
    await page.goto(`${site}#lesson=${id}`);
    const card = page.getByTestId("lesson");
    for (const [index, step] of steps.entries()) {
      if (index > 0) await app.press("Next step");
      await expect(card).toContainText(`Step ${index + 1} of`);
      await doStep(app, card, step);
    }
    await app.press("Lessons");
    await app.press(`finished ${title.en}`);
    await expect(card).toContainText("Step 1 of");
    await expect(card.locator(".task")).toHaveCount(0);
  });
}

test("a challenge starts from fresh weights, and says when a change has missed them", async ({ app, page }) => {
  await app.open("#lesson=learning-rate");
  await app.press("Train");
  await expect(page.getByText("Stopped at epoch 150")).toBeVisible();
  await app.press("Next step");
  await expect(app.epoch).toHaveText("0");
  await app.press("Undo");
  expect(await app.number("epoch")).toBeGreaterThan(5);
  await app.field("Learning rate").selectOption("0.1");
  await expect(page.getByTestId("lesson")).toContainText("still has its old weights");

  // What the student has tried is left alone.
  await app.press("Previous step");
  await app.press("Next step");
  expect(await app.number("epoch")).toBeGreaterThan(5);
  await app.press("Reset");
  await app.press("Train");
  await expect(page.getByTestId("lesson")).toContainText("Goal reached");

  await app.press("Previous step");
  await expect(page.getByTestId("lesson")).toContainText("own setting of: Learning rate");
  await app.press("Put the settings back");
  expect((await app.saved()).experiment.training.learningRate).toBe(10);
});

test("a clicker turns the steps, each scene keeps its work, and the menu offers to carry on", async ({ app, page }) => {
  await app.open("#lesson=weight-sizes");
  await app.trainPast(2);
  const epoch = await app.epoch.textContent();
  await page.keyboard.press("PageDown");
  await expect(app.epoch).toHaveText("0");
  await app.press("Leave the lesson");
  await expect(page.getByTestId("lesson")).toBeHidden();
  await page.reload();
  await app.press("Lessons");
  await page.getByRole("button", { name: /^Carry on/ }).click();
  await expect(page.getByTestId("lesson")).toContainText("Step 2 of 3");
  await page.keyboard.press("ArrowLeft");
  await expect(app.epoch).toHaveText(epoch);
});

test("a lesson shows only its own controls, and leaving brings the rest back", async ({ app }) => {
  await app.open("#lesson=one-neuron");
  await app.press("Next step");
  await expect(app.field("x²")).toBeVisible();
  await expect(app.field("Learning rate")).toBeHidden();
  await app.press("Leave the lesson");
  await expect(app.field("Learning rate")).toBeVisible();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page, its lessons and its errors are in Chinese, and can be switched", async ({ app, page }) => {
    await app.open("#lesson=xor");
    await expect(page.getByRole("heading", { name: "异或需要隐藏层" })).toBeVisible();
    await app.open("#lesson=real-table");
    await app.tab("结果");
    await expect(app.field("脯氨酸")).toBeVisible();
    await app.paste("https://example.org/#v1=AAAA");
    await expect(app.alert).toContainText("链接被截断");
    await app.press("EN");
    await page.reload();
    await expect(app.button("Train")).toBeVisible();
  });
});

test("a lesson starts clean of an earlier topic's pins, race and tool", async ({ app, page }) => {
  await app.open();
  await app.field("Erase points").check();
  await app.trainPast(2);
  await app.tab("Compare");
  await app.press("Pin this run");
  await app.press("Start race");
  await expect(page.getByText(/reached the goal/).first()).toBeVisible();
  await app.press("Lessons");
  await page.getByRole("button", { name: /An optimiser race/ }).click();
  await expect(app.button("Start race")).toBeVisible();
  await expect(page.getByText(/reached the goal|Pin 1/)).toHaveCount(0);
  await app.press("Leave the lesson");
  await expect(app.field("Add points")).toBeChecked();
});
