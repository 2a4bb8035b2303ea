// Autosaves in localStorage. Each piece of work has a slot of its own, so that nothing overwrites a person's points.
// See docs/formats.md.

import type { Snapshot } from "./rescue";

export interface Label {
  id: string;
  savedAt: number;
  /** Changes with every write, so that a tab can tell that another has written here. */
  stamp: string;
  /** Of the points, if they are the person's own. Otherwise empty. */
  fingerprint: string;
  title: string;
  points: number;
  /** A digest of the address hash that the work was opened from. */
  origin: string;
  lesson?: string;
}

const LABEL = "backprop-playground:label:";
const WORK = "backprop-playground:work:";

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function labelOf(id: string): Label | undefined {
  try {
    const label = JSON.parse(localStorage.getItem(LABEL + id) ?? "null");
    return typeof label?.savedAt === "number" ? label : undefined;
  } catch {
    return undefined;
  }
}

/** Newest first. Throws if storage is blocked. */
export function labels(): Label[] {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(LABEL));
  return ids.flatMap((key) => labelOf(key.slice(LABEL.length)) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export function take({ id, fingerprint }: Label): Snapshot {
  return { saved: localStorage.getItem(WORK + id) ?? "", own: fingerprint !== "" };
}

export function discard(id: string): void {
  localStorage.removeItem(WORK + id);
  localStorage.removeItem(LABEL + id);
}

/** Throws if storage is blocked or full. */
export function put(label: Label, saved: string): void {
  const others = labels().filter((other) => other.id !== label.id);
  // The same points are kept once, and of the work on built-in data only the latest few pieces.
  const twins = others.filter((other) => other.fingerprint === label.fingerprint);
  const write = () => {
    localStorage.setItem(WORK + label.id, saved);
    localStorage.setItem(LABEL + label.id, JSON.stringify(label));
  };
  try {
    write();
  } catch (error) {
    const spare = others.filter((other) => other.fingerprint === "");
    const twin = label.fingerprint ? twins[0] : undefined;
    if (!twin && spare.length === 0) throw error;
    for (const other of spare) discard(other.id);
    // With no room for two copies of the same points, this one takes over the older one's slot.
    if (twin) label.id = twin.id;
    write();
  }
  for (const twin of twins.slice(label.fingerprint ? 0 : 3)) if (twin.id !== label.id) discard(twin.id);
}
