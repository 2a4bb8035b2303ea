#!/usr/bin/env node
// Serves the built site on loopback.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { root, stop } from "./prerequisites.js";
import { serve } from "./server.js";

const USAGE =
  "Usage: backprop-playground [--port N]\nServes the playground on this computer only. Port 0 picks a free one.";

function readOptions() {
  try {
    return parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return stop(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

const { port: asked = process.env.PORT, help } = readOptions();
if (help) {
  console.log(USAGE);
} else {
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536))
    stop(`--port must be from 0 to 65535, not "${asked}".`);
  const site = join(root, "dist");
  const { origin } = await serve(site, { port: Number(asked ?? 8080) }).catch((error) => {
    if (asked === undefined) return serve(site, { port: 0 });
    return stop(error.code === "EADDRINUSE" ? `Port ${asked} is in use. Choose another with --port.` : error.message);
  });
  console.log(`Backprop Playground is at ${origin}/ (Ctrl+C stops it)`);
}
