// The frame loop: a little drawing, then training for the rest of the frame. It stops when there is nothing to do.

import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Rendering, Status } from "../engine";
import { hasPanicked } from "./rescue";
import { complain, edits, refresh, report, session, status } from "./store";
import { speed, TOP_SPEED, trainFor, training } from "./transport";

/** A view's work. One that may take long is a generator, and yields to wait for the next frame. */
export type Job = () => Generator<void, void> | void;

interface View {
  job: Job;
  /** While training, the least time between two runs, in milliseconds. */
  rest: number;
  underWay?: Generator<void, void>;
  /** What it last began to show. */
  status?: Status;
  edits?: string;
  notBefore: number;
}

const FRAME_BUDGET = 12.5;
const DRAWING_BUDGET = 4;

const views = new Set<View>();
let scheduled = false;
let lastFrame = 0;
/** When the current job must yield. */
let sliceEnd = 0;

/** Runs a job of the engine over as many frames as it takes. The job is freed only if it is given up. */
export function* completed(job: Pick<Rendering, "run" | "free">): Generator<void, void> {
  let isDone = false;
  try {
    while (!job.run(sliceEnd)) yield;
    isDone = true;
  } finally {
    if (!isDone) job.free();
  }
}

/** Finishes a picture over as many frames as it takes, and hands it to `use`. */
export function* rendered(rendering: Rendering, use: (rendering: Rendering) => void): Generator<void, void> {
  yield* completed(rendering);
  try {
    use(rendering);
  } finally {
    rendering.free();
  }
}

function wake(): void {
  if (!scheduled && !hasPanicked) requestAnimationFrame(frame);
  scheduled = true;
}

const isStale = (view: View): boolean => view.underWay !== undefined || view.status !== status.peek();

function restart(view: View): void {
  view.underWay?.return();
  Object.assign(view, { underWay: undefined, status: undefined, notBefore: 0 });
}

function advance(view: View, share: number): void {
  const start = performance.now();
  sliceEnd = start + share;
  if (!view.underWay) {
    Object.assign(view, { status: status.peek(), edits: edits.peek() });
    view.underWay = view.job() ?? undefined;
  }
  if (view.underWay?.next().done === false) return;
  view.underWay = undefined;
  // A costly view rests for longer, which leaves most of the time to training.
  const flatOut = speed.peek() === TOP_SPEED;
  const cost = performance.now() - start;
  view.notBefore = start + Math.max(view.rest, flatOut ? 60 : 0, Math.min(400, cost * (flatOut ? 30 : 5)));
}

function frame(now: number): void {
  scheduled = false;
  const start = performance.now();
  // After a hidden tab or a stall, time that has passed is not made up for.
  const seconds = Math.min(now - lastFrame, 100) / 1000;
  lastFrame = now;
  const isTraining = training.peek();
  const budget = isTraining ? DRAWING_BUDGET : FRAME_BUDGET;
  for (const view of views) if (view.edits !== edits.peek()) restart(view);
  const due = [...views].filter((view) => isStale(view) && (view.underWay || !isTraining || start >= view.notBefore));
  for (const view of due.sort((a, b) => a.notBefore - b.notBefore)) {
    if (view.notBefore > 0 && performance.now() > start + budget) break;
    try {
      advance(view, budget / due.length);
    } catch (error) {
      view.underWay = undefined;
      complain(error);
    }
  }
  try {
    if (isTraining) trainFor(seconds, Math.max(start + FRAME_BUDGET, performance.now() + 3));
  } catch (error) {
    complain(error);
  }
  if (training.peek() || [...views].some(isStale)) wake();
}

/** Runs a job whenever the run has changed, and at once when one of `inputs` has. */
export function useView(job: Job, inputs: unknown[], rest = 0): void {
  const view = useRef<View>({ job, rest, notBefore: 0 }).current;
  view.job = job;
  useEffect(() => {
    views.add(view);
    wake();
    return () => {
      views.delete(view);
      restart(view);
    };
  }, inputs);
}

function* survey(): Generator<void, void> {
  const start = performance.now();
  for (;;) {
    const fresh = session.report(sliceEnd) ?? undefined;
    // Numbers from before an edit may bridge a few frames, but must not stand for long.
    const isOutdated = report.peek()?.edits !== status.peek().edits && performance.now() - start > 300;
    if (fresh || isOutdated) report.value = fresh;
    if (fresh) return;
    yield;
  }
}

/** While training, the trainer measures for the error plot itself. */
function* measureForPlot(): Generator<void, void> {
  while (!training.peek() && !session.measure(sliceEnd)) yield;
  refresh();
}

export function startLoop(): void {
  for (const job of [measureForPlot, survey]) views.add({ job, rest: 100, notBefore: 0 });
  effect(() => {
    status.value;
    training.value;
    wake();
  });
}
