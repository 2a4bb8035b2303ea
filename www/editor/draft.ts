// The lesson that is being written. It lasts while the playground goes from piece to piece, and is stored beside them.

import { signal } from "@preact/signals";
import { editionOf, type Lesson, type Step, type Text, tidyDraft } from "../engine";
import { inLanguage, t } from "../i18n";
import { complain } from "../state/store";
import { SITE } from "../work/database";
import { draftEntry, type Label, randomId, type Stamp } from "../work/entry";
import { flush, forked, nextStamp, post } from "../work/outbox";
import * as shelf from "../work/shelf";

/** In sessionStorage, so that a reload comes back to the editor. */
const OPEN = `${SITE}:draft`;

/** Stands between a draft's id and an edition, in the id of a copy that was given out. */
const GIVEN = "-given-";

export const draft = signal<Lesson | undefined>(undefined);
let stored: { id: string; base?: Stamp } = { id: "" };

function noteOpen(): void {
  try {
    if (window === top) sessionStorage.setItem(OPEN, draft.peek() ? stored.id : "");
  } catch {
    // Where storage is blocked, there is nothing to come back to.
  }
}

function open(lesson: Lesson | undefined, id = randomId(), base?: Stamp): void {
  stored = { id, base };
  draft.value = lesson;
  noteOpen();
}

export function change(part: Partial<Lesson>): void {
  const lesson = { ...(draft.peek() as Lesson), ...part };
  draft.value = lesson;
  const head = { id: stored.id, stamp: nextStamp(), changedAt: Date.now(), names: inLanguage(lesson.title) };
  post({ ...draftEntry(JSON.stringify(lesson), head), base: stored.base });
  void flush();
}

/** Keeps the lesson as it was given out, so that its hand-ins can still be marked after it is edited. */
export function keepAsGiven(lesson: Lesson): void {
  const text = JSON.stringify(lesson);
  const id = `${stored.id}${GIVEN}${editionOf(text)}`;
  const entry = draftEntry(text, { id, stamp: nextStamp(), changedAt: Date.now(), names: inLanguage(lesson.title) });
  void shelf.read(id).then((earlier) => {
    post({ ...entry, base: earlier?.label.stamp });
    return flush();
  });
}

export const isGivenCopy = ({ id }: Label): boolean => id.includes(GIVEN);

export const changeStep = (index: number, part: Step): void =>
  change({ steps: draft.peek()?.steps.map((step, at) => (at === index ? { ...step, ...part } : step)) });

export const sceneOf = (steps: Step[], index: number): object | undefined =>
  steps.slice(0, index + 1).findLast(({ scene }) => scene)?.scene;

/** Leaves these steps, in this order. Each stays in the scene that it had. */
export function arrange(order: number[]): void {
  const steps = draft.peek()?.steps ?? [];
  const scenes = order.map((index) => sceneOf(steps, index));
  change({
    steps: order.map((index, at) => ({
      ...steps[index],
      scene: scenes[at] === scenes[at - 1] ? undefined : scenes[at],
    })),
  });
}

export const newDraft = (): void =>
  open({ format: "backprop-playground-lesson", version: 1, id: randomId(), title: "", steps: [] });
export const closeDraft = (): void => open(undefined);

/** In the language of the page. It is another lesson, as far as hand-ins go. */
export function editCopy(lesson: Lesson): void {
  const isTranslated = (value: unknown): value is Text => typeof value === "object" && value !== null && "zh" in value;
  open({
    ...JSON.parse(JSON.stringify(lesson), (_, value) => (isTranslated(value) ? inLanguage(value) : value)),
    id: randomId(),
    embed: undefined,
  });
  change({});
}

export async function editFile(file: File): Promise<void> {
  try {
    open(JSON.parse(tidyDraft(await file.text())));
    change({});
  } catch (error) {
    complain(error);
  }
}

export async function editDraft(id: string): Promise<void> {
  const entry = await shelf.read(id);
  if (entry?.label.isDraft) open(JSON.parse(entry.document), id, entry.label.stamp);
}

export async function removeDraft({ id, names }: Label): Promise<void> {
  if (!confirm(t("Delete “{title}” from this browser for good?", { title: names }))) return;
  if (id === stored.id) closeDraft();
  await shelf.remove((await shelf.labels()).map((label) => label.id).filter((other) => other.split(GIVEN)[0] === id));
}

export async function resumeDraft(): Promise<void> {
  forked.subscribe((fork) => {
    if (fork?.from !== stored.id) return;
    stored.id = fork.to;
    noteOpen();
  });
  try {
    const id = window === top && sessionStorage.getItem(OPEN);
    if (id) await editDraft(id);
  } catch {
    // As above.
  }
}
