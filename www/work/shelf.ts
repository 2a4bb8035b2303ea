// All the work of this browser: what is stored, and what this tab has yet to store.

import * as database from "./database";
import { type Entry, type Label, randomId } from "./entry";
import { adoptJournals, flush, nextStamp, outbox, post, withdraw } from "./outbox";
import { newestFirst } from "./surplus";

/** Newest first. */
export async function labels(): Promise<Label[]> {
  adoptJournals();
  await flush();
  const waiting = outbox.map(({ label }) => label);
  const stored = await database.labels().catch(() => []);
  return newestFirst([...new Map([...stored, ...waiting].map((label) => [label.id, label])).values()]);
}

export async function read(id: string): Promise<Entry | undefined> {
  return outbox.findLast(({ label }) => label.id === id) ?? database.read(id).catch(() => undefined);
}

export async function rename(id: string, title: string | undefined): Promise<void> {
  for (const { label } of outbox) if (label.id === id) label.title = title;
  await database.rename(id, title).catch(() => {});
}

export async function duplicate(id: string, title: string): Promise<void> {
  const entry = await read(id);
  if (!entry) return;
  const { versionOf: _, embed: __, ...label } = entry.label;
  post({ ...entry, label: { ...label, id: randomId(), title, stamp: nextStamp(), changedAt: Date.now() } });
  await flush();
}

export async function remove(ids: string[]): Promise<void> {
  withdraw(ids);
  await database.remove(ids).catch(() => {});
  // There may be room now.
  await flush();
}
