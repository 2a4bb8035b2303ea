// npm runs this before packing and on a git install. Before version 11, it does so despite --ignore-scripts.

if (process.env.npm_config_ignore_scripts !== "true") await import("./build.js");

export {};
