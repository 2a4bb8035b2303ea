// Serves the built site under a sub-path, as GitHub Pages does, and fails any test in which the page throws,
// breaks its Content-Security-Policy or reaches for another origin.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { origin, close } = await serve("dist", { port: 0, base: "/some/course/" });
      await use(`${origin}/some/course/`);
      close();
    },
    { scope: "worker" },
  ],
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
      );
      context.on(
        "request",
        (request) => /^https?:/.test(request.url()) && !request.url().startsWith(site) && faults.push(request.url()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  app: async ({ page, site }, use) => use(appOn(page, site)),
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export function appOn(page, site) {
  const app = {
    plane: page.getByTestId("plane"),
    points: page.getByTestId("point-count"),
    epoch: page.getByTestId("epoch"),
    alert: page.getByRole("alert"),
    async open(hash = "") {
      await page.goto(site + hash);
      await app.plane.waitFor();
    },
    button: (name) => page.getByRole("button", { name, exact: true }),
    press: (name) => app.button(name).click(),
    field: (name) => page.getByLabel(name, { exact: true }),
    tab: (name) => page.getByRole("tab", { name }).click(),
    unfold: (name) => page.getByText(name, { exact: true }).click(),
    number: async (id) => Number(await page.getByTestId(id).textContent()),
    async type(name, value) {
      const field = page.getByRole("spinbutton", { name, exact: true });
      await field.fill(String(value));
      await field.press("Enter");
    },
    pixels: (id) => page.getByTestId(id).evaluate((canvas) => canvas.toDataURL()),
    /** Shares of the plane's side, across and down, as a position in the window. */
    async spot(across, down) {
      await app.plane.scrollIntoViewIfNeeded();
      const box = await app.plane.boundingBox();
      return [box.x + across * box.width, box.y + down * box.height];
    },
    click: async (across, down) => page.mouse.click(...(await app.spot(across, down))),
    async drag(from, to) {
      await page.mouse.move(...(await app.spot(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await app.spot(...to)), { steps: 6 });
      await page.mouse.up();
    },
    flatOut: () => page.getByRole("slider", { name: "Speed" }).press("End"),
    async trainPast(epoch) {
      await app.press("Train");
      await expect.poll(() => app.number("epoch")).toBeGreaterThan(epoch);
      await app.press("Pause");
    },
    async chooseFile(name, contents) {
      await app.press("Open…");
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
    },
    paste: (text) =>
      page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text),
    /** The bytes of one of the Share dialog's downloads. */
    async download(name) {
      await app.press("Share");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("dialog").locator("dd").getByText(name, { exact: true }).click(),
      ]);
      await page.keyboard.press("Escape");
      return readFileSync(await download.path());
    },
    weights: async () => (await app.saved()).run.weights,
    /** Replaces the points with a row of new ones. */
    async draw(count) {
      await app.press("Clear");
      for (let point = 1; point <= count; point++) await app.click(point / 10, 0.4);
    },
    async importTable(text) {
      await app.paste(text);
      await app.press("Import");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    /** The rows of Earlier work, once it is open, that hold this text. */
    pieces: (hasText) => page.getByTestId("piece").filter({ hasText }),
    async reopen(hasText) {
      await app.press("Earlier work");
      await page.locator(".shelf").waitFor();
      for (const fold of await page.getByText(/^Earlier versions/).all()) await fold.click();
      await app.pieces(hasText).first().getByRole("button", { name: /^Open/ }).click();
    },
    saved: async () => JSON.parse(await app.download("Save to a file")),
  };
  return app;
}
