// Handwritten digits on the page.

import { pathToFileURL } from "node:url";
import { expect, test } from "../support/site.js";
import { DIGITS } from "../support/strokes.js";

/** Left, top and side, as shares of the pad. */
const PLACES = [
  [0.08, 0.06, 0.88],
  [0.4, 0.4, 0.2],
  [0.02, 0.02, 0.3],
  [0.68, 0.02, 0.3],
  [0.02, 0.68, 0.3],
  [0.72, 0.72, 0.25],
];

async function openDigits({ app, page }, epochs) {
  await app.open();
  await app.field("Digits").click();
  await expect(app.points).toHaveText("12000");
  await app.trainPast(epochs);
  return page.getByTestId("answer");
}

async function drawDigit(page, digit, [left, top, side] = PLACES[0]) {
  const pad = await page.getByTestId("pad").boundingBox();
  for (const stroke of DIGITS[digit]) {
    for (const [index, [x, y]] of stroke.entries()) {
      await page.mouse.move(pad.x + (left + side * x) * pad.width, pad.y + (top + side * y) * pad.height);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  // The answer is at most two frames behind.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}

test("drawings that are small, large or in a corner are read right 9 times in 10", async ({ app, page }) => {
  const answer = await openDigits({ app, page }, 5);
  const wrong = [];
  for (const place of PLACES) {
    for (const digit of DIGITS.keys()) {
      await expect(answer).toHaveText("–");
      await drawDigit(page, digit, place);
      if ((await answer.textContent()) !== String(digit)) wrong.push([digit, place]);
      await app.press("Wipe the pad");
    }
  }
  expect(wrong.length, JSON.stringify(wrong)).toBeLessThanOrEqual(6);
  await drawDigit(page, 0, PLACES[2]);
  await app.field("Size and centre").uncheck();
  await expect(answer).not.toHaveText("0");
});

test("a drawing joins the training data, and outlasts a reload and the change to all the digits", async ({
  app,
  page,
}) => {
  await openDigits({ app, page }, 0);
  await drawDigit(page, 7);
  await app.field("Label").selectOption("4");
  await app.press("Add to training");
  await expect(app.points).toHaveText("12001");
  const before = await app.saved();
  expect(before.experiment.data).toMatchObject({ generator: "digits", pictures: [[4, expect.any(String)]] });
  await page.reload();
  await expect(app.points).toHaveText("12001");
  expect((await app.saved()).run).toEqual(before.run);
  await app.press("Get all 70,000 (12 MB)");
  await expect(app.points).toHaveText("70001");
  await app.press("Undo");
  expect(await app.weights()).toBe(before.run.weights);
});

test("a mistake is opened from the matrix, a picture is fooled, and every view works", async ({ app, page }) => {
  const answer = await openDigits({ app, page }, 1);
  await app.tab("Results");
  await page.getByRole("button", { name: /^“3” read as “3”/ }).click();
  const pictures = page.getByTestId("gallery").getByRole("button");
  await expect(pictures).toHaveText(Array(24).fill("3 → 3"));
  await pictures.last().click();
  await app.tab("Data");
  await app.field("Fool it").check();
  await expect(answer).toHaveText(/^3/);
  await page.getByRole("slider", { name: "Nudge" }).press("End");
  await expect(page.getByText("Fooled")).toBeVisible();
  await app.field("Clusters").check();
  await expect(app.plane).toBeVisible();
  for (const [tab, part] of Object.entries({
    Network: "canvas",
    Backprop: "math",
    Landscape: "canvas",
    Layers: ".bars",
  })) {
    await app.tab(tab);
    await page.getByRole("tabpanel").locator(part).first().waitFor();
  }
  await page.getByRole("slider", { name: "Rewind" }).press("Home");
  await expect(app.epoch).toHaveText("0");
  await app.tab("Compare");
  await app.field("Seeds").selectOption("1");
  await app.press("Start race");
  await expect(page.locator(".finishes button")).toHaveCount(3);
  await app.field("Circle").check();

  await app.tab("Data");
  await expect(page.getByText("25 parameters")).toBeVisible();
});

test("a failed download says so, changes nothing, and can be tried again", async ({ app, page }) => {
  await app.open();
  await page.route("**/digits.bin", (route) => route.abort(), { times: 1 });
  await app.field("Digits").click();
  await expect(app.alert).toContainText("could not be downloaded");
  await expect(app.field("Circle")).toBeChecked();
  await app.field("Digits").click();
  await expect(app.points).toHaveText("12000");
});

test("the offline file has the small set", async ({ app, page }) => {
  await page.goto(pathToFileURL("dist/offline.html").href);
  await app.field("Digits").click();
  await expect(app.points).toHaveText("12000");
});

test("a table of pixels is imported as pictures, and kept", async ({ app, page }) => {
  const row = (at) => [
    at % 2 ? "left" : "right",
    ...Array.from({ length: 64 }, (_, pixel) => (pixel % 8 < 4 === (at % 2 === 1) ? 255 - at : 0)),
  ];
  const header = ["label", ...Array.from({ length: 64 }, (_, pixel) => `pixel${pixel}`)];
  await app.open();
  await app.importTable([header, ...Array.from({ length: 40 }, (_, at) => row(at))].join("\n"));
  await app.trainPast(20);
  await page.reload();
  await page.getByRole("button", { name: "An example of “left”" }).first().click();
  await expect(page.getByTestId("answer")).toHaveText("left");
});
