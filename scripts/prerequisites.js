// Sets up whatever a fresh clone lacks, and says plainly what it cannot set up.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");
export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} reason @returns {never} */
export function stop(reason) {
  console.error(`\n${reason}\n`);
  process.exit(1);
}

/** Runs a program in the project's folder, and ends this one if it fails.
 * @param {string} program @param {string[]} args @param {Record<string, string>} variables */
export function run(program, args, variables = {}) {
  // On Windows, npm is a batch file.
  const shell = process.platform === "win32" && program === "npm";
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    shell,
    env: { ...process.env, ...variables },
  });
  if (status !== 0) stop(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/** Runs a script from node_modules. @param {string} path @param {string[]} args */
export function runTool(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/** What a program prints, or nothing if it is missing or fails. @param {string} program @param {string[]} args */
function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** npm writes its hidden lock file last, so an install that was cut short has none. */
function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const manifests = Object.keys({ ...dependencies, ...devDependencies }).map((name) => `${name}/package.json`);
  return [".package-lock.json", ...manifests].every((path) => existsSync(join(root, "node_modules", path)));
}

export function ensureTools() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // These are the versions that Vite runs on.
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
    stop(
      `Node 22.12 or later is needed, or 20.19, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
    );
  }
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries || !outputOf("cargo", ["--version"])) {
    stop("Rust is needed, and cargo was not found. Install it from https://rustup.rs, then run this again.");
  }
  if (!existsSync(libraries)) {
    if (!outputOf("rustup", ["--version"])) {
      stop(`Rust's ${WASM_TARGET} target is needed. Install it the way that you installed Rust.`);
    }
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!isInstalled()) {
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--silent", "--no-dry-run"]);
  }
}
