// If the engine ever panics, its memory cannot be trusted. The page reloads and opens the last good copy of the work.
// What is not stored yet travels in the history entry, so that this works without storage too.

import type { Entry } from "../work/entry";
import { outbox } from "../work/outbox";

interface Rescue {
  unsaved: Entry[];
  /** The restored work made it panic again at once. */
  repeated: boolean;
}

export const rescue: Rescue | undefined = history.state?.rescue;
export let hasPanicked = false;

/** Starts the rescue if this error is a panic, and says whether it was. */
export function rescueFrom(error: unknown): boolean {
  if (!hasPanicked && error instanceof WebAssembly.RuntimeError) {
    hasPanicked = true;
    const repeated = rescue !== undefined && performance.now() < 3000;
    history.replaceState({ ...history.state, rescue: { unsaved: outbox, repeated } satisfies Rescue }, "");
    location.reload();
  }
  return hasPanicked;
}

addEventListener("error", (event) => rescueFrom(event.error));
addEventListener("unhandledrejection", (event) => rescueFrom(event.reason));
