import { Playground } from "../support/module.js";
import { expect, test } from "../support/site.js";

for (const [name, change] of Object.entries({
  "a unit": (app) => app.press("Add a unit to layer 1"),
  "the die": (app) => app.press("Re-roll the starting weights"),
  noise: (app) => app.field("Noise").press("ArrowRight"),
  Reset: (app) => app.press("Reset"),
})) {
  test(`Undo after ${name}, training and ${name} again brings back the trained network`, async ({ app }) => {
    await app.open();
    await app.click(0.1, 0.1);
    await app.press("Undo");
    await change(app);
    await app.trainPast(3);
    const before = await app.saved();
    await change(app);
    await app.press("Undo");
    const after = await app.saved();
    expect([after.experiment, after.run]).toEqual([before.experiment, before.run]);
  });
}

test("Undo after Reset leaves the last point", async ({ app }) => {
  await app.open();
  await app.click(0.1, 0.1);
  await app.trainPast(3);
  const epoch = await app.epoch.textContent();
  await app.press("Reset");
  await app.press("Undo");
  await expect(app.points).toHaveText("401");
  await expect(app.epoch).toHaveText(epoch);
});

test("Undo after a typed weight brings back the old weight, and nothing else", async ({ app }) => {
  await app.open();
  await app.press("Add a unit to layer 1");
  const before = await app.weights();
  await app.press("Output");
  await app.type("bias", 5);
  expect(await app.weights()).not.toBe(before);
  await app.press("Undo");
  expect(await app.weights()).toBe(before);
});

test("Undo never leaves a reloaded scene, a link or an embed", async ({ app, page }) => {
  await app.open();
  await app.draw(3);
  await page.reload();
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.points).toHaveText("3");
  for (const embed of [false, true]) {
    await app.open(new Playground({ data: { count: 50 }, view: { hide: ["learningRate"], embed } }).toLink(""));
    await expect(app.points).toHaveText("50");
    await page.keyboard.press("Control+z");
    await expect(app.points).toHaveText("50");
    await expect(app.field("Learning rate")).toBeHidden();
  }
});

for (const [name, goOn] of Object.entries({
  "another rate": (app) => app.field("Learning rate").selectOption("0.1"),
  "a new point": (app) => app.click(0.1, 0.1),
  "a new class": (app) => app.press("Add a class"),
  "a step": (app) => app.press("Step"),
  "a reload": (_, page) => page.reload(),
})) {
  test(`after a rewind and ${name}, the later run can be reached`, async ({ app, page }) => {
    await app.open();
    await app.trainPast(5);
    const trained = await app.weights();
    await app.field("Rewind").fill("0");
    await expect(app.epoch).toHaveText("0");
    await goOn(app, page);
    if (name !== "a reload") await app.press("Undo");
    await app.field("Rewind").press("End");
    expect(await app.weights()).toBe(trained);
  });
}

test("a click on the error plot that slips does nothing, and a drag rewinds", async ({ app, page }) => {
  await app.open();
  await app.press("Train");
  await expect.poll(() => app.number("epoch")).toBeGreaterThan(10);
  const { x, y, width, height } = await page.getByTestId("error-plot").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 1, y + height / 2);
  await expect(app.button("Pause")).toBeVisible();
  await page.mouse.move(x, y + height / 2);
  await expect(app.epoch).toHaveText("0");
});

for (const [name, leave] of Object.entries({
  "leaving it and Undo": async (app, page) => {
    await app.press("Leave the lesson");
    await page.keyboard.press("Control+z");
  },
  "an import": (app) => app.importTable("x,y,pet\n1,2,cat\n3,4,dog\n5,1,cat"),
  "opening a file saved in it": async (app) => app.paste(JSON.stringify(await app.saved())),
})) {
  test(`a lesson's hidden controls are back after ${name}`, async ({ app, page }) => {
    await app.open("#lesson=xor");
    await expect(app.field("Learning rate")).toBeHidden();
    await leave(app, page);
    await expect(app.field("Learning rate")).toBeVisible();
    await page.reload();
    await expect(app.field("Learning rate")).toBeVisible();
  });
}
