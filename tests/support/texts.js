// Every English text that the page can show.

import { readdirSync, readFileSync } from "node:fs";

function literalsAfter(opening, folder, ending) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => ending.test(name));
  const pattern = new RegExp(`${opening}\\s*("(?:[^"\\\\]|\\\\.)*")`, "g");
  const source = files.map((name) => readFileSync(`${folder}/${name}`, "utf8").replace(/^\s*\/\/.*$/gm, "")).join("\n");
  return [...source.matchAll(pattern)].map((match) => JSON.parse(match[1]));
}

export function englishTexts() {
  const texts = [
    ...literalsAfter("\\bt\\(", "www", /\.tsx?$/),
    ...literalsAfter('(?:[:[]|,(?!\\s*"[\\w.]+":))', "www/i18n", /terms\.ts$/),
    ...literalsAfter("message!\\(", "src", /\.rs$/),
  ];
  return [...new Set(texts)];
}
