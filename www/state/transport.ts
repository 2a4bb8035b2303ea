// Train, pause, step, and how fast.

import { computed, signal } from "@preact/signals";
import { lastChance } from "./lesson";
import { act, refresh, send, session, settings, status, summary } from "./store";

/** Epochs a second. The normal speed starts slowly, while the picture changes most, and then picks up. */
const SPEEDS: ((epoch: number) => number)[] = [
  () => (summary.peek().image ? 0.02 : 0.25),
  () => (summary.peek().image ? 0.1 : 1),
  (epoch) => Math.min(200, summary.peek().image ? 0.3 + epoch : 3 + 0.04 * epoch ** 2),
  () => 500,
  () => 3000,
  () => Number.POSITIVE_INFINITY,
];
export const NORMAL_SPEED = 2;
export const TOP_SPEED = SPEEDS.length - 1;

export const speed = signal(NORMAL_SPEED);
export const running = signal(false);
/** The epoch at which a step ends. A long epoch takes many frames. */
const stepEnd = signal<number | undefined>(undefined);
export const training = computed(() => running.value || stepEnd.value !== undefined);

/** The perceptron learns from one point at a time, and so that is its step. */
export const stepsByPoint = computed(() => settings.value.training.optimizer.kind === "perceptron");

/** The epoch that the speed has allowed so far. A batch may overshoot it, and then waits for it to catch up. */
let allowed = 0;

function resume(): boolean {
  allowed = status.peek().exactEpoch;
  return act(() => session.trainOn());
}

export function play(): void {
  running.value = resume();
}

export function pause(): void {
  running.value = false;
  stepEnd.value = undefined;
}

export const togglePlay = (): void => (running.peek() ? pause() : play());

export function step(): void {
  running.value = false;
  if (!resume()) return;
  const { epoch, exactEpoch } = status.peek();
  // Half a point's share of an epoch ends after one update, however the fractions round.
  stepEnd.value = stepsByPoint.peek() ? exactEpoch + 0.5 / summary.peek().trainCount : (stepEnd.peek() ?? epoch) + 1;
}

export function reset(): void {
  pause();
  send("reset");
}

export function reroll(): void {
  send("reroll");
}

/** Trains for one frame. */
export function trainFor(seconds: number, deadline: number): void {
  const { exactEpoch } = status.peek();
  const perSecond = SPEEDS[speed.peek()]?.(exactEpoch) ?? 1;
  // What could not be done in time is not owed, and a run that started again owes nothing either.
  allowed = (allowed <= exactEpoch && allowed > exactEpoch - 1 ? allowed : exactEpoch) + perSecond * seconds;
  const end =
    stepEnd.peek() ??
    (exactEpoch < lastChance.peek() + Number(status.peek().judging) ? lastChance.peek() : Number.POSITIVE_INFINITY);
  try {
    session.trainUntil(stepEnd.peek() ?? Math.min(allowed, end), deadline);
  } catch (error) {
    pause();
    throw error;
  }
  refresh();
  const now = status.peek();
  if (now.state !== "ready" || (now.exactEpoch >= end && !now.judging)) pause();
}
