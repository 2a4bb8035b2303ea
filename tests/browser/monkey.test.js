// Random actions on a page that is training. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.

import { readFileSync } from "node:fs";
import { lessons } from "../support/lessons.js";
import { seededRandom } from "../support/module.js";
import { expect, test } from "../support/site.js";
import { readStorage } from "../support/storage.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);

/** Runs in the page: works one of the controls that are in view. */
function workAControl([which, how]) {
  const avoided = /Share|Delete|中文/;
  const root = document.querySelector("dialog[open]") ?? document;
  const usable = (control) =>
    !control.disabled && control.checkVisibility() && !avoided.test(control.ariaLabel ?? control.textContent);
  const controls = [...root.querySelectorAll("button, summary, select, input:not([type=file])")].filter(usable);
  const control = controls[Math.floor(which * controls.length)];
  if (control.matches("select")) control.selectedIndex = Math.floor(how * control.length);
  else if (control.type === "range") control.value = how * control.max;
  else if (control.type === "number") control.value = [0, 1, 3, 12, -1, 0.5, 1e30, ""][Math.floor(how * 8)];
  else control.click();
  if (control.matches("select, [type=range], [type=number]"))
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Runs in the page. */
function readPlane() {
  const [plane, count] = [".plane", "[data-testid=point-count]"].map((part) => document.querySelector(part));
  return plane && { tool: plane.dataset.tool, count: Number(count.textContent), piece: history.state?.place.id };
}

/** Runs in the page, in one go, since work that is still being opened may replace the plane at any moment. */
function planeInView() {
  const plane = document.querySelector("[data-testid=plane]");
  if (!plane?.checkVisibility()) return undefined;
  plane.scrollIntoView({ block: "nearest" });
  return plane.getBoundingClientRect().toJSON();
}

test("no exception, no NaN and no lost point", async ({ app, page, faults }) => {
  test.setTimeout(120_000 + 400 * ACTIONS);
  const random = seededRandom(Number(process.env.MONKEY_SEED ?? 1));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const spotIn = ({ x, y, width, height }) => [
    x + (0.05 + 0.9 * random()) * width,
    y + (0.05 + 0.9 * random()) * height,
  ];
  await app.open();
  await app.paste("mine,b,c\n0.125,1,keep\n2.5,3,me");
  await app.press("Import");
  await app.field("Spiral").check();

  const control = () => page.evaluate(workAControl, [random(), random()]);
  /** Only a finger that is erasing, or an undo, may lower the count. */
  const keepingPoints = (action) => async () => {
    const before = await page.evaluate(readPlane);
    await action();
    const after = await page.evaluate(readPlane);
    // Pictures have no plane, and what an earlier action opened may have arrived only now.
    if (before && after && after.piece === before.piece && before.tool !== "erase")
      expect(after.count).toBeGreaterThanOrEqual(before.count);
  };
  /** A phone hides the plane beside some views. */
  const onThePlane = (action) =>
    keepingPoints(async () => {
      const box = await page.evaluate(planeInView);
      if (box) await action(box);
    });
  const actions = [
    ...Array(8).fill(control),
    onThePlane((box) => page.mouse.click(...spotIn(box))),
    onThePlane(async (box) => {
      await page.mouse.move(...spotIn(box));
      await page.mouse.down();
      await page.mouse.move(...spotIn(box), { steps: 6 });
      await page.mouse.up();
    }),
    keepingPoints(() => page.keyboard.press(pick(["t", "t", "s", "r"]))),
    keepingPoints(async () => {
      const plot = page.getByTestId("error-plot");
      // A phone hides it beside most views.
      if (await plot.isVisible())
        await plot.dragTo(plot, { targetPosition: { x: 60 + 100 * random(), y: 50 }, force: true });
    }),
    keepingPoints(() =>
      page.setViewportSize(
        pick([
          { width: 1280, height: 720 },
          { width: 800, height: 1000 },
          { width: 390, height: 844 },
        ]),
      ),
    ),
    () => page.keyboard.press(pick(["Control+z", "Control+z", "Control+y"])),
    async () => {
      if (random() < 0.2)
        await page.evaluate((hash) => Object.assign(location, { hash }), `#lesson=${pick(lessons).id}`);
      else if (random() < 0.5)
        await page.evaluate(() => document.querySelector("[aria-label='Leave the lesson']")?.click());
      else
        await app.paste(
          pick([
            "1e30,1,a\n1e-30,2,b",
            "1,1,0\n1,1,1",
            "1700000000,2.5\n1700000005,3.5",
            "1,2,3.5\n2,3,9.25\n4,1,0.5",
            "#v1=cut",
            "See #networkShape=3,3&problem_hide=true, please.",
            readFileSync("tests/fixtures/lessons-v1/link.txt", "utf8"),
            readFileSync("tests/fixtures/lessons-v1/hand-in.txt", "utf8"),
            readFileSync("tests/fixtures/v2/file.json", "utf8"),
            "nonsense",
          ]),
        );
      await page.waitForTimeout(80);
    },
  ];
  for (let turn = 0; turn < ACTIONS; turn++) {
    if (await page.getByRole("dialog").count()) await (random() < 0.7 ? control() : page.keyboard.press("Escape"));
    else await pick(actions)();
    if (turn % 5 === 0)
      await page.evaluate(
        () => document.querySelector("dialog") || document.querySelector(".play .icon-play")?.parentElement.click(),
      );
    const text = await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => resolve(document.body.textContent))),
    );
    expect(text, `after action ${turn}`).not.toMatch(
      /NaN|undefined|Infinity|internal error|null pointer|recursive use|Cannot read|not a function|no such/,
    );
    expect(faults).toEqual([]);
  }
  expect(Object.values((await page.evaluate(readStorage)).parts)).toContain("[[0.125,1.0,0.0],[2.5,3.0,1.0]]");
});
