// A one-off action on huge data may block the page for a moment. A sign then says that it is at work.

import { signal } from "@preact/signals";

/** Long enough for the sign to be drawn. A hidden tab has no frame to wait for. */
const DRAWING_MS = 40;

export const busy = signal(0);

/** Does the action: behind the busy sign if it is slow, and otherwise before this returns. */
export async function whileBusy<Result>(isSlow: boolean, action: () => Result): Promise<Result> {
  if (!isSlow) return action();
  busy.value++;
  try {
    await new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
    return action();
  } finally {
    busy.value--;
  }
}
