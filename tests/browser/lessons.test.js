// Each lesson from its link to its end, as a student would go through it.

import { lessons } from "../support/lessons.js";
import { expect, test } from "../support/site.js";

for (const { name, text, answer, reveal } of lessons) {
  test(`lesson ${name} can be completed`, async ({ app, page }) => {
    await app.open(`#lesson=${name}`);
    const card = page.getByRole("region", { name: "Lesson" });
    await card.getByLabel(text.en.choices[answer], { exact: true }).check();
    await expect(card).toContainText(text.en.test);
    await app.flatOut();
    if (reveal.updates) {
      for (let step = 0; step < 11; step++) await app.press("Next");
      await app.press("Apply");
    } else {
      await app.press(reveal.races ? "Start race" : "Train");
    }
    await expect(card).toContainText("You were right.");
    await app.press("Show me");
    await expect(card).toContainText("Goal reached", { timeout: 60_000 });
    const [lesson, plane] = [await card.boundingBox(), await app.plane.boundingBox()];
    expect(lesson.x + lesson.width).toBeLessThanOrEqual(plane.x);
  });
}

test("a lesson shows only its own controls, and leaving brings the rest back", async ({ app }) => {
  await app.open("#lesson=one-neuron");
  await expect(app.field("Learning rate")).toBeHidden();
  await app.press("Leave the lesson");
  await expect(app.field("Learning rate")).toBeVisible();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page, its lessons and its errors are in Chinese, and can be switched", async ({ app, page }) => {
    await app.open("#lesson=xor");
    await expect(page.getByRole("heading", { name: "异或需要隐藏层" })).toBeVisible();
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
