// Every file in data/ is a lesson. The number in its name sets its place, and the rest is its name in links.

import { signal } from "@preact/signals";
import { plan } from "../compare/plan";
import { language, t } from "../i18n";
import { sayDownloadFailed } from "../state/notices";
import { bench, choices } from "../state/store";
import { NORMAL_SPEED, speed } from "../state/transport";
import { tab } from "../state/ui";
import { replaceWork } from "../state/work";
import { achievements, NO_ACHIEVEMENTS } from "./achievements";
import type { Lesson, LessonText } from "./lesson";

const files = import.meta.glob<Lesson>("./data/*.json", { import: "default" });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.replace(/^.*\/\d*-?|\.json$/g, ""), load]));

export const lessonNames = [...loaders.keys()];

/** Those that have arrived. Each is a download of its own, so that its link does not bring all the others. */
export const lessons = signal(new Map<string, Lesson>());

export async function loadLesson(name: string): Promise<Lesson | undefined> {
  const lesson = await loaders.get(name)?.().catch(sayDownloadFailed);
  if (lesson) lessons.value = new Map(lessons.peek()).set(name, lesson);
  return lesson;
}

export const textOf = ({ text }: Lesson): LessonText => text[language.value] ?? text.en;

export async function startLesson(name: string): Promise<void> {
  if (!loaders.has(name)) throw new Error(t("There is no lesson named “{name}”.", { name }));
  const lesson = await loadLesson(name);
  if (!lesson) return;
  const shown = ["train", "step", "reset", "speed", "lessons", ...lesson.show];
  const view = { ...lesson.settings.view, hide: choices.controls.filter((control) => !shown.includes(control)) };
  const open = () => bench.openPreset(lesson.preset, { ...lesson.settings, view });
  if (!(await replaceWork(open, { hash: `#lesson=${name}`, lesson: name }))) return;
  achievements.value = NO_ACHIEVEMENTS;
  speed.value = NORMAL_SPEED;
  prepareTabs(lesson);
  scrollTo(0, 0);
}

export function prepareTabs(lesson: Lesson): void {
  tab.value = lesson.tab ?? "network";
  if (lesson.race) plan.value = lesson.race;
}
