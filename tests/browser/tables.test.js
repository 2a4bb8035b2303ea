// A table of many columns, from its preview to an honest score.

import { readFileSync } from "node:fs";
import { Playground } from "../support/module.js";
import { expect, test } from "../support/site.js";

/** A plant grows if it is in the sun or is watered well. Its pot has nothing to do with it. */
function plants() {
  const row = (index) => {
    const [water, place] = [(index * 37) % 100, ["sun", "shade", "cellar"][index % 3]];
    const pot = index % 9 === 0 ? "" : 10 + ((index * 13) % 17);
    return `${index + 1},plant ${index},${water},${place},${pot},${place === "sun" || water > 60 ? "grew" : "wilted"}`;
  };
  return `id,name,water,place,pot,fate\n${Array.from({ length: 300 }, (_, index) => row(index)).join("\n")}`;
}

test.beforeEach(({ app }) => app.open());

test("a wide table trains until it stops early, and its test score waits to be asked for", async ({ app, page }) => {
  await app.paste(plants());
  await expect(app.field("Role of name")).toHaveValue("unused");
  await expect(app.field("Kind of place")).toHaveValue("category");
  await app.press("Import");
  await expect(app.points).toHaveText("300");
  await app.flatOut();
  await app.press("Train");
  await expect(page.getByText(/^Stopped early/)).toBeVisible({ timeout: 30_000 });
  await app.tab("Results");
  await expect(page.getByRole("heading", { name: "Right answers on the validation points" })).toBeVisible();
  await expect(page.getByTestId("test-loss")).toBeHidden();
  await app.press("Show the test score");
  await expect(page.getByRole("heading", { name: "Right answers on the test points" })).toBeVisible();
  await expect(page.locator(".meter")).toHaveText([
    /network(9\d|100)%/,
    /linear/,
    /commonest class[56]\d%/,
    /place|water/,
    /place|water/,
    /pot/,
  ]);

  await app.field("place").selectOption({ label: "cellar" });
  await app.type("water", 5);
  await expect(page.locator(".probe-answer")).toContainText("wilted");
  const file = { name: "new.csv", mimeType: "text/csv", buffer: Buffer.from("place,pot,water\nsun,12,3\nshade,15,4") };
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.field("Predict a file").setInputFiles(file),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(
    "\uFEFFplace,pot,water,predicted fate\nsun,12,3,grew\nshade,15,4,wilted\n",
  );

  const before = await app.saved();
  await page.reload();
  expect(await app.saved()).toEqual(before);
});

test("every view works on wide data, and the plane shows any two columns or the main components", async ({
  app,
  page,
}) => {
  await app.field("Wine").check();
  await app.trainPast(1);
  await app.field("Up").selectOption({ label: "proline" });
  await expect(app.plane).toHaveAccessibleName(/alcohol runs .* proline runs/);
  await app.field("Across").selectOption({ label: "Main components" });
  await expect(app.plane).toHaveAccessibleName(/component 1 runs/);
  await app.field("Across").selectOption({ label: "Last hidden layer" });
  await expect(app.plane).toHaveAccessibleName(/last hidden layer/);
  await app.click(0.5, 0.5);
  await expect(app.points).toHaveText("178");
  for (const [tab, part] of Object.entries({
    Network: ".unit",
    Backprop: "math",
    Landscape: "canvas",
    Layers: ".bars",
    Results: ".meter",
  })) {
    await app.tab(tab);
    await page.getByRole("tabpanel").locator(part).first().waitFor();
  }
  await app.tab("Compare");
  await app.field("Race by").selectOption("l2");
  await app.field("Seeds").selectOption("1");
  await app.field("Epochs").selectOption("30");
  await app.press("Start race");
  await expect(page.getByText(/best validation error/)).toHaveCount(3);
  await app.field("Circle").check();
  await expect(page.getByTestId("validation-loss")).toBeHidden();
  await expect(app.alert).toBeHidden();
});

test("a date is typed and shown as a date", async ({ app, page }) => {
  // The sale is late from 2024 on.
  const row = (index) =>
    `${2022 + (index % 4)}-0${1 + (index % 9)}-1${index % 7},${(index * 37) % 50},${(index * 13) % 17},${index % 4 < 2 ? "early" : "late"}`;
  await app.importTable(`sold,width,depth,class\n${Array.from({ length: 200 }, (_, index) => row(index)).join("\n")}`);
  // It may stop early by itself, and then there is no Pause to press.
  await app.press("Train");
  await expect.poll(() => app.number("epoch")).toBeGreaterThan(15);
  await page.reload();
  await app.tab("Results");
  await expect(page.getByRole("cell", { name: /^202\d-0\d-1\d$/ })).toHaveCount(8);
  for (const [date, answer] of [
    ["2022-03-04", "early"],
    ["2025-06-30", "late"],
  ]) {
    await app.field("sold").fill(date);
    await expect(page.locator(".probe-answer")).toContainText(answer);
    await expect(app.field("sold")).toHaveValue(date);
  }

  const buffer = Buffer.from("sold,width,depth\n1/6/22,20,8\n2/7/25,20,8");
  await app.field("Predict a file").setInputFiles({ name: "new.csv", mimeType: "text/csv", buffer });
  await expect(app.alert).toContainText("“1/6/22” is ambiguous");
  const [download] = await Promise.all([page.waitForEvent("download"), app.field("Dates").selectOption("12/31/2024")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("1/6/22,20,8,early\n2/7/25,20,8,late");
});

test("a diagnosis offers its remedy as one click", async ({ app, page }) => {
  await app.open(new Playground({ training: { l2: 0.1 } }).toLink(""));
  await expect(app.points).toHaveText("400");
  await app.flatOut();
  await app.press("Train");
  await app.press("Start again with: L2 0");
  await expect.poll(() => app.number("train-loss")).toBeLessThan(0.05);
  await expect(page.locator(".remedy")).toBeHidden();
});
