// Digits on the built page: how soon it learns, its frames on each view, and its memory.

import { watch } from "./page.js";
import { openScene, press, setFlatOut } from "./scenes.js";

const VIEWS = ["Draw", "Fool it", "Clusters", "Network", "Backprop", "Landscape", "Layers", "Results"];

/** Runs before the page. */
function keepMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      window.wasmMemory = this.exports.memory;
    }
  };
}

const megabytes = (page) =>
  page.evaluate(() => ((wasmMemory.buffer.byteLength + performance.memory.usedJSHeapSize) / 1e6).toFixed(0));

export default async function pad(page, origin) {
  await page.addInitScript(keepMemory);
  await openScene(page, origin);
  await page.getByLabel("Digits", { exact: true }).click();
  await page
    .getByRole("button", { name: /^An example/ })
    .first()
    .click();
  await press(page, "Train");
  const start = performance.now();
  await page.waitForFunction(() =>
    /9\d\.\d% right/.test(document.querySelector("[data-testid=test-loss]").parentElement.textContent),
  );
  console.log(`90% of the test pictures after ${((performance.now() - start) / 1000).toFixed(1)} s`);
  const rows = [];
  const measure = async (scene, seconds) => {
    const { "slowest click, ms": _, ...row } = await page.evaluate(watch, seconds);
    rows.push({ scene, ...row, MB: await megabytes(page) });
  };
  for (const [index, view] of VIEWS.entries()) {
    await (index < 3 ? page.getByLabel(view, { exact: true }) : page.getByRole("tab", { name: view })).click();
    await measure(view, 4);
  }
  await page.getByRole("tab", { name: "Data" }).click();
  await page.getByLabel("Draw", { exact: true }).click();
  await press(page, "Get all 70,000 (12 MB)");
  await page.getByText("70000").waitFor();
  await setFlatOut(page);
  await measure("all 70,000, flat out", 30);
  return rows;
}
