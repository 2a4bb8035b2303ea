// The main job, the same bits, storage and navigation, in Chromium, Firefox and WebKit.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { drivePage, firefox, webkit } from "../support/engines.js";
import { lessons } from "../support/lessons.js";
import { Playground } from "../support/module.js";
import { expect, test } from "../support/site.js";
import { readStorage } from "../support/storage.js";

const ENGINES = { Chromium: (page) => drivePage(page, () => {}), Firefox: firefox, WebKit: webkit };

const EXPERIMENT = {
  data: { generator: "threeSpirals", noise: 0.1, features: ["x", "y", "sinX"] },
  network: { hidden: ["tanh", "silu", "sine"].map((activation) => ({ units: 9, activation })) },
  training: { dropout: 0.05, l1: 1e-5, schedule: { kind: "cosine" }, stop: { epochs: 200 } },
};

const VIEWS = {
  Network: "parameters",
  Backprop: "Chain rule",
  Landscape: "Loss",
  Layers: "Layer",
  Compare: "Start race",
  Results: "Confusion matrix",
  Data: "points",
};

function helpersFor(browser) {
  return {
    text: (id) => browser.run(`document.querySelector("[data-testid=${id}]")?.textContent`),
    async click(selector, across = 0.5, down = 0.5) {
      const [x, y, width, height] = await browser.run(
        `(({ x, y, width, height }) => [x, y, width, height])(document.querySelector("${selector}").getBoundingClientRect())`,
      );
      await browser.click(x + across * width, y + down * height);
    },
  };
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} does the main job, and trains a link to the same bits as Node`, async ({ page, site }) => {
    const browser = await launch(page);
    const { text, click } = helpersFor(browser);
    const picture = () => browser.run(`document.querySelector("[data-testid=plane]").toDataURL()`);
    try {
      await browser.open(site);
      await expect.poll(async () => Number(await text("train-loss"))).toBeGreaterThan(0.3);
      await click("[data-testid=plane]", 0.1, 0.2);
      await expect.poll(() => text("point-count")).toBe("401");
      const before = await picture();
      await click(".play");
      await expect.poll(async () => Number(await text("train-loss"))).toBeLessThan(0.05);
      expect(await picture()).not.toBe(before);

      const expected = new Playground(EXPERIMENT);
      await browser.open(expected.toLink(site));
      await expect.poll(() => text("point-count")).toBe("600");
      await click(".play");
      await expect.poll(() => text("epoch"), { timeout: 60_000 }).toBe("200");
      expected.trainStep(200);
      const autosaved = async () =>
        (await browser.run(`(${readStorage})()`)).work.map(({ document }) => document).join();
      await expect.poll(autosaved).toContain(JSON.parse(expected.save()).run.weights);

      // A table takes a worker.
      const table = JSON.stringify("x,y,pet\n1,2,cat\n3,4.5,dog\n5,1,cat");
      await browser.run(
        `dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => ${table}, files: [] } }))`,
      );
      await expect.poll(() => browser.run(`document.querySelector("dialog .primary")?.disabled`)).toBe(false);
      await click("dialog .primary");
      await expect.poll(() => text("point-count")).toBe("3");

      await browser.open(`${site}#lesson=by-hand`);
      await expect.poll(() => browser.run("document.body.innerText")).toMatch(/Step 1 of.*Chain rule/s);
    } finally {
      await browser.close();
    }
  });

  test(`${name} keeps work through a reload, a link, Back, Forward and a new visit`, async ({ page, site }) => {
    const browser = await launch(page);
    const { text, click } = helpersFor(browser);
    // A script that runs while the page is being replaced fails.
    const shows = (count) => expect.poll(() => text("point-count").catch(() => {})).toBe(count);
    const addPoint = async (across) => {
      await browser.run("new Promise((resolve) => setTimeout(resolve, 200))");
      await click("[data-testid=plane]", across, 0.1);
    };
    const reload = async () => {
      await browser.run("void (window.isOld = true, location.reload())");
      await expect.poll(() => browser.run("!window.isOld").catch(() => false)).toBe(true);
    };
    try {
      await browser.open(site);
      await shows("400");
      await addPoint(0.1);
      await reload();
      await shows("401");
      await browser.open(new Playground(EXPERIMENT).toLink(site));
      await shows("600");
      await addPoint(0.1);
      await shows("601");
      await reload();
      await shows("601");
      await browser.run("history.back()");
      await shows("401");
      await addPoint(0.2);
      await browser.run("history.forward()");
      await shows("601");
      await browser.open("about:blank");
      await browser.open(site);
      await shows("402");
      await click("[aria-label='Earlier work']");
      await expect
        .poll(() => browser.run("document.querySelector('.shelf')?.innerText"))
        .toMatch(/402 points.*right.*601 points/s);
    } finally {
      await browser.close();
    }
  });

  test(`${name} shows every view and every lesson, with its formulas laid out`, async ({ page, site }) => {
    const browser = await launch(page);
    const shows = (selector) => expect.poll(() => browser.run(`document.querySelector("${selector}")?.innerText`));
    const press = (label) =>
      browser.run(
        `void [...document.querySelectorAll("button")].find((it) => it.textContent.trim() === "${label}").click()`,
      );
    try {
      await browser.open(site);
      await shows("[data-testid=epoch]").toBe("0");
      await browser.run(
        `void (window.faults = [], ["error", "unhandledrejection"].map((type) =>
          addEventListener(type, ({ error, reason }) => (error ?? reason) && faults.push(String(error ?? reason)))))`,
      );
      await press("Step");
      for (const [view, words] of Object.entries(VIEWS)) {
        await press(view);
        await shows("[role=tabpanel]").toContain(words);
      }
      for (const { id, title, steps } of lessons) {
        await browser.run(`void (location.hash = "lesson=${id}")`);
        await shows("[data-testid=lesson] h2").toBe(title.en);
        for (const index of steps.keys()) {
          if (index > 0) await press("Next step");
          await shows("[data-testid=lesson]").toContain(`Step ${index + 1} of`);
        }
      }
      expect(await browser.run("faults")).toEqual([]);

      await browser.run(`void (location.hash = "lesson=mazur")`);
      const rise = `(([base, power]) => base && base.bottom - power.bottom)(
        [...document.querySelectorAll("[data-testid=lesson] msup > *")].map((it) => it.getBoundingClientRect()))`;
      await expect.poll(async () => (await browser.run(rise)) ?? 0).toBeGreaterThan(2);
    } finally {
      await browser.close();
    }
  });

  test(`${name} opens a workbook in the offline file`, async ({ page }) => {
    const browser = await launch(page);
    const bytes = JSON.stringify([...readFileSync("tests/fixtures/pets.xlsx")]);
    try {
      await browser.open(pathToFileURL("dist/offline.html").href);
      await expect.poll(() => helpersFor(browser).text("point-count")).toBe("400");
      await browser.run(`dispatchEvent(Object.assign(new Event("drop"), {
        dataTransfer: { files: [new File([new Uint8Array(${bytes})], "pets.xlsx")] },
      }))`);
      await expect.poll(() => browser.run("document.body.innerText")).toContain("3 points in these classes");
    } finally {
      await browser.close();
    }
  });

  test(`${name} opens, with all its work, after it was left in the middle of a save`, async ({ page, site }) => {
    const browser = await launch(page);
    const { text } = helpersFor(browser);
    const shows = (count) => expect.poll(() => text("point-count").catch(() => {})).toBe(String(count));
    try {
      for (let visit = 0; visit < 4; visit++) {
        await browser.open(site);
        await shows(400 + visit);
        await browser.run(`void (
          document.querySelector("[data-testid=plane]").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })),
          setTimeout(() => location.assign("about:blank"), ${visit})
        )`);
        await expect.poll(() => browser.run("location.href").catch(() => {})).toBe("about:blank");
      }
    } finally {
      await browser.close();
    }
  });
}
