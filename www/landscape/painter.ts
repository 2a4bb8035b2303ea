// Lays the landscape's picture together: the ground, which is surveyed now and then, and the routes, which are live.

import type { Camera, Landscape, Routes } from "../engine";
import { drawAxes } from "../plane/axes";
import { session } from "../state/store";
import { colors, dark } from "../state/ui";
import { blankPen, drawArrow, fitted, fontOf, type Size, scratchCanvas, strokeSegments } from "../ui/canvas";

type Spot = [number, number];

/** Four corners and a colour. */
const FACET = 11;
/** Beyond this many stops, dots would only thicken the line. */
const MOST_DOTS = 150;

const heights = scratchCanvas();

export class LandscapePainter {
  private readonly ground = scratchCanvas();
  private groundKey: unknown[] = [];

  paint(canvas: HTMLCanvasElement, size: Size, landscape: Landscape, names: string[], camera?: Camera): Routes | null {
    const routes = landscape.routes(session, camera);
    if (!routes) return null;
    const key = [landscape, size.width, size.scale, camera, dark.peek(), String(names)];
    if (key.some((part, index) => part !== this.groundKey[index]) && fitted(this.ground, size)) {
      const pen = blankPen(this.ground, size, colors.peek().paper);
      if (camera) drawSurface(pen, size.width, landscape.facets(camera, dark.peek()), routes.ground, names);
      else drawContours(pen, size.width, landscape, names);
      this.groundKey = key;
    }
    const pen = blankPen(canvas, size, colors.peek().paper);
    pen.drawImage(this.ground, 0, 0, size.width, size.width);
    drawRoutes(pen, size.width, routes);
    return routes;
  }
}

function drawContours(pen: CanvasRenderingContext2D, side: number, landscape: Landscape, names: string[]): void {
  const contours = landscape.paint(heights, dark.peek());
  // The outermost heights lie on the edges, and so half of their pixels lie outside.
  pen.drawImage(heights, 0.5, 0.5, heights.width - 1, heights.height - 1, 0, 0, side, side);
  Object.assign(pen, { strokeStyle: colors.peek().accent.replace(")", " / 0.6)"), lineWidth: 1 });
  strokeSegments(pen, contours, side);
  drawAxes(pen, side, landscape.legend().viewport, names, colors.peek());
}

function trace(pen: CanvasRenderingContext2D, side: number, spots: Spot[]): void {
  pen.beginPath();
  for (const [across, down] of spots) pen.lineTo(across * side, down * side);
}

function drawSurface(
  pen: CanvasRenderingContext2D,
  side: number,
  facets: Float32Array,
  ground: Routes["ground"],
  names: string[],
): void {
  const { muted, ink, accent, paper } = colors.peek();
  trace(pen, side, [...ground, ground[0]]);
  Object.assign(pen, { strokeStyle: muted, lineWidth: 1 }).stroke();
  Object.assign(pen, { strokeStyle: accent.replace(")", " / 0.45)"), lineWidth: 0.5 });
  for (let at = 0; at < facets.length; at += FACET) {
    const corner = (index: number): Spot => [facets[at + 2 * index] ?? 0, facets[at + 2 * index + 1] ?? 0];
    trace(pen, side, [0, 1, 2, 3, 0].map(corner));
    pen.fillStyle = `rgb(${facets.subarray(at + 8, at + FACET).join(" ")})`;
    pen.fill();
    pen.stroke();
  }
  Object.assign(pen, {
    font: fontOf(Math.max(12, side / 40), 600),
    textAlign: "center",
    fillStyle: ink,
    strokeStyle: paper,
    lineWidth: 3,
  });
  for (const [axis, name] of names.entries()) {
    // Each name goes on the nearer of its two edges.
    const middle = (edge: number) =>
      [0, 1].map((at) => ((ground[edge]?.[at] ?? 0) + (ground[(edge + 1) % 4]?.[at] ?? 0)) / 2) as Spot;
    const [[across, down] = [0, 0]] = [middle(axis), middle(axis + 2)].sort((a, b) => b[1] - a[1]);
    const place = [(across + 0.2 * (across - 0.5)) * side, (down + 0.06) * side] as const;
    pen.strokeText(name, ...place);
    pen.fillText(name, ...place);
  }
}

function drawRoutes(pen: CanvasRenderingContext2D, side: number, { path, trails, downhill }: Routes): void {
  const { ink, paper, series, negative } = colors.peek();
  const width = Math.max(1.5, side / 260);
  const dot = ([across, down]: Spot, radius: number, fillStyle: string) => {
    pen.beginPath();
    pen.arc(across * side, down * side, radius * width, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle }).fill();
  };
  const route = (spots: Spot[], colour: string, dashes: number[] = []) => {
    trace(pen, side, spots);
    pen.setLineDash(dashes);
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" }).stroke();
    pen.setLineDash([]);
    dot(spots[0] as Spot, 4, colour);
    dot(spots[0] as Spot, 2.8, paper);
    dot(spots.at(-1) as Spot, 2.6, colour);
  };
  // Every second trail is dashed, so that neighbours differ in more than colour.
  for (const [index, trail] of trails.entries()) route(trail, series[index] ?? ink, index % 2 ? [7, 3] : []);
  if (trails.length > 0) return;
  for (const spot of path.slice(0, MOST_DOTS)) dot(spot, 1.3, ink);
  drawArrow(Object.assign(pen, { lineWidth: 1.5 * width }), side, [path.at(-1) as Spot, downhill], negative);
  route(path, ink);
}
