// Damaged and oversized zips and workbooks end in a result or a message, and the page goes on.

import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { seededRandom } from "../support/module.js";
import { expect, test } from "../support/site.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 12);
const HOMEWORK = {
  "lesson.json": readFileSync("tests/fixtures/lessons-v1/lesson.json"),
  "a.json": readFileSync("tests/fixtures/lessons-v1/hand-in.json"),
};

/** Changes a few bytes of the archive itself, or in every other round of a file inside it. */
function damaged(files, round) {
  const random = seededRandom(round + 1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const scratch = (bytes) => {
    const copy = Buffer.from(bytes);
    for (let count = 0; count < 3; count++) copy[Math.floor(random() * copy.length)] = pick([0, 34, 57, 60, 255]);
    return copy;
  };
  const name = pick(Object.keys(files));
  return round % 2 ? scratch(zipSync(files)) : Buffer.from(zipSync({ ...files, [name]: scratch(files[name]) }));
}

test("a damaged workbook is read or refused by name", async ({ app, page }) => {
  const files = unzipSync(readFileSync("tests/fixtures/pets.xlsx"));
  await app.open();
  for (let round = 0; round < ROUNDS; round++) {
    await app.chooseFile("pets.xlsx", damaged(files, round));
    await expect(page.getByRole("dialog")).toContainText(/points? in these classes|damaged|no table|row \d/i);
    await page.keyboard.press("Escape");
  }
  await app.trainPast(2);
});

test("a damaged zip is marked or refused by name, and one past a limit is not unpacked", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await app.press("Mark hand-ins");
  const marks = async (buffer, expected) => {
    await app.field("Add files or a zip").setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer });
    await expect(page.getByRole("dialog")).toContainText(expected);
    await app.press("Start another class");
  };
  for (let round = 0; round < ROUNDS; round++)
    await marks(damaged(HOMEWORK, round), /Summary of|no hand-in among|does not have the lesson|Step \d: /);

  const crowd = Object.fromEntries(Array.from({ length: 3001 }, (_, index) => [index, new Uint8Array()]));
  await marks(Buffer.from(zipSync(crowd)), "At most 3000 files");
  const random = seededRandom(1);
  // The directory at a zip's end says how large each file will be.
  const bomb = Buffer.from(zipSync({ noise: Uint8Array.from({ length: 2 ** 20 }, () => 256 * random()) }));
  bomb.writeUInt32LE(600 * 2 ** 20, bomb.lastIndexOf("PK\x01\x02") + 24);
  await marks(bomb, "At most 3000 files");
});
