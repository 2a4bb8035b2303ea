// What the tools do at a spot on the plane, whether a pointer or the keyboard is there.

import { type Brush, type Command, dragViewport, positionIn, spotIn } from "../engine";
import { currentDrag } from "../state/drag";
import { canDraw, send, session, set, settings } from "../state/store";
import { newLabel, probe, probeIsTyped, stage, type Tool, tool, tracedPoint, viewport } from "../state/ui";

/** How far across and down the plane, from 0 to 1. */
export type Spot = [across: number, down: number];

/** As shares of the plane's side. */
export const REACH = { point: 0.022, finger: 0.045, erase: 0.05, spray: 0.06 };

export const activeTool = (): Tool => (canDraw() ? tool.value : "probe");

function brushAt(spot: Spot, reach: number): Brush {
  const view = viewport.peek();
  const [x, y] = positionIn(view, ...spot);
  return { x, y, radiusX: reach * (view.x[1] - view.x[0]), radiusY: reach * (view.y[1] - view.y[0]) };
}

export const spotOf = (x: number, y: number): Spot => spotIn(viewport.value, x, y);

export function changePoints(command: Command): void {
  send(command, currentDrag());
}

export function probeAt(spot: Spot): void {
  probeIsTyped.value = false;
  probe.value = positionIn(viewport.peek(), ...spot);
}

export const pointAt = (spot: Spot, reach: number): number | undefined => session.rowUnder(brushAt(spot, reach));
export const movePoint = (index: number, spot: Spot): void =>
  changePoints({ movePoint: { row: index, to: brushAt(spot, REACH.point) } });
export const erase = (spot: Spot): void => changePoints({ erase: brushAt(spot, REACH.erase) });
export const spray = (spot: Spot): void =>
  changePoints({ spray: { brush: brushAt(spot, REACH.spray), label: newLabel.peek() } });

/** Has the Backprop view follow a point, and no longer an example that was typed in. */
export function tracePoint(row: number): void {
  if (settings.peek().view.example) set({ example: null });
  tracedPoint.value = row;
}

/** A click, a tap or the Enter key. Beside the Backprop tab, one on a point picks that point. */
export function tapAt(spot: Spot, reach: number): void {
  const picked = stage.peek() === "backprop" ? pointAt(spot, reach) : undefined;
  if (picked !== undefined) tracePoint(picked);
  else if (activeTool() === "add")
    changePoints({ addPoint: { brush: brushAt(spot, REACH.point), label: newLabel.peek() } });
  probeAt(spot);
}

export function pan(from: Spot, to: Spot): void {
  viewport.value = dragViewport(viewport.peek(), [from, to], 1);
}

/** A factor above 1 moves closer. */
export function zoom(factor: number, about: Spot = [0.5, 0.5]): void {
  viewport.value = dragViewport(viewport.peek(), [about, about], factor);
}
