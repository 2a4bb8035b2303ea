// npm run bench [engine | digits | pad | settings | operations | course | page | limits | memory]. The default is the engine.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/browsers.js";
import { root, run, stop } from "../scripts/prerequisites.js";

const SUITES = ["engine", "digits", "pad", "settings", "operations", "course", "page", "limits", "memory"];
const names = process.argv.length > 2 ? process.argv.slice(2) : ["engine"];
if (!names.every((name) => SUITES.includes(name))) stop(`Choose from: ${SUITES.join(", ")}.`);
if (
  ["engine", "digits"].some((name) => names.includes(name)) &&
  !existsSync(join(root, "benches/node_modules/onnx-proto"))
) {
  run("npm", ["ci", "--prefix", "benches", "--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund"]);
}

const { chromium } = await import("@playwright/test");
const { serve } = await import("../scripts/server.js");
const { origin, close } = await serve(root, { port: 0 });
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`);
try {
  for (const name of names) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const rows = await (await import(`./${name}.js`)).default(page, origin);
    const columns = [...new Set(rows.flatMap(Object.keys))];
    const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => row[column] ?? ""))];
    console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
    await page.close();
  }
} finally {
  await browser.close();
  close();
}
