// The keyboard on the plane: a cursor that the arrows move and Enter uses.

import { signal } from "@preact/signals";
import { beginDrag } from "../state/drag";
import { canDraw, summary } from "../state/store";
import { chosenClass, fitToPoints } from "../state/ui";
import { endGesture } from "../work/autosave";
import { activeTool, erase, movePoint, pan, pointAt, probeAt, REACH, type Spot, spray, tapAt, zoom } from "./tools";

export const cursor = signal<Spot>([0.5, 0.5]);
/** The point that the Move tool has picked up. */
let carried: number | undefined;

const ARROWS: Record<string, Spot> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function moveCursor([right, down]: Spot, stride: number): void {
  const wanted: Spot = [cursor.value[0] + right * stride, cursor.value[1] + down * stride];
  cursor.value = wanted.map((share) => Math.max(0.02, Math.min(0.98, share))) as Spot;
  // Pushing against an edge moves the view.
  if (String(wanted) !== String(cursor.value)) pan(wanted, cursor.value);
  if (carried !== undefined) movePoint(carried, cursor.value);
  probeAt(cursor.value);
}

export function putDown(): void {
  carried = undefined;
  endGesture();
}

function applyTool(): void {
  const tool = activeTool();
  if (tool === "move" && carried === undefined) {
    carried = pointAt(cursor.value, REACH.finger);
    beginDrag();
    return;
  }
  if (tool === "erase") erase(cursor.value);
  else if (tool === "spray") spray(cursor.value);
  else tapAt(cursor.value, REACH.finger);
  putDown();
}

export function onKeyDown(event: KeyboardEvent): void {
  const { key } = event;
  const arrow = ARROWS[key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (arrow) moveCursor(arrow, event.shiftKey ? 0.01 : 0.05);
  else if (key === "Enter" || key === " ") applyTool();
  else if ((key === "Delete" || key === "Backspace") && canDraw()) {
    erase(cursor.value);
    putDown();
  } else if (key === "+" || key === "=") zoom(1.25, cursor.value);
  else if (key === "-") zoom(0.8, cursor.value);
  else if (key === "0") fitToPoints();
  else if (/^[1-9]$/.test(key) && Number(key) <= summary.peek().classes.length) chosenClass.value = Number(key) - 1;
  else return;
  event.preventDefault();
}
