// What a freshly loaded page has to open. This runs before the engine has arrived.

import { download } from "../engine/download";
import { rescue } from "./rescue";
import { labels } from "./shelf";

export const lessonIn = (hash: string): string | undefined => /^#lesson=([\w-]+)$/.exec(hash)?.[1];

function hasAutosaves(): boolean {
  try {
    return labels().length > 0;
  } catch {
    return false;
  }
}

export const bringsWork = (): boolean =>
  rescue !== undefined || hasAutosaves() || (location.hash.length > 1 && !lessonIn(location.hash));

// The part that opens work then comes beside the first, in place of after it. A failure is reported later.
if (bringsWork()) download("open").catch(() => {});
