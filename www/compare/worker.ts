// Runs race entries, one for each message.

import { Entry, type Generator, initSync, loadDigits } from "../../pkg/backprop_playground.js";

export type Request = { module: WebAssembly.Module; contestant: string; digits?: [Generator, Uint8Array] };
export type Reply = { share: number } | { outcome: string } | { error: string };

const REPORT_EVERY_MS = 200;

const reply = (message: Reply): void => postMessage(message);

self.onmessage = ({ data: { module, contestant, digits } }: MessageEvent<Request>) => {
  try {
    initSync({ module });
    if (digits) loadDigits(...digits);
    const entry = new Entry(contestant);
    while (!entry.run(performance.now() + REPORT_EVERY_MS)) reply({ share: entry.progress() });
    reply({ outcome: entry.outcome() });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
