// A small picture of what a network answers.

import type { Rendering } from "../engine";
import { colors } from "../state/ui";
import { blankPen, type Size, scratchCanvas, strokeHeights, strokeSegments } from "../ui/canvas";

const field = scratchCanvas();

export function paintOverview(canvas: HTMLCanvasElement, size: Size, rendering: Rendering): CanvasRenderingContext2D {
  const { paper, ink } = colors.peek();
  const { lines } = rendering.paint(field);
  const pen = Object.assign(blankPen(canvas, size, paper), { strokeStyle: ink, lineWidth: 0.7 });
  pen.drawImage(field, 0, 0, size.width, size.width);
  // A curve has no pixels of its own.
  (field.width === 1 ? strokeHeights : strokeSegments)(pen, lines, size.width);
  return pen;
}
