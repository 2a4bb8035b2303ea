// Small choices that belong to this browser and not to an experiment. They are a convenience, so failures are ignored.

import { type Signal, signal } from "@preact/signals";

/** Without `allowed`, it is any text. */
export function preference<T extends string = string>(
  name: string,
  usual: NoInfer<T>,
  allowed?: readonly T[],
): Signal<T> {
  const key = `backprop-playground:${name}`;
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(key);
  } catch {}
  const value = signal((allowed ? allowed.find((choice) => choice === stored) : (stored as T | null)) ?? usual);
  let isFirst = true;
  value.subscribe((choice) => {
    try {
      if (!isFirst) localStorage.setItem(key, choice);
    } catch {}
    isFirst = false;
  });
  return value;
}
