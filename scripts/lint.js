// The module is built first, because the page's types are generated with it.

import "./build-module.js";
import { run, runTool, WASM_TARGET } from "./prerequisites.js";

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, "--", "--deny", "warnings"]);
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runTool("typescript/bin/tsc", []);
