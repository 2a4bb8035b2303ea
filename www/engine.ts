// Loads the WebAssembly module. Everything that imports this file waits for it.

import { initSync } from "../pkg/backprop_playground.js";
import wasmUrl from "../pkg/backprop_playground_bg.wasm?url";
import { languageLoaded, t } from "./i18n";

export * from "../pkg/backprop_playground.js";

/** The smallest module that uses a SIMD value: one function with a v128 local. */
const SIMD_PROBE = Uint8Array.of(
  0,
  97,
  115,
  109,
  1,
  0,
  0,
  0,
  1,
  4,
  1,
  96,
  0,
  0,
  3,
  2,
  1,
  0,
  10,
  6,
  1,
  4,
  1,
  1,
  123,
  11,
);

async function refuse(explain: () => string): Promise<never> {
  await languageLoaded;
  const message = document.getElementById("startup-message");
  if (message) Object.assign(message, { textContent: explain(), role: "alert", className: "failed" });
  // Never settles, so that the rest of the page does not start.
  return new Promise(() => {});
}

async function compile(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE)) {
    return refuse(() =>
      t("This browser lacks WebAssembly SIMD. Please update it: Chrome 114, Firefox 125 or Safari 17 will do."),
    );
  }
  try {
    const module = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
    initSync({ module });
    return module;
  } catch {
    return refuse(() =>
      t("The playground's engine could not be downloaded. Check the connection and reload the page."),
    );
  }
}

/** Workers are handed this, so that they need not download it again. */
export const [compiledModule] = await Promise.all([compile(), languageLoaded]);
