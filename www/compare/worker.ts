// Runs race entries, one for each message.

import { initSync, runEntry } from "../../pkg/backprop_playground.js";

export type Reply = { share: number } | { outcome: string } | { error: string };

const reply = (message: Reply): void => postMessage(message);

self.onmessage = ({ data: { module, job } }: MessageEvent<{ module: WebAssembly.Module; job: string }>) => {
  let lastReport = performance.now();
  try {
    initSync({ module });
    const outcome = runEntry(job, (share) => {
      if (performance.now() - lastReport < 200) return;
      lastReport = performance.now();
      reply({ share });
    });
    reply({ outcome });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
