// A piece of work in the form in which it is stored. See docs/formats.md.

import { type Generator, keyOf, type Session, type Text } from "../engine";

/** What lists need to know of the lesson that a piece belongs to. */
export interface LessonLabel {
  id: string;
  title: Text;
  isBuiltIn: boolean;
  /** The key of the lesson's text, if opening that again should take this work up. */
  source?: string;
  /** The key of the part that holds the lesson, the answers and the other scenes. */
  part?: string;
}

/** What the page knows of a piece, and the engine does not. */
export interface About {
  /** Only if the person has given one. */
  title?: string;
  /** It came from a file, so its points stay out of the address. */
  isPrivate?: boolean;
  lesson?: LessonLabel;
  /** The address hash of the embed that it was made in. */
  embed?: string;
  /** The piece in which a change replaced this network or these points. */
  versionOf?: string;
}

/** Which tab wrote an entry, and as its how-manyth. */
export interface Stamp {
  writer: string;
  serial: number;
}

export interface Label extends About {
  id: string;
  stamp: Stamp;
  changedAt: number;
  /** Its document is a lesson that is being written, and no piece. */
  isDraft?: boolean;
  generator: Generator | null;
  /** Of the inputs and the classes. */
  names: string;
  points: number;
  epoch: number;
  parts: string[];
}

export interface Entry {
  label: Label;
  /** A saved file, with a key in the place of each large part. */
  document: string;
  parts: Record<string, string>;
  /** The parts that it can do without. */
  optional?: string[];
  /** What was stored under this id when the writer opened it. */
  base?: Stamp;
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join("");

/** Parts that are `known` are not written out again. */
export function entryOf(
  session: Session,
  head: About & Pick<Label, "id" | "stamp" | "changedAt">,
  known: Entry["parts"] = {},
  attempt?: string,
): Entry {
  const { document, parts } = session.saveInParts(Object.keys(known));
  const { generator, ownRows, image, columns, classes, trainCount, validationCount, testCount } = session.summary();
  const names = [image ? image.join(" × ") : columns.slice(0, 2).join(", "), classes.slice(0, 4).join(" / ")]
    .filter(Boolean)
    .join(" · ");
  const { epoch } = session.status();
  const part = attempt && keyOf(attempt);
  if (part) parts.push({ key: part, text: attempt, optional: false });
  return {
    label: {
      ...head,
      lesson: head.lesson && { ...head.lesson, part },
      // Drawings make built-in digits a person's own.
      generator: ownRows > 0 ? null : generator,
      names: generator ?? names,
      points: trainCount + validationCount + testCount,
      epoch,
      parts: parts.map(({ key }) => key),
    },
    document,
    parts: Object.fromEntries(parts.map(({ key, text }) => [key, text ?? known[key] ?? ""])),
    optional: parts.filter(({ optional }) => optional).map(({ key }) => key),
  };
}

/** The text of a saved file. */
export const assemble = ({ document, parts }: Pick<Entry, "document" | "parts">): string =>
  document.replace(/\{"part":"(\w+)"\}/g, (_, key: string) => parts[key] ?? "null");

export const isLarge = (entry: Entry): boolean =>
  Object.values(entry.parts).reduce((sum, text) => sum + text.length, entry.document.length) > 5e5;

export const attemptIn = ({ label, parts }: Pick<Entry, "label" | "parts">): string | undefined =>
  parts[label.lesson?.part ?? ""];

export const draftEntry = (lesson: string, head: Pick<Label, "id" | "stamp" | "changedAt" | "names">): Entry => ({
  label: { ...head, isDraft: true, generator: null, points: 0, epoch: 0, parts: [] },
  document: lesson,
  parts: {},
});
