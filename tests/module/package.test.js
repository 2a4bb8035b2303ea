// The packed package and the docs' examples, used from a folder outside the project.

import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

test.describe.configure({ mode: "serial" });
let folder;
const inFolder = (program, ...args) =>
  String(execFileSync(program, args, { cwd: folder, env: { ...process.env, FORCE_COLOR: "0" } }));
// Through the shell, since on Windows npm is a batch file.
const npm = (command) => execSync(`npm ${command} --silent`, { cwd: folder });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "playground-"));
  // The site is built already, and building it again would take it away from under the other tests.
  npm(`pack "${resolve(".")}" --ignore-scripts`);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  npm(`install --prefer-offline --no-audit ./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the command serves the page on loopback", async () => {
  const installed = join(folder, "node_modules/backprop-playground");
  const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  const server = spawn(process.execPath, [join(installed, bin["backprop-playground"]), "--port", "0"]);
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
