// Loads the rest of the module: tables, traces, races, and making links and exports.
// Everything that imports this file waits for it.

import restUrl from "../../pkg/page/rest.wasm?url";
import { compile, first } from ".";
import { join, type Parts } from "./parts";

/** Workers are handed these, so that they need not download them again. */
export const parts: Parts = { first, rest: await compile(restUrl) };
join(parts);
