import { signal } from "@preact/signals";
import type { Achievements } from "./lesson";

export const NO_ACHIEVEMENTS: Achievements = { updates: 0, races: 0 };

/** What has been done in the Backprop and Compare tabs since the lesson began. */
export const achievements = signal(NO_ACHIEVEMENTS);

export function achieve(kind: keyof Achievements): void {
  achievements.value = { ...achievements.value, [kind]: achievements.value[kind] + 1 };
}
