// The only work that is ever dropped without being asked: old, untitled work on built-in data.

import type { Label } from "./entry";

export const MOST_ON_BUILT_IN_DATA = 50;

export const newestFirst = (labels: Label[]): Label[] => labels.toSorted((a, b) => b.changedAt - a.changedAt);

/** A person's own points are never filed under work on built-in data, where they would look lost. */
export const versionsOf = ({ id, generator }: Label, labels: Label[]): Label[] =>
  labels.filter((label) => label.versionOf === id && (label.generator !== null || generator === null));

const isPlain = ({ generator, title, lesson }: Label): boolean =>
  generator !== null && !title && (lesson?.isBuiltIn ?? true);

/** The ids to drop. */
export function surplus(stored: Label[]): string[] {
  const labels = newestFirst(stored);
  const families = labels.filter(({ versionOf }) => !versionOf).map((piece) => [piece, ...versionsOf(piece, labels)]);
  const pieces = families.filter((family) => family.every(isPlain)).slice(MOST_ON_BUILT_IN_DATA);
  const versions = families.map((family) => family.slice(1).filter(isPlain).slice(MOST_ON_BUILT_IN_DATA));
  return [...pieces, ...versions].flat().map(({ id }) => id);
}
