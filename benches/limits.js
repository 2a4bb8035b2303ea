// The longest task that each action causes on the page, with 100,000 points and 8 layers of 256.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openScene, press } from "./scenes.js";
import { xorPoints } from "./timing.js";

/** Long enough for the autosave that follows a change. */
const SETTLE_MS = 2000;

const rows = xorPoints(99_990).map(([x, y, label]) => `${x},${y},${["cat", "dog"][label]}`);
const TABLE = `height,weight,animal\n${rows.join("\n")}`;

/** Runs in the page, and presses Import as soon as it can. Playwright would look only every half second. */
async function timeImport(count) {
  const until = async (isThere) => {
    while (!isThere()) await new Promise(requestAnimationFrame);
    return isThere();
  };
  const { timeStamp } = await new Promise((resolve) => addEventListener("change", resolve, true));
  const isReady = (button) => button.textContent === "Import" && !button.disabled;
  (await until(() => [...document.querySelectorAll("dialog button")].find(isReady))).click();
  await until(() => document.querySelector("[data-testid=point-count]").textContent === String(count));
  await new Promise(requestAnimationFrame);
  return performance.now() - timeStamp;
}

function actionsOn(page, folder) {
  const tab = (name) => () => page.getByRole("tab", { name }).click();
  const button = (name) => () => press(page, name);
  const closing = (action) => async () => {
    await action();
    await page.waitForTimeout(SETTLE_MS);
    await page.keyboard.press("Escape");
  };
  const download = (name) =>
    closing(async () => {
      await press(page, "Share");
      const started = page.waitForEvent("download");
      await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
      await (await started).saveAs(join(folder, name));
    });
  const open = async (name) => {
    await press(page, "Open…");
    await page.getByLabel("Choose a file").setInputFiles(join(folder, name));
  };
  return {
    async "import the table"() {
      const [elapsed] = await Promise.all([page.evaluate(timeImport, rows.length), open("pets.csv")]);
      console.log(`From choosing the table to seeing its points: ${elapsed.toFixed(0)} ms`);
    },
    train: button("Train"),
    "add a point": () => page.getByTestId("plane").click({ position: { x: 20, y: 70 } }),
    "change the learning rate": () => page.getByLabel("Learning rate", { exact: true }).selectOption("0.0001"),
    "zoom in": button("Zoom in"),
    "remove a unit": button("Remove a unit from layer 1"),
    undo: button("Undo"),
    "Backprop tab": tab("Backprop"),
    "Landscape tab": tab("Landscape"),
    "Layers tab": tab("Layers"),
    "Results tab": tab("Results"),
    "Compare tab": tab("Compare"),
    "start a race": button("Start race"),
    "cancel it": button("Cancel"),
    "Data tab": tab("Data"),
    reset: button("Reset"),
    "open Share": closing(button("Share")),
    "save a file": download("Save to a file"),
    "export the points": download("Points"),
    "export a script": download("PyTorch"),
    "reload the page": () => page.reload(),
    "train again": button("Train"),
    "choose another data set": () => page.getByRole("radio", { name: "Spiral", exact: true }).click(),
    "undo that": button("Undo"),
    "redo it": button("Redo"),
    "open the saved file": () => open("Save to a file"),
    "train on it": button("Train"),
    "open another over it": () => open("Save to a file"),
    "go back": () => page.goBack(),
    "show Earlier work": closing(button("Earlier work")),
  };
}

/** From Chromium's own trace. A PerformanceObserver misses the tasks that follow a WebAssembly compilation. */
async function longestTask(page, during) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await during();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter((event) => event.dur && mainThreads.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur / 1000), 0);
}

export default async function limits(page, origin) {
  await openScene(page, origin, { network: { hidden: Array(8).fill({ units: 256 }) } });
  // Handing the browser a buffer would be a long task of the benchmark's own.
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  writeFileSync(join(folder, "pets.csv"), TABLE);
  const results = [];
  for (const [action, perform] of Object.entries(actionsOn(page, folder))) {
    const longest = await longestTask(page, async () => {
      await perform();
      await page.waitForTimeout(SETTLE_MS);
    });
    results.push({ action, "longest task, ms": longest.toFixed(0) });
  }
  rmSync(folder, { recursive: true });
  return results;
}
