// Lays the plane's picture together: regions, boundary or curves, points, axes.

import { type PictureRequest, spotIn, type UnitId, type Viewport } from "../engine";
import { axisNames } from "../i18n/describe";
import { rendered } from "../state/loop";
import { atStart, edits, holdsDates, pointCount, report, session, summary } from "../state/store";
import { stepsByPoint, training } from "../state/transport";
import { colors, dark } from "../state/ui";
import { blankPen, drawArrow, type Size, scratchCanvas, strokeHeights, strokeSegments } from "../ui/canvas";
import { drawAxes } from "./axes";

const CURVE_STEPS = 300;
const MOST_CONTRIBUTIONS = 24;

/** The grid squares along a side that this many multiplications pay for. */
export const sideFor = (work: number, least: number, most: number): number =>
  Math.round(Math.max(least, Math.min(most, Math.sqrt(work / session.cost()))));

export class PlanePainter {
  private readonly field = scratchCanvas();
  private readonly points = scratchCanvas();
  private pointsKey = "";
  private shown?: { request: PictureRequest; lines: Float32Array };

  *paint(
    canvas: HTMLCanvasElement,
    size: Size,
    viewport: Viewport,
    spotlight: UnitId | undefined,
  ): Generator<void, void> {
    const { task, sizes } = summary.peek();
    const compose = () => this.compose(canvas, size, viewport);
    const show = (request: PictureRequest) =>
      rendered(session.render(request), (rendering) => {
        this.shown = { request, lines: rendering.paint(this.field).lines };
        compose();
      });
    const base = { viewport, dark: dark.peek(), units: spotlight ? [spotlight] : [] };
    const isQuick = session.cost() < 3000;

    // A new point must not wait for a large network's regions.
    const pointsChanged = this.paintPoints(canvas.width, viewport);
    if (pointCount.peek() === 0) this.shown = undefined;
    if (pointCount.peek() === 0 || (pointsChanged && !isQuick)) compose();
    if (pointCount.peek() === 0) return;

    if (task === "curve" && !spotlight) {
      const depth = sizes.length - 2;
      const length = depth > 0 ? Math.min(sizes[depth] ?? 0, MOST_CONTRIBUTIONS) : 0;
      yield* show({
        ...base,
        subject: "curves",
        side: CURVE_STEPS,
        units: Array.from({ length }, (_, unit) => ({ depth, unit })),
      });
      return;
    }
    yield* show({ ...base, subject: "field", side: sideFor(6e6, 28, 96) });
    if (training.peek()) return;
    // Once nothing has changed for a moment, the picture is made again in fine detail.
    for (const calm = performance.now() + 100; performance.now() < calm; ) yield;
    yield* show({ ...base, subject: "field", side: sideFor(2e9, 96, 320) });
  }

  private paintPoints(side: number, viewport: Viewport): boolean {
    const key = JSON.stringify([
      side,
      viewport,
      dark.peek(),
      edits.peek(),
      atStart.peek(),
      report.peek()?.mistakesVersion,
    ]);
    if (key === this.pointsKey) return false;
    this.pointsKey = key;
    session.paintPoints(this.points, viewport, side, dark.peek());
    return true;
  }

  private compose(canvas: HTMLCanvasElement, size: Size, viewport: Viewport): void {
    const [palette, side] = [colors.peek(), size.width];
    const pen = blankPen(canvas, size, palette.paper);
    if (this.shown) {
      const { request, lines } = this.shown;
      pen.save();
      // While the view is being dragged, the last picture moves with it.
      const { x, y } = request.viewport;
      const [left, top] = spotIn(viewport, x[0], y[1]);
      const [right, bottom] = spotIn(viewport, x[1], y[0]);
      pen.transform(right - left, 0, 0, bottom - top, left * side, top * side);
      Object.assign(pen, { strokeStyle: palette.ink, lineWidth: Math.max(1.5, side / 340) });
      if (request.subject === "field") {
        pen.drawImage(this.field, 0, 0, side, side);
        strokeSegments(pen, lines, side);
      } else {
        this.drawCurves(pen, lines, side);
      }
      pen.restore();
    }
    pen.drawImage(this.points, 0, 0, side, side);
    const weights = stepsByPoint.peek() && session.weightVector(viewport);
    if (weights) drawArrow(Object.assign(pen, { lineWidth: Math.max(2, side / 150) }), side, weights, palette.accent);
    const { shownColumns, categories } = summary.peek();
    drawAxes(
      pen,
      side,
      viewport,
      axisNames(summary.peek()),
      palette,
      shownColumns?.map((column) => (holdsDates(column) ? "dates" : categories[column])),
    );
  }

  private drawCurves(pen: CanvasRenderingContext2D, heights: Float32Array, side: number): void {
    const { series, ink } = colors.peek();
    for (let curve = heights.length / CURVE_STEPS - 1; curve >= 0; curve--) {
      const look =
        curve === 0
          ? { strokeStyle: ink, lineWidth: 3, globalAlpha: 1 }
          : { strokeStyle: series[curve % series.length], lineWidth: 1.2, globalAlpha: 0.6 };
      strokeHeights(Object.assign(pen, look), heights.subarray(curve * CURVE_STEPS, (curve + 1) * CURVE_STEPS), side);
    }
  }
}
