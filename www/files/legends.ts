// On the page, a legend is text beside the canvas, which a picture would lose.

import { paintMarker } from "../engine";
import { pinLabel, pins } from "../error/pins";
import { t } from "../i18n";
import { pretty } from "../i18n/describe";
import { hasMatrix } from "../network/layout";
import { heldRemarks } from "../plane/AxisPicker";
import { atStart, settings, summary } from "../state/store";
import { colors, dark } from "../state/ui";
import { blankPen, fontOf, scratchCanvas } from "../ui/canvas";

/** A text, and the marker or colour that it explains. */
type Entry = [text: string, key: HTMLCanvasElement | { sign: string; colour: string | undefined }];

export interface Legend {
  entries: Entry[];
  /** What the colours measure, and its values at their two ends. */
  scale?: [name: string, low: string, high: string];
  remarks?: string[];
}

const COLUMNS = 3;
const GREY_CIRCLE = 8;

function marker(index: number, { test = false, wrong = false } = {}): HTMLCanvasElement {
  const canvas = scratchCanvas();
  paintMarker(canvas, index, test, wrong, dark.value);
  return canvas;
}

const showsTest = (): boolean => summary.value.testCount > 0 && !settings.value.view.sealTest;
const entryIf = (isShown: boolean, entry: Entry): Entry[] => (isShown ? [entry] : []);

export function planeLegend(): Legend {
  const { task, classes, columns, typical, targetRange, validationCount, sizes, isPlanar } = summary.value;
  const showsHeldBack = validationCount > 0 || (showsTest() && !settings.value.view.hideTestPoints);
  const [low, high] = targetRange;
  return {
    entries: [
      ...classes.map((name, index): Entry => [name, marker(index)]).filter(() => task === "classification"),
      ...entryIf(task === "curve", [t("Network"), { sign: "—", colour: colors.value.ink }]),
      ...entryIf(task !== "classification", [t("Training points"), marker(GREY_CIRCLE)]),
      ...entryIf(showsHeldBack, [t("held back"), marker(GREY_CIRCLE, { test: true })]),
      ...entryIf(task === "classification" && !atStart.value, [t("wrong"), marker(GREY_CIRCLE, { wrong: true })]),
    ],
    scale: task === "regression" ? [columns[typical.length] ?? "", pretty(low, 2), pretty(high, 2)] : undefined,
    remarks: !isPlanar
      ? heldRemarks()
      : task === "curve" && sizes.length > 2
        ? [t("thin lines: each unit's part")]
        : [],
  };
}

export function networkLegend(): Legend {
  const { sizes } = summary.value;
  const [positive, negative] = hasMatrix(sizes) ? ["■", "■"] : ["—", "- -"];
  return {
    entries: [
      [t("Positive weight"), { sign: positive, colour: colors.value.positive }],
      [t("Negative weight"), { sign: negative, colour: colors.value.negative }],
    ],
    remarks: [t("Units in each layer, from the inputs to the outputs: {sizes}", { sizes: sizes.join(", ") })],
  };
}

export function errorLegend(): Legend {
  const { ink, accent, positive, series } = colors.value;
  return {
    entries: [
      [t("Training points"), { sign: "—", colour: ink }],
      ...entryIf(summary.value.validationCount > 0, [t("Validation points"), { sign: "···", colour: positive }]),
      ...entryIf(showsTest(), [t("Test points"), { sign: "- -", colour: accent }]),
      ...pins.value.map((pin, index): Entry => [pinLabel(pin, index), { sign: "—", colour: series[index] }]),
    ],
  };
}

/** The picture with the legend below it, on lines that are `line` pixels high. */
export function withLegend(
  picture: HTMLCanvasElement,
  { entries, scale, remarks = [] }: Legend,
  line: number,
): HTMLCanvasElement {
  const columns = entries.some(([text]) => text.length > 22) ? 1 : COLUMNS;
  const firstRemark = Math.ceil(entries.length / columns) + Number(scale !== undefined);
  const middleOf = (row: number) => picture.height + (row + 1) * line;
  const size = { width: picture.width, height: middleOf(firstRemark + remarks.length) };
  const whole = Object.assign(scratchCanvas(), size);
  const pen = blankPen(whole, { ...size, scale: 1 }, colors.value.paper);
  pen.drawImage(picture, 0, 0);
  /** Returns where the text ends. */
  const write = (text: string, left: number, row: number, room: number, colour = colors.value.ink): number => {
    Object.assign(pen, { fillStyle: colour, font: fontOf(0.7 * line), textBaseline: "middle" });
    pen.fillText(text, left, middleOf(row), room);
    return left + Math.min(room, pen.measureText(text).width);
  };

  const pitch = (size.width - line) / columns;
  for (const [index, [text, key]] of entries.entries()) {
    const [left, row] = [line / 2 + (index % columns) * pitch, Math.floor(index / columns)];
    if ("sign" in key) write(key.sign, left, row, line, key.colour);
    else pen.drawImage(key, left, middleOf(row) - line / 2, line, line);
    write(text, left + 1.2 * line, row, pitch - 1.5 * line);
  }
  if (scale) {
    const [[name, low, high], row, width] = [scale, firstRemark - 1, size.width / 4];
    const left = write(`${name}: ${low}`, line / 2, row, 2 * width) + line / 3;
    const shades = pen.createLinearGradient(left, 0, left + width, 0);
    const { negative, paper, positive } = colors.value;
    for (const [index, colour] of [negative, paper, positive].entries()) shades.addColorStop(index / 2, colour);
    Object.assign(pen, { fillStyle: shades }).fillRect(left, middleOf(row) - line / 3, width, line / 1.5);
    write(high, left + width + line / 3, row, width - line);
  }
  for (const [index, text] of remarks.entries())
    write(text, line / 2, firstRemark + index, size.width - line, colors.value.muted);
  return whole;
}
