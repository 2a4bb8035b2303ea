// Draws the diagram: links or weight matrices, and a heat map in each unit.

import type { Palette, UnitId } from "../engine";
import { inputName } from "../i18n/describe";
import { sideFor } from "../plane/painter";
import { rendered } from "../state/loop";
import { session, summary } from "../state/store";
import { training } from "../state/transport";
import { colors, dark, viewport } from "../state/ui";
import { blankPen, fontOf, type Size, scratchCanvas } from "../ui/canvas";
import { type Column, type Layout, type Tile, traceLink } from "./layout";

export const sameUnit = (a: UnitId | undefined, b: UnitId | undefined): boolean =>
  a !== undefined && a.depth === b?.depth && a.unit === b.unit;

const atlas = scratchCanvas();
const matrices: HTMLCanvasElement[] = [];

export function* paintDiagram(
  canvas: HTMLCanvasElement,
  size: Size,
  layout: Layout,
  lit: UnitId | undefined,
): Generator<void, void> {
  const tiles = layout.columns.flatMap((column) => column.tiles);
  const squares = training.peek() ? sideFor(2e7, 10, 28) : sideFor(1e8, 14, 64);
  const units = tiles.map(({ depth, unit }) => ({ depth, unit }));
  const rendering = session.render({
    subject: "tiles",
    viewport: viewport.peek(),
    side: squares,
    units,
    dark: dark.peek(),
  });
  yield* rendered(rendering, () => rendering.paint(atlas));
  for (const [layer, column] of layout.columns.slice(1).entries()) {
    if (!column.isWide && !layout.columns[layer]?.isWide) continue;
    matrices[layer] ??= scratchCanvas();
    session.paintMatrix(matrices[layer], layer, dark.peek());
    if (column.units > 64) yield;
  }

  const palette = colors.peek();
  const pen = blankPen(canvas, size, palette.paper);
  for (const [layer, after] of layout.columns.slice(1).entries()) {
    const before = layout.columns[layer] as Column;
    const matrix = matrices[layer];
    if (matrix && (before.isWide || after.isWide))
      drawMatrix(pen, matrix, before, after, layout.side, size.height, palette);
    else drawLinks(pen, layer, before, after, layout.side, lit, palette);
  }
  const { side } = layout;
  Object.assign(pen, {
    strokeStyle: palette.muted,
    lineWidth: 1,
    fillStyle: palette.ink,
    textAlign: "center",
    textBaseline: "top",
    font: fontOf(Math.max(12, side / 4.5)),
  });
  for (const [index, { x, y }] of tiles.entries()) {
    const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
    // Half a square is left out all round, or the next tile would bleed in.
    pen.drawImage(atlas, 0.5, index * atlas.width + 0.5, atlas.width - 1, atlas.width - 1, left, top, side, side);
    pen.strokeRect(left + 0.5, top + 0.5, side - 1, side - 1);
  }
  drawLabels(pen, layout);
}

function drawLabels(pen: CanvasRenderingContext2D, { columns, side }: Layout): void {
  for (const { isWide, tiles, x } of columns) if (isWide) pen.fillText("⋮", x, (tiles.at(-1)?.y ?? 0) + side * 0.8);
  Object.assign(pen, { textAlign: "right", textBaseline: "middle" });
  for (const { x, y, unit } of columns[0]?.tiles ?? []) {
    const [name, room] = [inputName(summary.peek(), unit), x - side / 2 - 3];
    if (summary.peek().inputs.length > 0) pen.font = fontOf(11);
    pen.fillText(shortened(name, Math.floor(room / 5.5)), room, y, room);
  }
}

/** The inputs of one column, such as “island: Dream”, differ only at their ends. */
function shortened(name: string, letters: number): string {
  if (name.length <= Math.max(5, letters)) return name;
  const colon = name.indexOf(": ");
  return colon < 0 ? `${name.slice(0, letters - 1)}…` : shortened(name.slice(colon + 2), letters);
}

/** Width shows a weight's size. Negative ones are dashed as well as orange, and exact zeros are left out. */
function drawLinks(
  pen: CanvasRenderingContext2D,
  layer: number,
  before: Column,
  after: Column,
  side: number,
  lit: UnitId | undefined,
  palette: Palette,
): void {
  const isDense = before.units * after.units > 24;
  const draw = (from: Tile, to: Tile, weight: number) => {
    const strength = Math.tanh(Math.abs(weight) / 2.5);
    const isDimmed = lit !== undefined && !sameUnit(lit, from) && !sameUnit(lit, to);
    pen.strokeStyle = weight < 0 ? palette.negative : palette.positive;
    pen.lineWidth = 0.6 + strength * (isDense ? 2.2 : 4) * Math.max(1, side / 50);
    pen.globalAlpha = isDimmed ? 0.08 : (isDense && !lit ? 0.12 : 0.4) + 0.6 * strength;
    pen.setLineDash(weight < 0 ? [7, 2.5] : []);
    pen.beginPath();
    traceLink(pen, from, to, side);
    pen.stroke();
  };
  pen.save();
  for (const to of after.tiles) {
    const weights = session.unitWeights(layer, to.unit);
    for (const from of before.tiles) if (weights[from.unit]) draw(from, to, weights[from.unit] ?? 0);
  }
  pen.restore();
}

function drawMatrix(
  pen: CanvasRenderingContext2D,
  matrix: HTMLCanvasElement,
  before: Column,
  after: Column,
  side: number,
  room: number,
  palette: Palette,
): void {
  const width = Math.min(after.x - before.x - side - 8, before.units * 14);
  const height = Math.min(room - 12, after.units * 14);
  const box = [
    Math.round((before.x + after.x - width) / 2),
    Math.round((room - height) / 2),
    Math.round(width),
    Math.round(height),
  ] as const;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(matrix, ...box);
  pen.imageSmoothingEnabled = true;
  pen.strokeStyle = palette.rule;
  pen.strokeRect(...box);
}
