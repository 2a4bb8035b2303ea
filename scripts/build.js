// Builds the module into pkg/, and the site, with its one-file copy, into dist/.

import "./build-module.js";
import "./build-digits.js";
import { runTool } from "./prerequisites.js";

runTool("vite/bin/vite.js", ["build"]);
runTool("vite/bin/vite.js", ["build", "--mode", "offline"]);
