// The rest of the module: tables, traces, races, and making links and exports.

import restUrl from "../../pkg/page/rest.wasm?url";
import { compile, first } from ".";
import { join, type Parts } from "./parts";

/** Workers are handed these, so that they need not download them again. */
export let parts: Parts;

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  parts = { first, rest: await compile(restUrl) };
  join(parts);
}

/** Holds back code that calls into the rest until both have arrived. */
export async function withRest<Code>(code: Promise<Code>): Promise<Code> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return (await Promise.all([code, loading]))[0];
}
