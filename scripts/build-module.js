// Builds pkg/: the WebAssembly module and its JavaScript wrapper.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ensureTools, root, run, runTool, WASM_TARGET } from "./prerequisites.js";

ensureTools();
// Not relaxed SIMD: its results vary by processor, and Safari lacks it.
// The remapping keeps the builder's own folders out of the module's panic messages.
const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${crates}=crates`];
// Cargo skips link-time optimisation when it builds a Rust library too, so only the cdylib is asked for.
run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--profile", "web", "--target", WASM_TARGET], {
  CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
});

const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "web");
const compiled = join(folder, "backprop_playground.wasm");
const module = join(root, "pkg/backprop_playground_bg.wasm");
const stamp = join(folder, "optimised.sha256");
const fingerprint = () =>
  createHash("sha256").update(readFileSync(compiled)).update(readFileSync(module)).digest("hex");

if (!existsSync(module) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== fingerprint()) {
  run("cargo", ["xtask", compiled, "pkg"]);
  // Like-named functions are alike, and compress better side by side.
  runTool("binaryen/bin/wasm-opt", [module, "-O2", "--reorder-functions-by-name", "--strip-producers", "-o", module]);
  writeFileSync(stamp, fingerprint());
}
