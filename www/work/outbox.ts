// Entries on their way to the database. Each stays here, and is tried again, until it is stored.

import { signal } from "@preact/signals";
import * as database from "./database";
import { type Entry, randomId, type Stamp } from "./entry";
import { takeJournals, writeJournal } from "./journal";
import { surplus } from "./surplus";

const RETRY_MS = 3000;

const writer = randomId();
let serial = 0;
export const nextStamp = (): Stamp => ({ writer, serial: ++serial });

/** Oldest first. */
export let outbox: Entry[] = [];
/** Why some work is not stored. */
export const trouble = signal<"full" | "blocked" | undefined>(undefined);
/** The latest piece of this tab that got a new id, because another tab had changed it too. */
export const forked = signal<{ from: string; to: string } | undefined>(undefined);

let isInJournal = false;
let flushing = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

export function post(entry: Entry): void {
  const { id, stamp } = entry.label;
  const older = outbox.find(({ label }) => label.id === id && label.stamp.writer === stamp.writer);
  if (older && older.label.stamp.serial >= stamp.serial) return;
  if (older) entry.label.title = older.label.title;
  outbox = [...outbox.filter((other) => other !== older), entry];
}

export function withdraw(ids: string[]): void {
  outbox = outbox.filter(({ label }) => !ids.includes(label.id));
}

/** For when the tab may be about to go. Says whether everything is safe. */
export function journalOutbox(): boolean {
  isInJournal = outbox.length > 0;
  return writeJournal(writer, outbox);
}

/** Takes over what other tabs had no time to store. */
export function adoptJournals(): void {
  for (const entry of takeJournals()) post(entry);
  journalOutbox();
}

async function store(entry: Entry): Promise<void> {
  const { id, stamp } = entry.label;
  const storedAs = await database.write(entry);
  outbox = outbox.filter((other) => other !== entry);
  if (storedAs !== id && stamp.writer === writer) forked.value = { from: id, to: storedAs };
}

async function storeAll(): Promise<void> {
  clearTimeout(retry);
  const failures: unknown[] = [];
  const entries = outbox;
  for (const entry of entries) if (outbox.includes(entry)) await store(entry).catch((error) => failures.push(error));
  if (isInJournal) journalOutbox();
  const isFull = failures.some((error) => error instanceof DOMException && error.name === "QuotaExceededError");
  trouble.value = failures.length === 0 ? undefined : isFull ? "full" : "blocked";
  if (failures.length > 0) retry = setTimeout(flush, RETRY_MS);
  else if (entries.some(({ base }) => !base)) await dropSurplus().catch(() => {});
}

async function dropSurplus(): Promise<void> {
  await database.remove(surplus(await database.labels()));
}

/** Settles when everything that has been posted is stored or has failed. */
export function flush(): Promise<void> {
  flushing = flushing.then(storeAll);
  return flushing;
}
