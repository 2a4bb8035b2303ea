// Frame times, the answer to a click, and epochs a second, on the built page at 1280 x 720.

import { gzipSync } from "node:zlib";
import { openScene, press, setFlatOut } from "./scenes.js";

const SECONDS = 5;
const noisy = (count) => ({ generator: "moons", noise: 0.3, count });
const SCENES = {
  default: {},
  "default, flat out": { flatOut: true },
  "Backprop tab": { tab: "Backprop" },
  "Network tab": { tab: "Network" },
  "Landscape tab": { tab: "Landscape" },
  "Layers tab": { tab: "Layers" },
  "Compare tab": { tab: "Compare" },
  "Results tab": { tab: "Results" },
  "10,000 points": { experiment: { data: noisy(10_000) } },
  "default, processor 4x slower": { throttle: 4 },
  "TensorFlow Playground's scene, flat out": { hash: "#seed=0.12345", flatOut: true },
  "100,000 points, 8 x 256": {
    experiment: { data: noisy(99_990), network: { hidden: Array(8).fill({ units: 256 }) } },
  },
};

/** Runs in the page. A click has been shown once the frame after it has ended. */
export function watch(seconds) {
  const [frames, clicks, tasks] = [[], [], [0]];
  const epoch = () => Number(document.querySelector("[data-testid=epoch]").textContent);
  const [firstEpoch, start] = [epoch(), performance.now()];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  addEventListener("pointerup", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => clicks.push(performance.now() - timeStamp))),
  );
  return new Promise((resolve) => {
    let last;
    requestAnimationFrame(function tick(now) {
      if (last) frames.push(now - last);
      last = now;
      if (now - start < 1000 * seconds) return requestAnimationFrame(tick);
      const longest = Math.max(...tasks);
      resolve({
        "frames a second": (frames.length / seconds).toFixed(0),
        "frames under 20 ms": `${((100 * frames.filter((frame) => frame < 20).length) / frames.length).toFixed(1)}%`,
        "slowest click, ms": Math.max(...clicks).toFixed(0),
        "longest task, ms": longest ? longest.toFixed(0) : "< 50",
        "epochs a second": ((epoch() - firstEpoch) / seconds).toFixed(0),
      });
    });
  });
}

async function firstLoad(browser, url, locale) {
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length / 1000);
  await page.close();
  return sizes.reduce((sum, size) => sum + size).toFixed(0);
}

async function firstLoads(browser, origin) {
  const [english, chinese] = await Promise.all(
    ["en", "zh-CN"].map((locale) => firstLoad(browser, `${origin}/dist/`, locale)),
  );
  console.log(`First load, gzipped: ${english} kB, and ${chinese} kB in Chinese`);
}

export default async function measure(page, origin) {
  await firstLoads(page.context().browser(), origin);
  const devtools = await page.context().newCDPSession(page);
  const rows = [];
  for (const [scene, { experiment, hash, flatOut, tab, throttle = 1 }] of Object.entries(SCENES)) {
    await openScene(page, origin, experiment, hash);
    if (flatOut) await setFlatOut(page);
    if (tab) await page.getByRole("tab", { name: tab }).click();
    const plane = await page.getByTestId("plane").boundingBox();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: throttle });
    await press(page, "Train");
    const watching = page.evaluate(watch, SECONDS);
    for (const across of [20, 50]) {
      await page.waitForTimeout(1500);
      await page.mouse.click(plane.x + across, plane.y + 60);
    }
    const row = { scene, ...(await watching) };
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await press(page, "Pause");
    if (flatOut) {
      await page.goto(`${origin}/benches/blank.html`);
      row["the module alone"] = await page.evaluate(async (hash) => {
        const module = await import("/pkg/backprop_playground.js");
        await module.default();
        const playground = hash ? module.Playground.fromLink(hash) : new module.Playground();
        return (
          await (await import("/benches/timing.js")).unitsPerSecond((epochs) => playground.trainStep(epochs))
        ).toFixed(0);
      }, hash);
    }
    rows.push(row);
  }
  return rows;
}
