// The parts of the module that the first screen does not need.

import { first } from ".";
import { download, type LaterPart } from "./download";
import { join, type Parts } from "./parts";

const loaded = new Map<LaterPart, Parts>();

/** Workers are handed a part that has been loaded, so that they need not download it again. */
export const forWorker = (part: LaterPart): Parts => loaded.get(part) as Parts;

export async function loadPart(part: LaterPart): Promise<void> {
  const parts = { first, later: await download(part), name: part };
  join(parts);
  loaded.set(part, parts);
}

/** Holds back code that calls into a later part until both have arrived. */
export async function withPart<Code>(part: LaterPart, code: Promise<Code>): Promise<Code> {
  return (await Promise.all([code, loadPart(part)]))[0];
}
