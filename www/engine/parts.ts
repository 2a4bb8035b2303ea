// Puts parts of the module together, on the page or on a worker.

import { initSync } from "../../pkg/backprop_playground.js";
import type { LaterPart } from "./download";

export interface Parts {
  first: WebAssembly.Module;
  later: WebAssembly.Module;
  name: LaterPart;
}

/** By name, as each message to a worker brings another copy of the same module. */
const joined = new Set<LaterPart>();

/** Makes a later part's exports work in this thread. */
export function join({ first, later, name }: Parts): void {
  if (!joined.has(name)) new WebAssembly.Instance(later, { first: { ...initSync({ module: first }) } });
  joined.add(name);
}
