// The digits are fetched from this site when some work first needs them.

import someUrl from "../../target/digits/digits.bin?url";
import allUrl from "../../target/digits/digitsAll.bin?url";
import { type Generator, loadDigits } from "../engine";
import { messageIn, t } from "../i18n";
import { whileBusy } from "../state/busy";

/** The packed files that are loaded, for workers, which each need their own. */
export const digitFiles = new Map<Generator, Uint8Array>();
const fetching = new Map<Generator, Promise<void>>();

/** The offline file has only the small set. */
export const hasAllDigits = import.meta.env.MODE !== "offline";

/** The set whose absence an error is about. */
export function missingDigits(error: unknown): Generator | undefined {
  const message = messageIn(error);
  return message?.template.includes("loadDigits") ? (message.values[0]?.[1] as Generator) : undefined;
}

/** The bar is no component, since a link to digits needs it before the page is rendered. */
async function downloaded(url: string, length: number): Promise<Uint8Array> {
  const bar = Object.assign(document.createElement("progress"), { max: length, value: 0 });
  const sign = Object.assign(document.createElement("label"), { className: "card download" });
  sign.append(t("Fetching the digits…"), bar);
  document.body.append(sign);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bar.value += chunk.length;
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  } catch {
    throw new Error(t("The digits could not be downloaded. Check the connection and try again."));
  } finally {
    sign.remove();
  }
}

async function load(name: Generator): Promise<void> {
  const isAll = name === "digitsAll";
  const url = isAll ? hasAllDigits && allUrl : someUrl;
  if (!url) throw new Error(t("The offline file has only the 12,000 digits. Open the site itself for all of them."));
  // A server that compresses gives no length to go by.
  const file = await downloaded(url, isAll ? 11.7e6 : 2e6);
  await whileBusy(isAll, () => loadDigits(name, file));
  digitFiles.set(name, file);
}

/** Does the action, and if that lacks digits, fetches them and does it again. */
export async function withDigits<Result>(action: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    const name = missingDigits(error);
    if (!name || digitFiles.has(name)) throw error;
    if (!fetching.has(name))
      fetching.set(
        name,
        load(name).finally(() => fetching.delete(name)),
      );
    await fetching.get(name);
    return withDigits(action);
  }
}
