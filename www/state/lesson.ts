// The lesson that the open work belongs to, if any.

import { computed, signal } from "@preact/signals";
import type { Lesson } from "../engine";

export const currentLesson = signal<Lesson | undefined>(undefined);
export const stepNumber = signal(0);
export const lessonStep = computed(() => currentLesson.value?.steps[stepNumber.value]);
export const inLesson = computed(() => currentLesson.value !== undefined);

/** The last epoch at which the step's goal can be met. Training pauses there, so that no speed rushes past it. */
export const lastChance = computed(() => {
  const limits = (lessonStep.value?.goal ?? []).flatMap((it) =>
    typeof it === "object" && "atMost" in it && it.atMost[0] === "epochs" ? it.atMost[1] : [],
  );
  return Math.floor(Math.min(...limits));
});
