// A lesson is written, done by three students, handed in and marked.

import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { Attempt, lessonLink, Playground } from "../support/module.js";
import { appOn, expect, test } from "../support/site.js";

async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  };
}

async function writeLesson(app, page) {
  await app.press("Lessons");
  await app.press("Write a lesson");
  await app.field("Title of the lesson").fill("Week 2");
  await app.press("Add this scene as a step");
  await app.field("Text").fill("What is $2^3$?");
  await app.field("Number").check();
  await app.type("Right answer", 8);
  await app.press("Done");

  await app.field("Moons").check();
  await app.press("Add this scene as a step");
  await app.field("Text").fill("Part the **moons**.");
  await app.press("Add a goal");
  await app.press("Add a condition");
  await app.press("Done");

  await app.press("Add a step that carries on");
  await app.field("Text").fill("Which is secret?");
  await app.field("Choices").check();
  await app.field("Choice 1").fill("=1+1");
  await app.field("Choice 2").fill("<b>x");
  await app.field("Choice 2 is right").check();
  await app.field("What to say afterwards").fill("It was the second.");
  await app.press("Done");
  await app.field("To be marked").check();
  await page.reload();
  await app.press("Check goals");
  await expect(page.getByText("✓ Met in 3 of 3 runs")).toBeVisible();
  await app.press("Close");
  await app.press("Give it to students");
  await expect(app.field("Link")).toHaveValue(/#steps=/);
  return app.field("Link").inputValue();
}

async function doHomework(browser, link, { name, number, trains, choice }) {
  const page = await browser.newPage();
  const app = appOn(page, link);
  await app.open();
  await expect(page.getByTestId("lesson").locator("math msup")).toHaveText("23");
  await app.type("Your answer", number);
  await app.press("Next step");
  await app.press(trains ? "Train" : "Step");
  await expect(page.getByText(trains ? "Goal reached" : /^1$/).first()).toBeVisible();
  await app.press("Next step");
  await app.field(choice).check();
  // The link, opened again, finds the work as it was left.
  await page.goto("about:blank");
  await app.open();
  await expect(app.field(choice)).toBeChecked();
  await expect(page.getByText(/You were right|Not yet/)).toHaveCount(0);
  await app.press("Hand in");
  await app.field("Your name").fill(name);
  const file = await downloadOf(page, "Save the file");
  await app.press("Make a text to paste");
  const text = await app.field("Text to paste").inputValue();
  await page.close();
  return { file, text };
}

test("a teacher writes three steps, and marks a right, a wrong and an edited hand-in", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  const link = await writeLesson(app, page);
  expect(Attempt.fromLink(link).lesson()).not.toMatch(/"answer"|the second/);
  await app.press("Close");
  // The hand-ins are marked against the lesson as it was given out.
  await app.press("Move step 3 up");

  const right = await doHomework(browser, link, { name: "Right/One", number: 8, trains: true, choice: "<b>x" });
  const wrong = await doHomework(browser, link, { name: "Wrong", number: 6, trains: false, choice: "=1+1" });
  const edited = await doHomework(browser, link, { name: "Edited", number: 8, trains: false, choice: "<b>x" });
  expect(right.file.name).toBe("Right One - Week 2.hand-in.json");
  // Other data, and a curve that claims no error.
  const forged = JSON.parse(edited.file.buffer);
  const { experiment, history } = forged.steps[1].work;
  Object.assign(experiment.data, { count: 4 });
  for (const record of history.records) record.test = record.train = 0;

  await app.press("Lessons");
  await app.press("Mark hand-ins");
  const zip = zipSync({
    "class/a.json": right.file.buffer,
    "class/b.json": Buffer.from(JSON.stringify(forged)),
    "class/c.json": right.file.buffer.subarray(0, 300),
    "__MACOSX/._a": Buffer.from("x"),
  });
  await app
    .field("Add files or a zip")
    .setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await app.paste(`Here is mine:\n${wrong.text.replace(/.{70}/g, "$&\n")}\nThanks.`);
  const rows = page.locator(".marks tbody tr");
  await expect(rows).toHaveText([
    /^Edited2 \/ 3✓ 8✗ .*the data were changed/,
    /^Right\/One3 \/ 3✓ 8✓ .*✓ <b>x$/,
    /^Wrong0 \/ 3✗ 6✗ .*✗ =1\+1$/,
    /c\.json.*cut short/,
  ]);
  await app.press("Sort by Score");
  await expect(rows.first()).toContainText("Right/One");
  const csv = String((await downloadOf(page, "Save as CSV")).buffer);
  expect(csv).toContain(
    "name,points,out of,step 1 answer,step 1 right,step 2 goal,step 2 score,step 3 answer,step 3 right,flags,file",
  );
  expect(csv).toMatch(/\nWrong,0,3,6,0,0,0\.\d+,'=1\+1,0,,/);

  await app.press("Open Right/One's work in step 2");
  await expect(page.getByText("Moons", { exact: true })).toBeVisible();
  expect(await app.weights()).toBe(JSON.parse(right.file.buffer).steps[1].work.run.weights);
  await app.press("Back to the marks");
  await expect(rows).toHaveCount(4);
});

test("a stranger's text runs nothing and loads nothing", async ({ app, page, site }) => {
  const text = String.raw`<img src="https://example.org/a" onerror="alert(1)"> [x](javascript:alert(1)) $\href{https://example.org}{x}$ $\includegraphics{https://example.org/b}$ $\def\a{\a\a}\a$ costs $5 or $10, and $x^2$`;
  const scene = JSON.parse(new Playground().save());
  await app.open(
    lessonLink(
      JSON.stringify({
        format: "backprop-playground-lesson",
        version: 1,
        id: "x",
        title: "<b>x",
        steps: [{ scene, text }],
      }),
      "",
    ),
  );
  const card = page.getByTestId("lesson");
  await expect(card.locator("math msup")).toBeVisible();
  await expect(card).toContainText("costs $5 or $10");
  await expect(card.locator("img, b, [href], [src]")).toHaveCount(0);
  expect(page.url().startsWith(site)).toBe(true);
});

test("a built-in lesson opens in the editor, where its steps keep their scenes when they are reordered", async ({
  app,
  page,
}) => {
  await app.open("#lesson=xor");
  await app.unfold("More");
  await app.press("Edit a copy");
  await app.press("Back to the editor");
  await app.press("Move step 2 up");
  await app.press("Try it");
  await expect(page.getByTestId("lesson")).toContainText(/Step 1 of 2.*Build a network/);
  await expect(page.getByText("0 hidden layers")).toBeVisible();
});

test("an embed shows the controls that were chosen, and Share remembers them", async ({ app, page }) => {
  await app.open();
  await app.press("Share");
  await app.unfold("Hide controls in the link");
  await app.press("Tick all");
  for (const control of ["Train", "Learning rate"])
    await page.getByRole("dialog").getByLabel(control, { exact: true }).uncheck();
  await page.reload();
  await app.press("Share");
  await app.unfold("Embed in a page");
  const [hash] = (await app.field("Iframe snippet").inputValue()).match(/#[^"]*/);
  await app.press("Close");
  await app.open(hash);
  await expect(app.button("Share")).toBeHidden();
  await expect(page.getByRole("combobox")).toHaveCount(1);
  await expect(app.field("Learning rate")).toBeVisible();
});
