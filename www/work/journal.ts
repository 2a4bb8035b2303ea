// An IndexedDB write that begins as a tab closes may never end. What is not stored yet then waits in localStorage,
// which is written at once, until the next visit.

import { SITE } from "./database";
import type { Entry } from "./entry";

const PREFIX = `${SITE}:journal:`;

function bare(entry: Entry): Entry {
  const needed = Object.entries(entry.parts).filter(([key]) => !entry.optional?.includes(key));
  return { ...entry, parts: Object.fromEntries(needed) };
}

/** Says whether the entries are safe. */
export function writeJournal(writer: string, entries: Entry[]): boolean {
  return [entries, entries.map(bare)].some((attempt) => {
    try {
      if (attempt.length > 0) localStorage.setItem(PREFIX + writer, JSON.stringify(attempt));
      else localStorage.removeItem(PREFIX + writer);
      return true;
    } catch {
      return attempt.length === 0;
    }
  });
}

/** Empties every tab's journal. */
export function takeJournals(): Entry[] {
  const entries: Entry[] = [];
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const text = localStorage.getItem(key);
      localStorage.removeItem(key);
      entries.push(...JSON.parse(text ?? "[]"));
    }
  } catch {
    // Where storage is blocked, there are none.
  }
  return entries;
}
