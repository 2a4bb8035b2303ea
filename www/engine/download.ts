// Fetches the parts that `xtask/src/split.rs` cuts the WebAssembly module into.

export type LaterPart = "open" | "inspect" | "race" | "table" | "share";

const URLS = import.meta.glob<string>("../../pkg/page/*.wasm", { eager: true, query: "?url", import: "default" });

const downloads = new Map<string, Promise<WebAssembly.Module>>();

async function compile(url: string): Promise<WebAssembly.Module> {
  // Safari uses the copy that index.html preloads only with these options. They would blank a sandboxed frame's answer.
  const response = await fetch(url, origin === "null" ? {} : { mode: "no-cors", credentials: "include" });
  return WebAssembly.compile(await response.arrayBuffer());
}

/** A part is downloaded once, or again if that failed. */
export function download(part: "first" | LaterPart): Promise<WebAssembly.Module> {
  const module = downloads.get(part) ?? compile(URLS[`../../pkg/page/${part}.wasm`] as string);
  downloads.set(part, module);
  module.catch(() => downloads.delete(part));
  return module;
}
