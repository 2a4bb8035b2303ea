import { test } from "@playwright/test";

export * from "../../scripts/node-entry.js";

export const HOSTILE_NAMES = ["<b>x", "=1+1", '"); exit()'];

/** Skips a test whose tool is missing, and says so. With REQUIRE_ALL set, the test fails. */
export function needs(found, what) {
  if (found) return;
  if (process.env.REQUIRE_ALL) throw new Error(`${what} is missing.`);
  console.log(`Skipped: ${what} is missing.`);
  test.skip();
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
