import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  kind: "status" | "alert";
  /** When a command was refused, if that is what this is about. */
  refusedAt?: number;
}

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** A status goes away by itself. An alert stays until it is closed or another takes its place. */
export function notify(text: string, kind: Notice["kind"] = "status", refusedAt?: number): Notice {
  const notice = { text, kind, refusedAt };
  notices.value = [...notices.peek().filter((other) => other.kind !== kind), notice];
  if (kind === "status") setTimeout(() => dismiss(notice), 7000);
  return notice;
}

/** A refusal is out of date once the person has gone on to do something that works. */
export function dismissOldRefusal(): void {
  const old = notices.peek().find(({ refusedAt }) => refusedAt !== undefined && performance.now() - refusedAt > 2000);
  if (old) dismiss(old);
}
