// The service worker, on a copy of the site that can be taken down and redeployed.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { serve } from "../../scripts/server.js";
import { appOn, test as base, expect } from "../support/site.js";

const test = base.extend({
  copy: async ({ browser }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const { origin, close } = await serve(folder, { port: 0, base: "/course/" });
    const page = await browser.newPage({ serviceWorkers: "allow" });
    const app = appOn(page, `${origin}/course/`);
    await app.open();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await use({ app, page, folder, takeDown: close });
    await page.close();
    close();
  },
});

/** As a build does: the script gets a new name, and the old one is gone. */
function redeploy(folder) {
  const script = readFileSync(`${folder}/index.html`, "utf8").match(/assets\/index-[\w-]+\.js/)[0];
  writeFileSync(`${folder}/assets/index-new.js`, `document.title = "New";${readFileSync(`${folder}/${script}`)}`);
  rmSync(`${folder}/${script}`);
  for (const file of [`${folder}/index.html`, `${folder}/sw.js`]) {
    const text = readFileSync(file, "utf8").replaceAll(script, "assets/index-new.js");
    writeFileSync(file, text.replace(/(index\.html",revision:")/, "$1new"));
  }
}

async function useEverything(app, page) {
  await app.chooseFile("pets.xlsx", readFileSync("tests/fixtures/pets.xlsx"));
  await app.press("Import");
  await app.download("Save to a file");
  await app.press("Lessons");
  await page.getByRole("button", { name: /XOR needs/ }).click();
  await app.trainPast(2);
  await app.press("中文");
  await expect(app.button("训练")).toBeVisible();
}

test("after one visit, everything works with no network", async ({ copy: { app, page, takeDown } }) => {
  takeDown();
  await app.open("?from=a-course");
  await useEverything(app, page);
});

test("a redeploy leaves an open tab working, and says that there is a new version", async ({ copy }) => {
  const { app, page, folder } = copy;
  await app.draw(2);
  redeploy(folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(app.alert).toContainText("new version");
  await useEverything(app, page);
  await page.reload();
  await expect(page).toHaveTitle("New");
});

test("the first visit after a redeploy ends on the new version", async ({ copy: { app, page, folder } }) => {
  await page.goto("about:blank");
  redeploy(folder);
  await app.open();
  await expect(page).toHaveTitle("New");
});

test("without the service worker, a blip leaves no button dead", async ({ app, page, context }) => {
  await app.open();
  await context.setOffline(true);
  for (const name of ["Open…", "Share", "Lessons"]) {
    await app.press(name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
  }
});
