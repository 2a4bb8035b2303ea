// What the Landscape view is set to. It lasts while other views are on stage, and ends with the piece of work.

import { signal } from "@preact/signals";
import type { Camera, WeightId } from "../engine";
import { sessionsOpened } from "../state/store";

export const look = signal<"contours" | "surface">("contours");
export const camera = signal<Camera>({ turn: -0.55, tilt: 0.6 });
/** Without them, the slice follows the path. */
export const chosenWeights = signal<[WeightId, WeightId] | undefined>(undefined);
export const compares = signal(false);
/** Where the rivals are dropped, if not at the start of the run. */
export const dropAt = signal<[number, number] | undefined>(undefined);

sessionsOpened.subscribe(() => {
  chosenWeights.value = undefined;
  dropAt.value = undefined;
  compares.value = false;
});
