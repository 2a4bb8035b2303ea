import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  kind: "status" | "alert";
}

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** A status goes away by itself. An alert stays until it is closed or another takes its place. */
export function notify(text: string, kind: Notice["kind"] = "status"): void {
  const notice = { text, kind };
  notices.value = [...notices.peek().filter((other) => other.kind !== kind), notice];
  if (kind === "status") setTimeout(() => dismiss(notice), 7000);
}
