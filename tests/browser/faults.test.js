import { pathToFileURL } from "node:url";
import { expect, test } from "../support/site.js";

for (const [browser, age] of [
  ["a browser without SIMD", () => Object.assign(WebAssembly, { validate: () => false })],
  ["Safari 16", () => delete HTMLElement.prototype.popover],
]) {
  test(`${browser} gets a plain message`, async ({ app, page, site }) => {
    await page.addInitScript(age);
    await page.goto(site);
    await expect(app.alert).toContainText("This browser is too old");
  });
}

for (const [failure, answer] of [
  ["is cut off", (route) => route.abort()],
  ["is not found", (route) => route.fulfill({ status: 404, body: "no" })],
]) {
  test(`a module that ${failure} gets a plain message`, async ({ app, page, site }) => {
    await page.route("**/*.wasm", answer);
    await page.goto(site);
    await expect(app.alert).toContainText("could not be downloaded");
  });
}

test("the source index.html, opened from disk, says what to do", async ({ page }) => {
  await page.goto(pathToFileURL("index.html").href);
  await expect(page.getByText("run npm start")).toBeVisible();
});

test("after a panic, the page says so and restores the work", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { Instance } = WebAssembly;
    const trap = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    WebAssembly.Instance = new Proxy(Instance, {
      construct: (_, args) => ({ exports: { ...new Instance(...args).exports, session_undo: trap } }),
    });
  });
  await app.open();
  await app.click(0.1, 0.1);
  await app.press("Undo");
  await expect(app.alert).toContainText("your work restored");
  await expect(app.points).toHaveText("401");
  await app.trainPast(2);
});

test("a hidden tab resumes without a burst", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await page.getByRole("slider", { name: "Speed" }).fill("1");
  await app.press("Train");
  await expect.poll(() => app.number("epoch")).toBeGreaterThan(0);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const before = await app.number("epoch");
  await page.clock.fastForward("10:00");
  await page.clock.runFor(2000);
  expect((await app.number("epoch")) - before).toBeGreaterThanOrEqual(1);
  expect((await app.number("epoch")) - before).toBeLessThanOrEqual(3);
});

test("the policy refuses inline script and other origins", async ({ app, page, faults }) => {
  await app.open();
  const refused = await page.evaluate(async () => {
    const directives = [];
    document.addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "1" }));
    // The same test server, under a name that makes it another origin.
    await fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 100));
    return directives;
  });
  expect(refused).toEqual(["script-src-elem", "connect-src"]);
  expect(faults.splice(0).length).toBeGreaterThan(0);
});
