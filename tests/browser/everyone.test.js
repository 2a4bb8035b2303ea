// Sizes, themes and assistive technology.

import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "../support/site.js";

const SCREENS = [
  ["laptop", { viewport: { width: 1280, height: 720 } }, 440],
  ["projector", { viewport: { width: 1920, height: 1080 } }, 700],
  ["phone", PHONE, 320],
];

for (const [screen, options, leastPlane] of SCREENS) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${screen}, ${colorScheme}`, () => {
      test.use({ ...options, colorScheme });
      test("the plane is large, nothing scrolls sideways, and axe finds no violation", async ({ app, page }) => {
        const check = async (what) => {
          const { violations } = await new AxeBuilder({ page }).analyze();
          expect(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            what,
          ).toEqual([]);
          expect(await page.evaluate(() => document.documentElement.scrollWidth), what).toBeLessThanOrEqual(
            options.viewport.width,
          );
        };
        await app.open();
        expect((await app.plane.boundingBox()).width).toBeGreaterThanOrEqual(leastPlane);
        for (const id of screen === "phone" ? ["plane"] : ["plane", "network", "error-plot"])
          await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
        await app.trainPast(2);
        if (screen === "phone") await app.press("Controls");
        for (const part of ["data", "network", "learning"]) await app.unfold(`More ${part} options`);
        await expect(app.button("Train")).toBeInViewport();
        await check("Data");
        if (screen === "phone") await app.press("Controls");
        await app.tab("Network");
        await app.press("Layer 1, unit 1");
        await check("Network");
        for (const [tab, content] of [
          ["Backprop", "math"],
          ["Landscape", "canvas"],
          ["Layers", ".bars"],
          ["Compare", ".finishes button"],
          ["Results", "td"],
        ]) {
          await app.tab(tab);
          if (tab === "Compare") await app.press("Start race");
          await page.getByRole("tabpanel").locator(content).first().waitFor();
          await check(tab);
        }
        for (const open of [
          () => app.press("Share"),
          () => app.press("Earlier work"),
          async () => {
            if (screen === "phone") await app.press("Controls");
            await app.press("Open…");
          },
          () => app.paste("x,y,c\n1.5,2,a\nNA,1,b\n3,4,b"),
          () => app.press("Lessons"),
        ]) {
          await open();
          await page.getByRole("dialog").getByRole("button").nth(1).waitFor();
          await check("a dialog");
          await page.keyboard.press("Escape");
        }
        await app.open("#lesson=scaling");
        await page.getByRole("region", { name: "Lesson" }).waitFor();
        await check("a lesson");
      });
    });
  }
}
