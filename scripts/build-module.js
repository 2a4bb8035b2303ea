// Builds pkg/: the WebAssembly module, its JavaScript wrapper, and in pkg/page/ the same module cut in two.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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
const parts = ["first", "rest"].map((name) => join(root, `pkg/page/${name}.wasm`));
const stamp = join(folder, "optimised.sha256");

function fingerprint() {
  const recipe = readdirSync(join(root, "xtask/src")).map((name) => join(root, "xtask/src", name));
  const hash = createHash("sha256");
  for (const file of [compiled, module, ...parts, ...recipe, join(root, "scripts/build-module.js")]) {
    hash.update(existsSync(file) ? readFileSync(file) : "");
  }
  return hash.digest("hex");
}

/** @param {string} file @param {string[]} passes */
const optimise = (file, ...passes) => runTool("binaryen/bin/wasm-opt", [file, ...passes, "-o", file]);

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== fingerprint()) {
  run("cargo", ["xtask", "bindgen", compiled, "pkg"]);
  // Inlining large functions would undo the likeness between them that gzip lives on.
  const shrink = ["-Oz", "--one-caller-inline-max-function-size=30"];
  optimise(module, ...shrink, "--flatten", "--rereloop", "-Oz", "-Oz", "--debuginfo");
  mkdirSync(join(root, "pkg/page"), { recursive: true });
  run("cargo", ["xtask", "split", module, ...parts]);
  // Like-named functions are alike, and compress better side by side.
  for (const file of [module, ...parts]) optimise(file, ...shrink, "--reorder-functions-by-name", "--strip-producers");
  writeFileSync(stamp, fingerprint());
}
