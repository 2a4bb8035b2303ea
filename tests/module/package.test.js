// The packed package and the docs' examples, used from a folder outside the project.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

test.describe.configure({ mode: "serial" });
let folder;
const inFolder = (program, ...args) =>
  String(execFileSync(program, args, { cwd: folder, env: { ...process.env, FORCE_COLOR: "0" } }));

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "playground-"));
  // The site is built already, and building it again would take it away from under the other tests.
  execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  inFolder(
    "npm",
    "install",
    "--silent",
    "--prefer-offline",
    "--no-audit",
    `./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`,
  );
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the command serves the page on loopback", async () => {
  const server = spawn(join(folder, "node_modules/.bin/backprop-playground"), ["--port", "0"]);
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(address)).text()).toContain("<title>Backprop Playground</title>");
    expect((await fetch(`${address}offline.html`)).status).toBe(200);
  } finally {
    server.kill();
  }
});

test("the docs' examples run, print what they say, and type-check", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const examples = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]),
  );
  expect(examples.length).toBeGreaterThan(1);
  for (const [index, code] of examples.entries()) {
    writeFileSync(join(folder, `example${index}.js`), code);
    const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]);
    expect(inFolder(process.execPath, `example${index}.js`).trim().split("\n")).toEqual(promised);
  }
  writeFileSync(
    join(folder, "wrong.ts"),
    'import { Playground } from "backprop-playground";\n// @ts-expect-error\nnew Playground({ sead: 1 });',
  );
  const files = ["wrong.ts", ...examples.map((_, index) => `example${index}.js`)];
  inFolder(
    process.execPath,
    resolve("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--checkJs",
    "--module",
    "nodenext",
    "--target",
    "esnext",
    ...files,
  );
});
