// Loads the WebAssembly module. Everything that imports this file waits for it.

import { initSync } from "../../pkg/backprop_playground.js";
import moduleUrl from "../../pkg/backprop_playground_bg.wasm?url";
import { languageLoaded, t } from "../i18n";

export * from "../../pkg/backprop_playground.js";

/** The smallest module that uses a SIMD value: one function with a v128 local. */
const SIMD_PROBE = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEACgYBBAEBews="), (letter) => letter.charCodeAt(0));

async function refuse(explain: () => string): Promise<never> {
  await languageLoaded;
  const message = document.getElementById("startup-message");
  if (message) Object.assign(message, { textContent: explain(), role: "alert", className: "failed" });
  // Never settles, so that the rest of the page does not start.
  return new Promise(() => {});
}

async function start(): Promise<WebAssembly.Module> {
  // Safari 16 has SIMD that is reported to give wrong numbers. Popovers tell it from 17.
  const isRecent = "popover" in HTMLElement.prototype;
  if (!isRecent || typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE)) {
    return refuse(() =>
      t("This browser is too old for the playground. Please update it: Chrome 114, Firefox 125 or Safari 17 will do."),
    );
  }
  try {
    // Safari uses the copy that index.html preloads only with these options. They would blank a sandboxed frame's answer.
    const response = await fetch(moduleUrl, origin === "null" ? {} : { mode: "no-cors", credentials: "include" });
    const module = await WebAssembly.compile(await response.arrayBuffer());
    initSync({ module });
    return module;
  } catch {
    return refuse(() =>
      t("The playground's engine could not be downloaded. Check the connection and reload the page."),
    );
  }
}

/** Workers are handed this, so that they need not download it again. */
export const [compiledModule] = await Promise.all([start(), languageLoaded]);
