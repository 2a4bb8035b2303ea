// Finds the browsers that the tests and benchmarks drive: in a setting, on PATH, or where installers put them.

import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { stop } from "./prerequisites.js";

export const CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

/** @param {string} setting @param {string[]} names */
export function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => (isAbsolute(name) ? [name] : folders.map((folder) => join(folder, name))));
  return process.env[setting] || places.find((place) => existsSync(place));
}

export function findChromium() {
  const found = findProgram("CHROMIUM", [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ]);
  return found ?? stop("Chromium or Chrome is needed. Install one, or set CHROMIUM to its path.");
}
