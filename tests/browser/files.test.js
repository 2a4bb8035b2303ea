import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { HOSTILE_NAMES, Playground, seededRandom } from "../support/module.js";
import { appOn, expect, test } from "../support/site.js";

test.beforeEach(({ app }) => app.open());

test("a pasted table is previewed, and imported with its names", async ({ app, page }) => {
  await app.paste(
    "id\theight\tage\tweight\tanimal\n1\t25\t3.5\t4.1\tcat\n2\t58\t2.5\t27\tdog\n3\tNA\t1.5\t3.3\tcat\n4\t61\t9.5\t30\tdog",
  );
  await expect(page.getByText("It is an id.")).toBeVisible();
  await app.field("Role of age").selectOption("unused");
  await expect(page.getByText("Line 4: height has no value.")).toBeVisible();
  await app.press("Import");
  await expect(app.plane).toHaveAccessibleName(/3 points\. height runs .* and weight runs/);
  expect(String(await app.download("Points"))).toBe(
    "\uFEFFheight,weight,animal,set\n25.0,4.1,cat,train\n58.0,27.0,dog,train\n61.0,30.0,dog,train\n",
  );
});

test("a dropped GBK file asks for its encoding", async ({ app, page }) => {
  const bytes = [...Buffer.from("1.5,2,"), 0xca, 0xc7, ...Buffer.from("\n3.5,4,"), 0xb7, 0xf1];
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "melons.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
  await expect(app.alert).toContainText("GBK");
  await app.field("Encoding").selectOption("GBK");
  await expect(page.getByText("2 points in these classes: 是, 否")).toBeVisible();
});

test("a workbook opens, and a damaged one says so", async ({ app, page }) => {
  const workbook = readFileSync("tests/fixtures/pets.xlsx");
  await app.chooseFile("cut.xlsx", workbook.subarray(0, 900));
  await expect(app.alert).toContainText("damaged");
  await page.keyboard.press("Escape");
  await app.chooseFile("pets.xlsx", workbook);
  await expect(page.getByText("Line 6: height has no value.")).toBeVisible();
  await app.press("Import");
  expect((await app.saved()).experiment.data.points).toEqual([
    [25, 4.125, 0],
    [58, 27, 1],
    [23, 3.6, 0],
  ]);
});

test("a workbook's cells keep their types, its charts and hidden sheets are passed over, and its flaws are named", async ({
  app,
  page,
}) => {
  const open = (name) => app.chooseFile(`${name}.xlsx`, readFileSync(`tests/fixtures/workbooks/${name}.xlsx`));
  for (const [name, first] of Object.entries({
    mixed: 1.125,
    chartsheet: 1.56,
    hidden: expect.any(Number),
    dates: 2020,
    pct: 5,
  })) {
    await open(name);
    if (name === "mixed") await app.field("Decimal mark").selectOption("comma");
    await app.press("Import");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    const { points } = (await app.saved()).experiment.data;
    expect([points.length, points[0][0]], name).toEqual([30, first]);
  }
  for (const [name, cell] of Object.entries({ "far-cell": "XFD1048576", nocache: "B2" })) {
    await open(name);
    await expect(app.alert).toContainText(`cell ${cell}`);
    await page.keyboard.press("Escape");
  }
});

test("hostile class names stay text", async ({ app, page }) => {
  await app.paste(
    `<i>a\t<i>b\tc\n${HOSTILE_NAMES.map((name, at) => `${at}.5\t${at}.25\t"${name.replaceAll('"', '""')}"`).join("\n")}`,
  );
  await app.press("Import");
  await app.tab("Results");
  for (const name of HOSTILE_NAMES) await expect(page.getByRole("rowheader", { name })).toBeVisible();
  await expect(page.locator("b, i")).toHaveCount(0);
  expect(String(await app.download("Points"))).toContain(",'=1+1,");
});

test("a link carries the run, hides what the teacher chose, and opens in a tab that is already open", async ({
  app,
  page,
  browser,
  site,
}) => {
  await app.click(0.1, 0.2);
  await app.trainPast(5);
  await app.press("Share");
  await app.unfold("Hide controls in the link");
  await page.getByRole("dialog").getByLabel("Learning rate").check();
  const link = await app.field("Link").inputValue();
  await page.keyboard.press("Escape");

  const student = await browser.newPage();
  const theirs = appOn(student, site);
  await theirs.open();
  await student.goto(link);
  await expect(theirs.points).toHaveText("401");
  await expect(theirs.field("Learning rate")).toBeHidden();
  expect((await theirs.saved()).run.weights).toBe((await app.saved()).run.weights);
  await student.close();
});

