// What Node imports: the module, already loaded.

import { readFileSync } from "node:fs";
import { initSync } from "../pkg/backprop_playground.js";

initSync({ module: readFileSync(new URL("../pkg/backprop_playground_bg.wasm", import.meta.url)) });

export * from "../pkg/backprop_playground.js";
export { default } from "../pkg/backprop_playground.js";
