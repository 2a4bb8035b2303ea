// What a course adds: wide tables, the digits' ways out, and marking, at a usual size and at ten times that.

import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { Attempt, loadDigits, Playground, readTable } from "../scripts/node-entry.js";

const LESSON = readFileSync("tests/fixtures/lessons-v1/lesson.json", "utf8");

async function milliseconds(action) {
  const start = performance.now();
  await action();
  return Math.round(performance.now() - start);
}

function handIn(name) {
  const attempt = new Attempt(LESSON);
  const session = attempt.start();
  attempt.goTo(1, session);
  session.apply("reroll");
  while (session.status().epoch < 100) session.trainUntil(100, Number.POSITIVE_INFINITY);
  return Buffer.from(attempt.handIn(name, session)[0]);
}

async function marking(page, origin, count) {
  const files = Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.json`, handIn(`Student ${at}`)]));
  const buffer = Buffer.from(zipSync({ ...files, "lesson.json": Buffer.from(LESSON) }));
  await page.goto(`${origin}/dist/index.html`);
  for (const name of ["Lessons", "Mark hand-ins"]) await page.getByRole("button", { name, exact: true }).click();
  return milliseconds(async () => {
    await page.getByLabel("Add files or a zip").setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
    await page.getByText(`Summary of ${count} hand-ins`).waitFor({ timeout: 300_000 });
  });
}

function wideTable(rows) {
  const cell = (row, column) => (column % 5 ? Math.sin(row * column).toFixed(4) : "abc"[(row * column + row) % 3]);
  const line = (row) => Array.from({ length: 41 }, (_, column) => (row ? cell(row, column) : `c${column}`));
  return Array.from({ length: rows + 1 }, (_, row) => line(row)).join("\n");
}

export default async function course(page, origin) {
  const tables = [5000, 50_000].map(wideTable);
  const digits = ["digits", "digitsAll"].map((generator) => {
    loadDigits(generator, readFileSync(`dist/${generator}.bin`));
    return new Playground({ data: { generator } });
  });
  const timings = {
    "mark 200 and 2,000 hand-ins, in the page": (size) => marking(page, origin, [200, 2000][size]),
    "readTable, 41 columns of 5,000 and 50,000 rows": (size) => milliseconds(() => readTable(tables[size])),
    "save, on the small and the full digits": (size) => milliseconds(() => digits[size].save()),
    "numpy script, on the same": (size) => milliseconds(() => digits[size].toNumpy()),
  };
  const rows = [];
  for (const [operation, time] of Object.entries(timings))
    rows.push({ operation, "usual, ms": await time(0), "large, ms": await time(1) });
  return rows;
}
