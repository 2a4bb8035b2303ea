// Takes the manual's pictures from the built site: node scripts/pictures.js [site folder]. It needs ImageMagick 7.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium, findProgram } from "./browsers.js";
import { stop } from "./prerequisites.js";
import { serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const magick = findProgram("MAGICK", ["magick", "magick.exe"]) ?? stop("ImageMagick 7 is needed.");
const { origin, close } = await serve(process.argv[2] ?? "dist", { port: 0 });
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
const scratch = mkdtempSync(join(tmpdir(), "pictures-"));

/** A first visit, with nothing stored. */
async function visit(address = origin) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  await page.goto(address);
  await page.getByTestId("plane").waitFor();
  return page;
}

/** @param {Page} page @param {string[]} names */
async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/** @param {Page} page @param {string} name */
const field = (page, name) => page.getByLabel(name, { exact: true });
/** @param {Page} page @param {string} name */
const view = (page, name) => page.getByRole("tab", { name }).click();
/** @param {Page} page */
const epochOf = async (page) => Number(await page.getByTestId("epoch").textContent());

/** @param {Page} page @param {number} epoch */
async function trainTo(page, epoch) {
  await press(page, "Train");
  await expect.poll(() => epochOf(page), { timeout: 60_000, intervals: [50] }).toBeGreaterThanOrEqual(epoch);
  await press(page, "Pause");
}

/** @param {Page} page @param {string} name @param {Page | import("@playwright/test").Locator} part */
async function take(page, name, part = page) {
  await page.mouse.move(0, 0);
  // The views finish drawing over several frames.
  await page.waitForTimeout(1500);
  const input = await part.screenshot();
  execFileSync(magick, ["png:-", "+dither", "-colors", "255", "-strip", `png8:docs/${name}.png`], { input });
}

async function animation() {
  const page = await visit();
  await field(page, "Spiral").check();
  // At the normal speed, the run would be over after a few screenshots.
  await page.getByRole("slider", { name: "Speed" }).press("ArrowLeft");
  await page.getByRole("slider", { name: "Speed" }).blur();
  await page.waitForTimeout(1000);
  /** @type {string[]} */
  const frames = [];
  /** @param {number} hundredths */
  const frame = async (hundredths) => {
    const path = join(scratch, `${frames.length}.png`);
    await page.screenshot({ path });
    frames.push("-delay", String(hundredths), path);
  };
  await frame(80);
  await press(page, "Train");
  for (let epoch = 4; epoch <= 56; epoch += 4) {
    await expect.poll(() => epochOf(page), { timeout: 60_000, intervals: [50] }).toBeGreaterThanOrEqual(epoch);
    await frame(30);
  }
  await press(page, "Pause");
  await page.waitForTimeout(1000);
  await frame(200);
  const shrink = ["-resize", "880x", "+dither", "-colors", "96", "+remap", "-fuzz", "4%", "-layers", "Optimize"];
  execFileSync(magick, ["-loop", "0", ...frames, ...shrink, "docs/playground.gif"]);
}

async function lecture() {
  const page = await visit();
  await trainTo(page, 60);
  await take(page, "lecture");

  await view(page, "Landscape");
  await press(page, "A line");
  await trainTo(page, 60);
  await take(page, "landscape");

  await press(page, "Lessons");
  await page.getByRole("button", { name: "The default playground" }).click();
  await field(page, "Digits").click();
  await page.getByTestId("pad").waitFor();
  await trainTo(page, 4);
  const pad = (await page.getByTestId("pad").boundingBox()) ?? stop("The pad is not on show.");
  // A 3 is two bows, one above the other.
  for (const middle of [0.34, 0.66]) {
    for (let degrees = -130; degrees <= 130; degrees += 10) {
      const angle = (degrees * Math.PI) / 180;
      if (middle < 0.5 ? degrees > 100 : degrees < -100) continue;
      const [across, down] = [0.48 + 0.19 * Math.cos(angle), middle + 0.16 * Math.sin(angle)];
      await page.mouse.move(pad.x + across * pad.width, pad.y + down * pad.height);
      if (degrees === -130) await page.mouse.down();
    }
  }
  await page.mouse.up();
  await take(page, "digits");
}

const CHOICES = ["It can only draw a straight line.", "It had too few points."];

/** @param {Page} page */
async function addEightUnits(page) {
  await press(page, "Add a layer");
  await field(page, "Units in layer 1").fill("8");
  await page.keyboard.press("Enter");
}

/** Writes the homework of docs/teaching.md, and returns its link. @param {Page} page */
async function writeHomework(page) {
  await press(page, "Lessons", "Write a lesson");
  await field(page, "Title of the lesson").fill("Week 1");
  await field(page, "XOR").check();
  while (!(await page.getByText("0 hidden layers").isVisible())) await press(page, "Remove a layer");
  await press(page, "Add this scene as a step");
  await field(page, "Text").fill("Change the network until it gets 95% of the test points right.");
  await press(page, "Add a goal", "Done");
  await addEightUnits(page);
  await press(page, "Edit step 1", "Take my solution from the screen");
  await take(page, "editor");
  await press(page, "Done", "Add a step that carries on");
  await field(page, "Text").fill("Why did one neuron fail?");
  await field(page, "Choices").check();
  for (const [index, choice] of CHOICES.entries()) await field(page, `Choice ${index + 1}`).fill(choice);
  await field(page, "Choice 1 is right").check();
  await press(page, "Done", "Check goals");
  await page.getByText("✓ Met in 3 of 3 runs").waitFor();
  await press(page, "Close");
  await field(page, "To be marked").check();
  await press(page, "Give it to students");
  const link = await field(page, "Link").inputValue();
  await press(page, "Close");
  return link;
}

/** @param {string} link @param {string} name @param {{ solves: boolean, choice: number }} work */
async function handIn(link, name, { solves, choice }) {
  const page = await visit(link);
  if (solves) {
    await addEightUnits(page);
    await press(page, "Train");
    await page.getByText("Goal reached").first().waitFor();
  } else await trainTo(page, 10);
  await press(page, "Next step");
  await field(page, CHOICES[choice] ?? "").check();
  await press(page, "Hand in");
  await field(page, "Your name").fill(name);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the file")]);
  const buffer = readFileSync(await download.path());
  await page.close();
  return { name: download.suggestedFilename(), mimeType: "application/json", buffer };
}

async function homework() {
  const page = await visit();
  const link = await writeHomework(page);
  const files = [
    await handIn(link, "Student 1", { solves: true, choice: 0 }),
    await handIn(link, "Student 2", { solves: true, choice: 1 }),
    await handIn(link, "Student 3", { solves: false, choice: 0 }),
  ];
  await press(page, "Lessons", "Mark hand-ins");
  await field(page, "Add files or a zip").setInputFiles(files);
  await page.getByText("Student 3").waitFor();
  await take(page, "marking", page.getByRole("dialog"));
}

async function project() {
  const page = await visit();
  await field(page, "Wine").check();
  await trainTo(page, 15);
  await view(page, "Results");
  await take(page, "results");
}

async function calculation() {
  const page = await visit();
  await press(page, "Lessons");
  await page.getByRole("button", { name: "One update of a 2-2-2 network" }).click();
  await view(page, "Backprop");
  await field(page, "Chain rule").check();
  await take(page, "backprop");
}

try {
  for (const pictures of [animation, lecture, homework, project, calculation]) {
    await pictures();
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  close();
  rmSync(scratch, { recursive: true });
}
