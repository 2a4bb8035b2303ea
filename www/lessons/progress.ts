// How far the open lesson has got. It is stored with the piece.

import { lessonProgress } from "../state/ui";
import { touch } from "../work/autosave";
import { current } from "../work/current";
import type { LessonProgress } from "../work/entry";
import type { Achievements } from "./lesson";

export function noteProgress(news: Partial<LessonProgress>): void {
  const before = current.about.lesson;
  if (!before) return;
  lessonProgress.value = current.about.lesson = { ...before, ...news };
  touch();
}

export function achieve(kind: keyof Achievements): void {
  noteProgress({ [kind]: (current.about.lesson?.[kind] ?? 0) + 1 });
}
