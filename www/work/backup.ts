// The whole shelf as one file. See docs/formats.md.

import { Attempt, type Lesson, Session, tidyDraft } from "../engine";
import { t } from "../i18n";
import { missingDigits, withDigits } from "../pictures/digits";
import { assemble, attemptIn, draftEntry, type Entry, entryOf, type Label, randomId } from "./entry";
import { flush, post } from "./outbox";
import { labels, read } from "./shelf";

const VERSION = 2;

interface Backup {
  format: "backprop-playground-shelf";
  version: number;
  work: Pick<Entry, "label" | "document">[];
  parts: Entry["parts"];
}

export async function backUp(): Promise<string> {
  const entries = (await Promise.all((await labels()).map(({ id }) => read(id)))).filter((entry) => !!entry);
  return JSON.stringify({
    format: "backprop-playground-shelf",
    version: VERSION,
    work: entries.map(({ label, document }) => ({ label, document })),
    parts: Object.assign({}, ...entries.map(({ parts }) => parts)),
  } satisfies Backup);
}

const textOrNone = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Nothing in the file is trusted: the engine opens each piece, and the entry is made anew. */
function checked({ label, document }: Backup["work"][number], parts: Entry["parts"]): Entry {
  const head = {
    id: /^[\w-]+$/.test(label.id) ? String(label.id) : randomId(),
    stamp: { writer: randomId(), serial: 0 },
    changedAt: Math.min(Number(label.changedAt) || 0, Date.now()),
  };
  if (label.isDraft) return draftEntry(tidyDraft(document), { ...head, names: String(label.names) });
  const text = attemptIn({ label, parts });
  const [session, attempt] = [Session.load(assemble({ document, parts })), text ? Attempt.load(text) : undefined];
  try {
    const taught: Lesson | undefined = attempt && JSON.parse(attempt.lesson());
    const about = {
      title: textOrNone(label.title),
      versionOf: textOrNone(label.versionOf),
      isPrivate: label.isPrivate === true,
      lesson: taught && {
        id: taught.id,
        title: taught.title,
        isBuiltIn: label.lesson?.isBuiltIn === true,
        source: textOrNone(label.lesson?.source),
      },
    };
    return entryOf(session, { ...head, ...about }, {}, attempt?.save());
  } finally {
    session.free();
    attempt?.free();
  }
}

function entriesIn(text: string): Entry[] {
  let isNewer = false;
  try {
    const { version, work, parts }: Backup = JSON.parse(text);
    isNewer = version > VERSION;
    if (!isNewer) return work.map((piece) => checked(piece, parts));
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError || missingDigits(error)) throw error;
  }
  throw new Error(
    isNewer
      ? t("This file is from a newer playground. Reload the page and try again.")
      : t("This file of earlier work is damaged, so nothing was restored."),
  );
}

/** Adds what the shelf lacks, and replaces nothing. Returns how many pieces that was. */
export async function restore(text: string): Promise<number> {
  const present = await labels();
  const isPresent = ({ id, changedAt }: Label) =>
    present.some((other) => other.changedAt === changedAt && other.id.startsWith(id));
  const missing = (await withDigits(() => entriesIn(text))).filter(({ label }) => !isPresent(label));
  for (const entry of missing) post(entry);
  await flush();
  return missing.filter(({ label }) => !label.versionOf).length;
}
