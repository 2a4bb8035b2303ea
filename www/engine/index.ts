// Loads the part of the WebAssembly module that the first screen needs. Everything that imports this file waits for it.

import { initSync } from "../../pkg/backprop_playground.js";
import { languageLoaded, t } from "../i18n";
import { download } from "./download";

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

export const refuseWithoutEngine = (): Promise<never> =>
  refuse(() => t("The playground's engine could not be downloaded. Check the connection and reload the page."));

async function start(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(SIMD_PROBE)) {
    return refuse(() =>
      t("This browser lacks WebAssembly SIMD. Please update it: Chrome 114, Firefox 125 or Safari 17 will do."),
    );
  }
  try {
    const module = await download("first");
    initSync({ module });
    return module;
  } catch {
    return refuseWithoutEngine();
  }
}

export const [first] = await Promise.all([start(), languageLoaded]);
