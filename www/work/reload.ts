// Chromium drops a history entry's state if the address is rewritten as a reload begins, so the tab keeps a copy.

import { placeInHistory } from "./address";
import { SITE } from "./database";
import type { Place } from "./piece";

const KEY = `${SITE}:place`;
/** Frames share their tab's sessionStorage, and would take each other's places. */
const isTop = window === top;

export function notePlace(): void {
  try {
    if (isTop) sessionStorage.setItem(KEY, JSON.stringify(placeInHistory() ?? null));
  } catch {
    // Where storage is blocked, no work is stored to return to.
  }
}

export function placeBeforeReload(): Place | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!isTop || navigation?.type !== "reload") return undefined;
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