test("a large link is made behind the busy sign, and Copy never offers a stale one", async ({ app, page }) => {
  const random = seededRandom(3);
  const points = Array.from({ length: 40_000 }, (_, index) => [+random().toFixed(5), +random().toFixed(5), index % 2]);
  await app.chooseFile("large.json", new Playground({ data: { points } }).save());
  await expect(app.points).toHaveText("40000");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.press("Share");
  const copied = async () => {
    await app.press("Copy: Link");
    await expect(app.button("Copy: Link")).toHaveText("Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    return JSON.parse(inflateSync(Buffer.from(link.split("#v2=")[1], "base64url")));
  };
  expect(await copied()).toHaveProperty("run");
  await app.field("Include the current weights").uncheck();
  const { run, experiment } = await copied();
  expect(run).toBeUndefined();
  expect(experiment.data.points.join()).toBe(points.join());
});

test("there is a QR code, and the embed works in a sandboxed iframe", async ({ app, page, site }) => {
  await app.press("Share");
  await app.unfold("QR code for the room");
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await app.unfold("Embed in a page");
  const snippet = await app.field("Iframe snippet").inputValue();
  // GitHub Pages allows any origin, which a sandboxed frame needs.
  await page.route(`${site}**`, async (route) => {
    if (route.request().url().endsWith("host"))
      return route.fulfill({
        contentType: "text/html",
        body: snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'),
      });
    const response = await route.fetch();
    return route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
  });
  await page.goto(`${site}host`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step" }).click();
  await expect(frame.getByTestId("epoch")).toHaveText("1");
  await expect(frame.getByRole("button", { name: "Share" })).toBeHidden();
});

test("a pasted TensorFlow Playground link shows its loss", async ({ app }) => {
  const [{ url, lossAtStart }] = JSON.parse(readFileSync("tests/reference/tf-playground-links.json"));
  await app.paste(url);
  await expect.poll(() => app.number("train-loss")).toBeCloseTo(lossAtStart[0], 3);
});

test("a TensorFlow Playground link says so if its noise is out of range", async ({ app, page }) => {
  const remark = page.getByText("The link asks for a noise of");
  await app.paste("Try https://playground.tensorflow.org/#noise=80&networkShape=3, please.");
  await expect(app.points).toHaveText("500");
  await expect(remark).toBeHidden();
  await app.paste("https://playground.tensorflow.org/#noise=150&networkShape=3");
  await expect(remark).toContainText(/150\..*would use 50,/);
});

test("a saved file resumes bit for bit, and a bad one leaves the work alone", async ({ app }) => {
  await app.trainPast(3);
  const file = String(await app.download("Save to a file"));
  await app.press("Clear");
  await app.chooseFile("run.json", file);
  await expect(app.points).toHaveText("400");
  await app.chooseFile("cut.json", file.slice(0, 300));
  await expect(app.alert).toContainText("cut short");
  const [epoch, expected] = [await app.number("epoch"), Playground.load(file)];
  await app.press("Step");
  await expect(app.epoch).toHaveText(String(epoch + 1));
  expected.trainStep(1);
  expect((await app.saved()).run).toEqual(JSON.parse(expected.save()).run);

  await app.press("Train");
  await app.paste('{"format": "another"}');
  await expect(app.alert).toContainText("not a file saved by");
  await expect(app.button("Pause")).toBeVisible();
});

test("pictures and the error history are exported", async ({ app }) => {
  await app.press("Step");
  await app.tab("Results");
  for (const name of ["Plane", "Network", "Error plot"]) {
    const picture = await app.download(name);
    expect([String(picture.subarray(1, 4)), picture.readUInt32BE(16) === 1800, picture.length > 3000]).toEqual([
      "PNG",
      true,
      true,
    ]);
  }
  expect(String(await app.download("Error history"))).toMatch(/^epoch,train,test\n0,0\.\d+,0\.\d+\n1,/);
});

test("the offline file runs from disk, lessons, races and workbooks included", async ({ app, page }) => {
  const path = test.info().outputPath("offline.html");
  writeFileSync(path, await app.download("The whole playground in one file"));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await app.trainPast(3);
  await app.tab("Compare");
  await app.press("Start race");
  await expect(page.getByText(/10 of 10 reached/)).toHaveCount(3);
  await app.chooseFile("pets.xlsx", readFileSync("tests/fixtures/pets.xlsx"));
  await expect(page.getByText("3 points in these classes")).toBeVisible();
  await page.keyboard.press("Escape");
  await app.press("Lessons");
  await page.getByRole("button", { name: /XOR/ }).click();
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
});
