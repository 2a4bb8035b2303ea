import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { lessons } from "../support/lessons.js";
import { englishTexts } from "../support/texts.js";

const chinese = JSON.parse(readFileSync("www/i18n/zh.json", "utf8"));
const gaps = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test("every text has a Chinese translation with the same gaps, and none is left over", () => {
  const english = englishTexts();
  expect(
    english.filter((text) => !chinese[text]),
    "missing",
  ).toEqual([]);
  expect(
    Object.keys(chinese).filter((text) => !english.includes(text)),
    "unused",
  ).toEqual([]);
  for (const text of english) expect(gaps(chinese[text]), text).toEqual(gaps(text));
});

test("every lesson is whole in both languages", () => {
  for (const { id, title, steps } of lessons) {
    const texts = steps.flatMap(({ text, outcome, hints = [], question }) =>
      [text, outcome ?? [], hints, question?.choices ?? []].flat(),
    );
    for (const text of [title, ...texts])
      expect(text, id).toEqual({
        en: expect.stringMatching(/\S/),
        zh: expect.stringMatching(/[\u4e00-\u9fff$]|^[A-Z]/),
      });
  }
});
