// Looking into the page's storage, and making it fail.

import { readFileSync } from "node:fs";

/** Runs in the page. Gives everything that is stored, in the shape of the file that Earlier work saves. */
export async function readStorage() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open(`backprop-playground:${location.pathname.replace(/[^/]*$/, "")}`));
  const transaction = database.transaction(["labels", "documents", "parts"]);
  const all = (store) => done(transaction.objectStore(store).getAll());
  const [labels, documents, texts, keys] = await Promise.all([
    all("labels"),
    all("documents"),
    all("parts"),
    done(transaction.objectStore("parts").getAllKeys()),
  ]);
  database.close();
  return {
    work: labels.map((label, index) => ({ label, document: documents[index] })),
    parts: Object.fromEntries(keys.map((key, index) => [key, texts[index]])),
  };
}

export const storedLabels = async (page) => (await page.evaluate(readStorage)).work.map(({ label }) => label);

/** Runs in the page before it starts. Writes then fail for as long as localStorage has `full`. */
export function fillableStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (localStorage.full) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, values);
  };
}

export const setFull = (page, isFull) =>
  page.evaluate((isFull) => (isFull ? localStorage.setItem("full", "yes") : localStorage.removeItem("full")), isFull);

/** The text of the file that Earlier work saves. */
export async function backUp(app, page) {
  await app.press("Earlier work");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save all to a file")]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

/** A table whose class is the side of a diagonal. */
export function tableOf(rows) {
  const row = (index) => [(index * 0.618034) % 1, (index * 0.414214) % 1];
  const line = ([x, y]) => `${x.toFixed(5)},${y.toFixed(5)},${x > y ? "cat" : "dog"}`;
  return `height,weight,animal\n${Array.from({ length: rows }, (_, index) => line(row(index))).join("\n")}`;
}
