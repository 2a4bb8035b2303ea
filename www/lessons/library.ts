// Every file in data/ is a lesson. The number in its name sets its place, and the rest is its name in links.

import type { Experiment } from "../engine";
import { language, t } from "../i18n";
import { choices } from "../state/store";
import type { Lesson, LessonText } from "./lesson";

const files = import.meta.glob<Lesson>("./data/*.json", { eager: true, import: "default" });

export const lessons = new Map(
  Object.entries(files).map(([path, lesson]) => [path.replace(/^.*\/\d*-?|\.json$/g, ""), lesson]),
);
export const lessonNames = [...lessons.keys()];

export const textOf = ({ text }: Lesson): LessonText => text[language.value] ?? text.en;

export function sceneOf(name: string): Experiment {
  const lesson = lessons.get(name);
  if (!lesson) throw new Error(t("There is no lesson named “{name}”.", { name }));
  const shown = ["train", "step", "reset", "speed", "lessons", ...lesson.show];
  const view = {
    ...lesson.experiment.view,
    stage: lesson.tab ?? "data",
    hide: choices.controls.filter((control) => !shown.includes(control)),
  };
  return { ...lesson.experiment, view };
}
