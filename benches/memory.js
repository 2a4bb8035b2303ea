// Memory over 1,000 resets and over ten minutes flat out.

import { openScene, press, setFlatOut } from "./scenes.js";

export default async function memory(page, origin) {
  await page.addInitScript(() => {
    const { Instance } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => (window.engine = new Instance(...args)) });
  });
  await openScene(page, origin);
  const devtools = await page.context().newCDPSession(page);
  const rows = [];
  const note = async (after) => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const bytes = await page.evaluate(() => window.engine.exports.memory.buffer.byteLength);
    rows.push({
      after,
      "JavaScript heap, MB": (usedSize / 2 ** 20).toFixed(1),
      "WebAssembly memory, MB": (bytes / 2 ** 20).toFixed(1),
    });
  };
  for (const [total, count] of [
    [100, 100],
    [1000, 900],
  ]) {
    await page.evaluate(async (count) => {
      for (let turn = 0; turn < 2 * count; turn++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: turn % 2 ? "r" : "s" }));
        await new Promise(requestAnimationFrame);
      }
    }, count);
    await note(`${total} resets`);
  }
  await setFlatOut(page);
  await press(page, "Train");
  for (const [total, minutes] of [
    [1, 1],
    [5, 4],
    [10, 5],
  ]) {
    await page.waitForTimeout(minutes * 60_000);
    await note(`${total} min flat out`);
  }
  return rows;
}
