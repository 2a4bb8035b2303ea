// Where each unit of the diagram goes.

import type { UnitId } from "../engine";

/** A layer with more units than this shows only a few, and its weights as a matrix. */
const MOST_TILES = 10;
const TILES_WHEN_WIDE = 6;

export const hasMatrix = (sizes: number[]): boolean => sizes.some((units) => units > MOST_TILES);

export interface Tile extends UnitId {
  x: number;
  y: number;
}

export interface Column {
  x: number;
  units: number;
  isWide: boolean;
  tiles: Tile[];
}

export interface Layout {
  columns: Column[];
  /** The side of a tile. */
  side: number;
}

/** The first few units, with the chosen one in last place if it is not among them. */
export function unitsShown(units: number, most: number, chosen = 0): number[] {
  const shown = Array.from({ length: Math.min(units, most) }, (_, unit) => unit);
  return chosen >= shown.length && chosen < units ? shown.with(-1, chosen) : shown;
}

/** `margin` is extra room on the left, for the inputs' names. */
export function layOut(sizes: number[], width: number, height: number, chosen: UnitId | undefined, margin = 0): Layout {
  const pitch = (width - margin) / sizes.length;
  const rows = sizes.map((units) => (units > MOST_TILES ? TILES_WHEN_WIDE + 1 : units));
  const rowPitch = Math.min(height / Math.max(...rows), 170);
  const side = Math.floor(Math.min(rowPitch * 0.86, pitch * (hasMatrix(sizes) ? 0.36 : 0.48), 130));
  const columns = sizes.map((units, depth) => {
    const isWide = units > MOST_TILES;
    const x = margin + (depth + 0.5) * pitch;
    const count = rows[depth] ?? 1;
    // Short columns spread out a little, which keeps their links apart.
    const step = Math.min(height / count, rowPitch * 1.6);
    const shown = unitsShown(units, isWide ? TILES_WHEN_WIDE : units, chosen?.depth === depth ? chosen.unit : 0);
    return {
      x,
      units,
      isWide,
      tiles: shown.map((unit, row) => ({ depth, unit, x, y: height / 2 + (row - (count - 1) / 2) * step })),
    };
  });
  return { columns, side };
}

/** A link leaves and arrives level, as a cubic curve. This is its height at `x`. */
function linkHeight(from: Tile, to: Tile, side: number, x: number): number {
  const across = (x - from.x - side / 2) / (to.x - from.x - side);
  return from.y + (to.y - from.y) * across * across * (3 - 2 * across);
}

export function traceLink(pen: CanvasRenderingContext2D, from: Tile, to: Tile, side: number): void {
  const [start, end] = [from.x + side / 2, to.x - side / 2];
  pen.moveTo(start, from.y);
  pen.bezierCurveTo(start + (end - start) / 3, from.y, end - (end - start) / 3, to.y, end, to.y);
}

/** The link that passes within a few pixels of a position. */
export function linkNear({ columns, side }: Layout, x: number, y: number): [from: Tile, to: Tile] | undefined {
  const depth = columns.findIndex((column) => column.x - side / 2 > x);
  const before = columns[depth - 1];
  const after = columns[depth];
  if (!before || !after || before.isWide || after.isWide || x < before.x + side / 2) return undefined;
  const links = before.tiles.flatMap((from) =>
    after.tiles.map((to) => ({ from, to, gap: Math.abs(linkHeight(from, to, side, x) - y) })),
  );
  const nearest = links.reduce((best, link) => (link.gap < best.gap ? link : best));
  return nearest.gap < 8 ? [nearest.from, nearest.to] : undefined;
}
