// The built-in lessons. Every file in data/ is one, and the number that its name begins with is its chapter and place.

import type { Lesson } from "../engine";
import { t } from "../i18n";
import { preference } from "../preferences";

const files = Object.entries(import.meta.glob<Lesson>("./data/*.json", { eager: true, import: "default" }));

export const course = new Map(files.map(([, lesson]) => [lesson.id, lesson]));

export function chapters(): [title: string, lessons: Lesson[]][] {
  const titles = [
    t("Neurons"),
    t("Gradient descent"),
    t("Making it learn"),
    t("Trusting the score"),
    t("Hard problems"),
  ];
  return titles.map((title, index) => [
    title,
    files.filter(([path]) => path.startsWith(`./data/${index + 1}`)).map(([, lesson]) => lesson),
  ]);
}

export function builtIn(name: string): string {
  if (!course.has(name)) throw new Error(t("There is no lesson named “{name}”.", { name }));
  return JSON.stringify(course.get(name));
}

export function lessonAfter(name: string): string | undefined {
  const names = [...course.keys()];
  return names[names.indexOf(name) + 1];
}

const finished = preference("finished", "");

export const isFinished = (name: string): boolean => finished.value.split(" ").includes(name);

export function noteFinished(name: string): void {
  if (!isFinished(name)) finished.value += ` ${name}`;
}
