// Canvases that stay sharp at any size and devicePixelRatio.

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
  /** Device pixels to one CSS pixel. */
  scale: number;
}

const pixelRatio = signal(devicePixelRatio);
(function watch() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watch, { once: true });
})();

export function useSize(element: RefObject<Element | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return { ...size, scale: pixelRatio.value };
}

/** Matches the canvas's pixels to its size, and returns it unless it has none. */
export function fitted(
  canvas: HTMLCanvasElement | null,
  { width, height, scale }: Size,
): HTMLCanvasElement | undefined {
  const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
  if (!canvas || across < 2 || down < 2) return undefined;
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  return canvas;
}

/** A pen that works in CSS pixels, on a canvas that has been filled with `paper`. */
export function blankPen(canvas: HTMLCanvasElement, { width, height }: Size, paper: string): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  pen.fillStyle = paper;
  pen.fillRect(0, 0, width, height);
  return pen;
}

export const scratchCanvas = (): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width: 1, height: 1 });

/** Strokes x₀, y₀, x₁, y₁…, given in shares of `side`. */
export function strokeSegments(pen: CanvasRenderingContext2D, segments: Float32Array, side: number): void {
  const at = (index: number) => (segments[index] ?? 0) * side;
  pen.beginPath();
  for (let index = 0; index < segments.length; index += 4) {
    if (at(index) !== at(index - 2) || at(index + 1) !== at(index - 1)) pen.moveTo(at(index), at(index + 1));
    pen.lineTo(at(index + 2), at(index + 3));
  }
  pen.stroke();
}

/** Strokes evenly spaced heights from the left edge to the right one, given in shares of `side`. */
export function strokeHeights(pen: CanvasRenderingContext2D, heights: Float32Array, side: number): void {
  pen.beginPath();
  for (const [index, height] of heights.entries()) pen.lineTo(((index + 0.5) / heights.length) * side, height * side);
  pen.stroke();
}

/** From one spot to another, given in shares of `side`. The head goes by the pen's width. */
export function drawArrow(
  pen: CanvasRenderingContext2D,
  side: number,
  [from, to]: [[number, number], [number, number]],
  colour: string,
): void {
  const [across, down] = [(to[0] - from[0]) * side, (to[1] - from[1]) * side];
  const length = Math.hypot(across, down);
  const head = Math.min(length, 4.5 * pen.lineWidth);
  pen.save();
  pen.translate(from[0] * side, from[1] * side);
  pen.rotate(Math.atan2(down, across));
  pen.fillStyle = colour;
  pen.fillRect(0, -pen.lineWidth / 2, length - 0.9 * head, pen.lineWidth);
  pen.fill(new Path2D(`M${length} 0l${-head} ${0.45 * head}v${-0.9 * head}z`));
  pen.restore();
}

export const fontOf = (size: number, weight = 400): string => `${weight} ${size}px system-ui, sans-serif`;

/** A chart's text and lines grow with the page's, as on a projector. */
export const chartScale = ({ scale }: Size): number =>
  (scale * Number.parseFloat(getComputedStyle(document.documentElement).fontSize)) / 14;
