// If the engine ever panics, its memory cannot be trusted. The page reloads and opens the last good copy of the work,
// which travels in the history entry, so that this works without storage too.

export interface Snapshot {
  saved: string;
  /** The points are the person's own. */
  own: boolean;
}

interface Rescue {
  snapshot: Snapshot | undefined;
  /** The restored work made it panic again at once. */
  repeated: boolean;
}

export const rescue: Rescue | undefined = history.state?.rescue;
if (rescue) history.replaceState(null, "");

let lastGood = rescue?.snapshot;
export let hasPanicked = false;

export function keepForRescue(snapshot: Snapshot): void {
  lastGood = snapshot;
}

/** Starts the rescue if this error is a panic, and says whether it was. */
export function rescueFrom(error: unknown): boolean {
  if (!hasPanicked && error instanceof WebAssembly.RuntimeError) {
    hasPanicked = true;
    const repeated = rescue !== undefined && performance.now() < 3000;
    history.replaceState({ rescue: { snapshot: lastGood, repeated } satisfies Rescue }, "");
    location.reload();
  }
  return hasPanicked;
}

addEventListener("error", (event) => rescueFrom(event.error));
addEventListener("unhandledrejection", (event) => rescueFrom(event.reason));
