// Mouse, pen and touch on the plane.

import { probe, probeIsTyped, stage } from "../state/ui";
import { endGesture } from "../work/autosave";
import { activeTool, erase, movePoint, pan, pointAt, probeAt, REACH, type Spot, spray, tapAt, zoom } from "./tools";

type Pointed = MouseEvent & { currentTarget: HTMLElement };

/** A press that moves less than this share of the plane is a tap. */
const SLOP = 0.012;

interface Press {
  start: Spot;
  last: Spot;
  reach: number;
  point: number | undefined;
  moved: boolean;
  /** A second finger has joined it, so it only zooms, even after that finger has left. */
  isPinch: boolean;
}

const presses = new Map<number, Press>();

function spotUnder({ currentTarget, clientX, clientY }: Pointed): Spot {
  const box = currentTarget.getBoundingClientRect();
  return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
}

const distance = (a: Spot, b: Spot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const inside = (spot: Spot): Spot => spot.map((share) => Math.max(0, Math.min(1, share))) as Spot;

function drag(press: Press, spot: Spot): void {
  const other = [...presses.values()].find((other) => other !== press);
  const tool = activeTool();
  // The brush is drawn where the probe is.
  if (tool === "erase" || tool === "spray") probeAt(inside(spot));
  if (press.isPinch) {
    if (other)
      zoom(Math.max(distance(spot, other.last), SLOP) / Math.max(distance(press.last, other.last), SLOP), other.last);
  } else if (tool === "erase") erase(spot);
  else if (tool === "spray") {
    if (distance(spot, press.last) < REACH.point) return;
    spray(inside(spot));
  } else if (tool === "probe") probeAt(inside(spot));
  else if (press.point !== undefined) movePoint(press.point, inside(spot));
  else pan(press.last, spot);
  press.last = spot;
}

function dab(spot: Spot): void {
  if (activeTool() === "erase") erase(spot);
  if (activeTool() === "spray") spray(spot);
}

function release(event: PointerEvent): void {
  presses.delete(event.pointerId);
  endGesture();
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent & Pointed): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const spot = spotUnder(event);
    const reach = event.pointerType === "touch" ? REACH.finger : REACH.point;
    presses.set(event.pointerId, {
      start: spot,
      last: spot,
      reach,
      point: pointAt(spot, reach),
      moved: false,
      isPinch: false,
    });
    if (presses.size > 1) for (const press of presses.values()) press.isPinch = true;
    // A finger may be the first of a pinch, so it does nothing until it moves or lifts.
    if (event.pointerType !== "touch") dab(spot);
  },

  onPointerMove(event: PointerEvent & Pointed): void {
    const press = presses.get(event.pointerId);
    const spot = spotUnder(event);
    if (!press) {
      if (!probeIsTyped.peek() || stage.peek() !== "results") probeAt(spot);
      return;
    }
    press.moved ||= distance(spot, press.start) > SLOP * (event.pointerType === "touch" ? 2.5 : 1);
    if (press.moved) drag(press, spot);
  },

  onPointerUp(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (press && !press.moved && !press.isPinch) {
      if (event.pointerType === "touch") dab(press.start);
      tapAt(press.start, press.reach);
    }
    release(event);
  },

  onPointerCancel: release,

  onPointerLeave(event: PointerEvent): void {
    if (event.pointerType === "mouse" && activeTool() !== "probe" && stage.peek() !== "results")
      probe.value = undefined;
  },

  /** A plain wheel zooms only with the Move tool. A trackpad's pinch arrives as a wheel with Ctrl. */
  onWheel(event: WheelEvent & Pointed): void {
    if (!event.ctrlKey && !event.metaKey && activeTool() !== "move") return;
    event.preventDefault();
    zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 120), spotUnder(event));
  },
};
