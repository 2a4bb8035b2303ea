// On the page, a legend is text beside the canvas, which a picture would lose.

import { paintMarker } from "../engine";
import { pinLabel, pins } from "../error/pins";
import { t } from "../i18n";
import { pretty } from "../i18n/describe";
import { atStart, settings, summary } from "../state/store";
import { colors, dark } from "../state/ui";
import { blankPen, fontOf, scratchCanvas } from "../ui/canvas";

/** A text, and the marker or colour that it explains. */
export type Entry = [text: string, key: HTMLCanvasElement | { sign: string; colour: string | undefined }];

const COLUMNS = 3;
const GREY_CIRCLE = 8;

function marker(index: number, { test = false, wrong = false } = {}): HTMLCanvasElement {
  const canvas = scratchCanvas();
  paintMarker(canvas, index, test, wrong, dark.value);
  return canvas;
}

const showsTest = (): boolean => summary.value.testCount > 0 && !settings.value.view.sealTest;
const entryIf = (isShown: boolean, entry: Entry): Entry[] => (isShown ? [entry] : []);

export function planeLegend(): Entry[] {
  const { task, classes, targetRange, validationCount } = summary.value;
  const ends = [colors.value.negative, colors.value.positive];
  const showsHeldBack = validationCount > 0 || (showsTest() && !settings.value.view.hideTestPoints);
  return [
    ...classes.map((name, index): Entry => [name, marker(index)]).filter(() => task === "classification"),
    ...targetRange
      .map((end, index): Entry => [pretty(end, 2), { sign: "■", colour: ends[index] }])
      .filter(() => task === "regression"),
    ...entryIf(showsHeldBack, [t("held back"), marker(GREY_CIRCLE, { test: true })]),
    ...entryIf(task === "classification" && !atStart.value, [t("wrong"), marker(GREY_CIRCLE, { wrong: true })]),
  ];
}

export const networkLegend = (): Entry[] => [
  [t("Positive weight"), { sign: "—", colour: colors.value.positive }],
  [t("Negative weight"), { sign: "- -", colour: colors.value.negative }],
];

export function errorLegend(): Entry[] {
  const { ink, accent, positive, series } = colors.value;
  return [
    [t("Training points"), { sign: "—", colour: ink }],
    ...entryIf(summary.value.validationCount > 0, [t("Validation points"), { sign: "- -", colour: positive }]),
    ...entryIf(showsTest(), [t("Test points"), { sign: "- -", colour: accent }]),
    ...pins.value.map((pin, index): Entry => [pinLabel(pin, index), { sign: "—", colour: series[index] }]),
  ];
}

/** The picture with the entries below it, on lines that are `line` pixels high. */
export function withLegend(picture: HTMLCanvasElement, entries: Entry[], line: number): HTMLCanvasElement {
  const columns = entries.some(([text]) => text.length > 22) ? 1 : COLUMNS;
  const size = { width: picture.width, height: picture.height + (Math.ceil(entries.length / columns) + 1) * line };
  const whole = Object.assign(scratchCanvas(), size);
  const pen = blankPen(whole, { ...size, scale: 1 }, colors.value.paper);
  pen.drawImage(picture, 0, 0);
  const pitch = (size.width - line) / columns;
  for (const [index, [text, key]] of entries.entries()) {
    const left = line / 2 + (index % columns) * pitch;
    const middle = picture.height + (Math.floor(index / columns) + 1) * line;
    Object.assign(pen, { textBaseline: "middle", font: fontOf(0.7 * line, 700) });
    if ("sign" in key) Object.assign(pen, { fillStyle: key.colour }).fillText(key.sign, left, middle);
    else pen.drawImage(key, left, middle - line / 2, line, line);
    Object.assign(pen, { fillStyle: colors.value.ink, font: fontOf(0.7 * line) });
    pen.fillText(text, left + 1.2 * line, middle, pitch - 1.5 * line);
  }
  return whole;
}
