// The module comes in two parts. `xtask/src/split.rs` lists the exports that work only once the second is in.

import { initSync } from "../../pkg/backprop_playground.js";

export interface Parts {
  first: WebAssembly.Module;
  rest: WebAssembly.Module;
}

let isJoined = false;

/** Makes the whole module ready in this thread. */
export function join({ first, rest }: Parts): void {
  if (!isJoined) new WebAssembly.Instance(rest, { first: { ...initSync({ module: first }) } });
  isJoined = true;
}
