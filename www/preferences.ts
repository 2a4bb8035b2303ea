// Small choices that belong to this browser and not to an experiment. They are a convenience, so failures are ignored.

import { type Signal, signal } from "@preact/signals";

export function preference<T extends string>(name: string, allowed: readonly T[], usual: T): Signal<T> {
  const key = `backprop-playground:${name}`;
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(key);
  } catch {}
  const value = signal(allowed.find((choice) => choice === stored) ?? usual);
  let isFirst = true;
  value.subscribe((choice) => {
    try {
      if (!isFirst) localStorage.setItem(key, choice);
    } catch {}
    isFirst = false;
  });
  return value;
}
