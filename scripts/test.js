// Builds everything and runs every test. Arguments go to Playwright, to choose among the JavaScript tests.

import "./build.js";
import { run, runTool } from "./prerequisites.js";

const choice = process.argv.slice(2);
if (choice.length === 0) run("cargo", ["test", "--locked"]);
runTool("@playwright/test/cli.js", ["test", ...choice]);
