// Firefox and WebKit behind one small interface: open an address, run a script, click a position.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/browsers.js";
import { needs } from "./module.js";

export const drivePage = (page, close) => ({
  open: (url) => page.goto(url),
  run: (script) => page.evaluate(script),
  click: (x, y) => page.mouse.click(x, y),
  close,
});

export async function firefox() {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  needs(executablePath, "Firefox");
  // Firefox refuses to run as root in a HOME that root does not own, which is what GitHub gives a container.
  const home = mkdtempSync(join(tmpdir(), "firefox-home-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env: { ...process.env, HOME: home },
    defaultViewport: { width: 1280, height: 720 },
  });
  return drivePage(await browser.newPage(), () => browser.close().finally(() => rmSync(home, { recursive: true })));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const [driver, xvfb] = [findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), findProgram("XVFB_RUN", ["xvfb-run"])];
  needs(driver && xvfb, "WebKit (WebKitWebDriver and xvfb-run)");
  const port = await freePort();
  const group = spawn(xvfb, ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-group.pid);
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1300, height: 900 });
    const press = (x, y) => [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return {
      open: (url) => send(`${session}/url`, { url }),
      run: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      click: (x, y) =>
        send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: press(x, y) }] }),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
