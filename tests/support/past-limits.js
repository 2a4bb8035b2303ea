// Prints what the module says to input past each limit. A test runs this under a cap on memory.

import { deflateSync } from "node:zlib";
import { Attempt, Playground, readTable } from "../../scripts/node-entry.js";

const MEGABYTE = 2 ** 20;
const link = (text) => `#v1=${deflateSync(text).toString("base64url")}`;
const withPoints = (points) =>
  `{"format":"backprop-playground","version":1,"experiment":{"data":{"points":${points}}}}`;

const scene = { format: "backprop-playground", version: 2, experiment: {} };
const lesson = (steps) =>
  JSON.stringify({ format: "backprop-playground-lesson", version: 1, id: "a", title: "A", steps });

const attempts = {
  steps: () => new Attempt(lesson(Array(1e5).fill({ scene }))),
  lessonText: () => new Attempt(lesson([{ scene, text: "a".repeat(10 * MEGABYTE) }])),
  lessonLink: () => Attempt.fromLink(link(" ".repeat(200 * MEGABYTE)).replace("v1", "steps")),
  pictureSize: () => new Playground({ data: { image: [1e5, 1e5], pictures: [[0, "AA"]] } }),
  points: () => new Playground({ data: { points: Array(100_001).fill([1, 2, 0]) } }),
  manyPoints: () => new Playground({ data: { points: Array(3e6).fill([1, 2, 0]) } }),
  inputs: () => new Playground({ data: { points: [Array(1026).fill(0)] } }),
  count: () => new Playground({ data: { count: 4e9 } }),
  classes: () => new Playground({ data: { points: [[1, 2, 1e9]] } }),
  layers: () => new Playground({ network: { hidden: Array(1e5).fill({ units: 256 }) } }),
  units: () => new Playground({ network: { hidden: [{ units: 1e9 }] } }),
  table: () => readTable("1".repeat(129 * MEGABYTE)),
  rows: () => readTable("1,1\n".repeat(7 * MEGABYTE)),
  columns: () => readTable("1,".repeat(15 * MEGABYTE)),
  file: () => Playground.load(" ".repeat(129 * MEGABYTE)),
  link: () => Playground.fromLink(link(" ".repeat(200 * MEGABYTE))),
  crowdedLink: () => Playground.fromLink(link(withPoints(`[${"[0,0,0],".repeat(3 * MEGABYTE)}[0,0,0]]`))),
};

for (const [name, attempt] of Object.entries(attempts)) {
  try {
    attempt();
    console.log(`${name}: accepted`);
  } catch (error) {
    console.log(`${name}: ${error.message}`);
  }
}
