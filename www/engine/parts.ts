// Puts parts of the module together, on the page or on a worker.

import { initSync } from "../../pkg/backprop_playground.js";

export interface Parts {
  first: WebAssembly.Module;
  later: WebAssembly.Module;
}

const joined = new WeakSet<WebAssembly.Module>();

/** Makes a later part's exports work in this thread. */
export function join({ first, later }: Parts): void {
  if (!joined.has(later)) new WebAssembly.Instance(later, { first: { ...initSync({ module: first }) } });
  joined.add(later);
}
