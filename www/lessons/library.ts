// Every file in data/ is a lesson. The number in its name sets its place, and the rest is its name in links.

import { plan } from "../compare/plan";
import { Session } from "../engine";
import { language, t } from "../i18n";
import { choices, switchTo } from "../state/store";
import { NORMAL_SPEED, speed } from "../state/transport";
import { tab } from "../state/ui";
import { replaceWork } from "../state/work";
import { achievements, NO_ACHIEVEMENTS } from "./achievements";
import type { Lesson, LessonText } from "./lesson";

const files = import.meta.glob<Lesson>("./data/*.json", { eager: true, import: "default" });

export const lessons = new Map(
  Object.entries(files).map(([path, lesson]) => [path.replace(/^.*\/\d*-?|\.json$/g, ""), lesson]),
);
export const lessonNames = [...lessons.keys()];

export const textOf = ({ text }: Lesson): LessonText => text[language.value] ?? text.en;

export async function startLesson(name: string): Promise<void> {
  const lesson = lessons.get(name);
  if (!lesson) throw new Error(t("There is no lesson named “{name}”.", { name }));
  const shown = ["train", "step", "reset", "speed", "lessons", ...lesson.show];
  const view = { ...lesson.experiment.view, hide: choices.controls.filter((control) => !shown.includes(control)) };
  const open = () => switchTo(new Session({ ...lesson.experiment, view }));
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
