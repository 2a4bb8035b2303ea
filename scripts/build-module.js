// Builds pkg/: the WebAssembly module, its JavaScript wrapper, and in pkg/page/ the same module cut into parts.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  // Tells the cutting into parts which constants each function refers to.
  "-Clink-arg=--emit-relocs",
  // Keeps the builder's own folders out of the module.
  `--remap-path-prefix=${crates}=crates`,
];
// Cargo skips link-time optimisation when it builds a Rust library too, so only the cdylib is asked for.
run(
  "cargo",
  [
    "rustc",
    "--locked",
    "--lib",
    "--crate-type",
    "cdylib",
    "--features",
    "small-allocator",
    "--profile",
    "web",
    "--target",
    WASM_TARGET,
  ],
  {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  },
);

const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "web");
const compiled = join(folder, "backprop_playground.wasm");
const module = join(root, "pkg/backprop_playground_bg.wasm");
const partsFolder = join(root, "pkg/page");
const stamp = join(folder, "optimised.sha256");

/** @param {string} folder */
const filesIn = (folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

function fingerprint() {
  const recipe = [...filesIn(join(root, "xtask/src")), join(root, "scripts/build-module.js")];
  const hash = createHash("sha256");
  for (const file of [compiled, module, ...filesIn(partsFolder), ...recipe]) {
    hash.update(existsSync(file) ? readFileSync(file) : "");
  }
  return hash.digest("hex");
}

/** @param {string} file @param {string[]} passes */
const optimise = (file, ...passes) => runTool("binaryen/bin/wasm-opt", [file, ...passes, "-o", file]);

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== fingerprint()) {
  run("cargo", ["xtask", "bindgen", compiled, "pkg"]);
  // Inlining large functions would undo the likeness between them that gzip lives on.
  const shrink = ["-Oz", "--one-caller-inline-max-function-size=30", "--flatten", "--rereloop", "-Oz", "-Oz"];
  optimise(module, ...shrink, "--debuginfo");
  rmSync(partsFolder, { recursive: true, force: true });
  mkdirSync(partsFolder);
  run("cargo", ["xtask", "split", compiled, module, partsFolder]);
  const parts = filesIn(partsFolder);
  for (const part of parts) optimise(part, ...shrink);
  run("cargo", ["xtask", "order", module, ...parts]);
  // Browsers ignore alignment hints, and equal ones compress better.
  const finish = ["--reorder-functions-by-name", "--dealign", "--strip-producers", "--strip-target-features"];
  for (const file of [module, ...parts]) optimise(file, "--shrink-level=2", ...finish);
  writeFileSync(stamp, fingerprint());
}
