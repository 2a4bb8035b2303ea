import { Playground } from "../support/module.js";
import { appOn, expect, test } from "../support/site.js";
import { backUp, storedLabels } from "../support/storage.js";

const titles = (page) => page.getByLabel("Title", { exact: true }).evaluateAll((all) => all.map(({ value }) => value));

test("a piece shows its picture and score, and can be renamed, duplicated and deleted", async ({ app, page }) => {
  await app.open();
  await app.trainPast(80);
  await app.press("Earlier work");
  await expect(app.pieces(/400 points · epoch \d+ · (9\d|100)[.\d]*% of test points right/)).toHaveCount(1);
  const colours = await app
    .pieces("")
    .locator("canvas")
    .evaluate(
      (canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 128, 128).data.buffer)).size,
    );
  expect(colours).toBeGreaterThan(50);
  await app.field("Title").fill("<b>Mine");
  await page.keyboard.press("Enter");
  await app.press("Duplicate “<b>Mine”");
  await expect.poll(() => titles(page)).toEqual(["<b>Mine (copy)", "<b>Mine"]);
  await page.keyboard.press("Escape");
  await app.press("Step");
  await page.reload();
  await app.press("Earlier work");
  page.once("dialog", (dialog) => dialog.accept());
  await app.press("Delete “<b>Mine”");
  await expect.poll(() => titles(page)).toEqual(["<b>Mine (copy)"]);
  await expect(app.epoch).toHaveText("0");
});

test("everything goes to one file, and comes back in another browser, once", async ({ app, page, browser, site }) => {
  await app.open();
  await app.draw(3);
  await app.trainPast(2);
  const drawn = await app.saved();
  await app.open("#lesson=xor");
  await app.field("Three in four at best").check();
  const file = { name: "all.json", mimeType: "application/json", buffer: Buffer.from(await backUp(app, page)) };

  const otherPage = await browser.newPage();
  const other = appOn(otherPage, site);
  await other.open();
  await other.paste(file.buffer.toString().slice(0, -99));
  await expect(other.alert).toContainText("damaged");
  await other.press("Earlier work");
  for (const words of ["added to Earlier work: 2", "all of this already"]) {
    await other.field("Restore from a file").setInputFiles(file);
    await expect(otherPage.getByText(words)).toBeVisible();
  }
  await otherPage.keyboard.press("Escape");
  await other.reopen("3 points");
  await expect(other.points).toHaveText("3");
  expect(await other.saved()).toEqual(drawn);
  await other.reopen("400 points");
  await expect(other.field("Three in four at best")).toBeChecked();
});

test("only untitled work on built-in data is dropped, and only beyond the latest 50", async ({ app, page }) => {
  await app.open();
  await app.draw(2);
  const pieceOn = (count) => ({
    label: { id: `piece${count}`, changedAt: count, title: count === 10 ? "Titled" : undefined },
    document: new Playground({ data: { count } }).save(),
  });
  const work = Array.from({ length: 55 }, (_, index) => pieceOn(10 + index));
  await app.paste(JSON.stringify({ format: "backprop-playground-shelf", version: 2, work, parts: {} }));
  const counts = async () => (await storedLabels(page)).map(({ points }) => points).sort((a, b) => a - b);
  await expect.poll(counts).toEqual([2, 10, ...Array.from({ length: 50 }, (_, index) => 15 + index)]);
});

test("a reload that loses the history entry's state comes back to the same piece", async ({ app, page }) => {
  // Chromium does this only when the address changes at the wrong moment.
  await page.addInitScript(() => history.replaceState(null, ""));
  await app.open();
  for (const epoch of ["1", "2", "3"]) {
    await app.press("Step");
    await expect(app.epoch).toHaveText(epoch);
    await page.reload();
    await expect(app.epoch).toHaveText(epoch);
  }
  await app.press("Earlier work");
  await expect(app.pieces("")).toHaveCount(1);
});
