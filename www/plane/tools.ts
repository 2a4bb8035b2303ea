// What the tools do at a spot on the plane, whether a pointer or the keyboard is there.

import { type Brush, boundViewport } from "../engine";
import { act, bench, shows } from "../state/store";
import { newLabel, probe, type Tool, tab, tool, tracedPoint, viewport } from "../state/ui";
import { own } from "../state/work";

/** How far across and down the plane, from 0 to 1. */
export type Spot = [across: number, down: number];

/** As shares of the plane's side. */
export const REACH = { point: 0.022, finger: 0.045, erase: 0.05, spray: 0.06 };

export const activeTool = (): Tool => (shows("drawing") ? tool.value : "probe");

function brushAt([across, down]: Spot, reach: number): Brush {
  const { x, y } = viewport.peek();
  const [width, height] = [x[1] - x[0], y[1] - y[0]];
  return { x: x[0] + across * width, y: y[1] - down * height, radiusX: reach * width, radiusY: reach * height };
}

export function spotOf(x: number, y: number): Spot {
  const view = viewport.value;
  return [(x - view.x[0]) / (view.x[1] - view.x[0]), (view.y[1] - y) / (view.y[1] - view.y[0])];
}

export function changePoints(command: () => void): void {
  const before = bench.status().edition;
  if (act(command) && bench.status().edition !== before) own.value = true;
}

export function probeAt(spot: Spot): void {
  const { x, y } = brushAt(spot, 0);
  probe.value = [x, y];
}

export const pointAt = (spot: Spot, reach: number): number | undefined => bench.pointUnder(brushAt(spot, reach));
export const movePoint = (index: number, spot: Spot): void =>
  changePoints(() => bench.movePoint(index, brushAt(spot, REACH.point)));
export const erase = (spot: Spot): void => changePoints(() => bench.erase(brushAt(spot, REACH.erase)));
export const spray = (spot: Spot): void => changePoints(() => bench.spray(brushAt(spot, REACH.spray), newLabel.peek()));

/** A click, a tap or the Enter key. Beside the Backprop tab, one on a point picks that point. */
export function tapAt(spot: Spot, reach: number): void {
  const picked = tab.peek() === "backprop" ? pointAt(spot, reach) : undefined;
  if (picked !== undefined) tracedPoint.value = picked;
  else if (activeTool() === "add") changePoints(() => bench.addPoint(brushAt(spot, REACH.point), newLabel.peek()));
  probeAt(spot);
}

export function pan([across, down]: Spot): void {
  const { x, y } = viewport.peek();
  const right = -across * (x[1] - x[0]);
  const up = down * (y[1] - y[0]);
  viewport.value = boundViewport({ x: [x[0] + right, x[1] + right], y: [y[0] + up, y[1] + up] });
}

/** A factor above 1 moves closer. */
export function zoom(factor: number, about: Spot = [0.5, 0.5]): void {
  const view = viewport.peek();
  const centre = brushAt(about, 0);
  const closer = ([low, high]: [number, number], at: number): [number, number] => [
    at + (low - at) / factor,
    at + (high - at) / factor,
  ];
  viewport.value = boundViewport({ x: closer(view.x, centre.x), y: closer(view.y, centre.y) });
}
