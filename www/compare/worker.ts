// Runs race entries, one for each message.

import { runEntry } from "../../pkg/backprop_playground.js";
import { join, type Parts } from "../engine/parts";

export type Reply = { share: number } | { outcome: string } | { error: string };

const reply = (message: Reply): void => postMessage(message);

self.onmessage = ({ data: { parts, job } }: MessageEvent<{ parts: Parts; job: string }>) => {
  let lastReport = performance.now();
  try {
    join(parts);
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
