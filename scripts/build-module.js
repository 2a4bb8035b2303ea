// Builds pkg/: the WebAssembly module and its JavaScript wrapper.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ensureTools, root, run, runTool, WASM_TARGET } from "./prerequisites.js";

ensureTools();
const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const flags = [
  // Not relaxed SIMD: its results vary by processor, and Safari lacks it.
  "-Ctarget-feature=+simd128",
  // Loop strength reduction turns each load's constant offset into an addition, which slows the kernels.
  "-Cllvm-args=-disable-lsr",
  // Most loops run a few times at most, and unrolling them only adds branches.
  "-Cllvm-args=-unroll-runtime=false",
  // Keeps the builder's own folders out of the module.
  `--remap-path-prefix=${crates}=crates`,
];
// Cargo skips link-time optimisation when it builds a Rust library too, so only the cdylib is asked for.
run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--release", "--target", WASM_TARGET], {
  CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
});

const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "release");
const compiled = join(folder, "backprop_playground.wasm");
const module = join(root, "pkg/backprop_playground_bg.wasm");
const stamp = join(folder, "optimised.sha256");

function fingerprint() {
  const hash = createHash("sha256");
  for (const file of [compiled, module, join(root, "xtask/src/main.rs"), join(root, "scripts/build-module.js")]) {
    hash.update(existsSync(file) ? readFileSync(file) : "");
  }
  return hash.digest("hex");
}

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== fingerprint()) {
  run("cargo", ["xtask", compiled, "pkg"]);
  runTool("binaryen/bin/wasm-opt", [module, "-O3", "--strip-producers", "-o", module]);
  writeFileSync(stamp, fingerprint());
}
