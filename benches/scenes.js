// Opens the built page on a scene.

export async function openScene(page, origin, experiment, hash = "") {
  await page.goto(`${origin}/benches/blank.html`);
  const saved = await page.evaluate(async (experiment) => {
    localStorage.clear();
    await new Promise((onsuccess) =>
      Object.assign(indexedDB.deleteDatabase("backprop-playground:/dist/"), { onsuccess }),
    );
    const module = await import("/pkg/backprop_playground.js");
    await module.default();
    return experiment && new module.Playground(experiment).save();
  }, experiment);
  await page.goto(`${origin}/dist/${hash}`);
  await page.getByTestId("plane").waitFor();
  if (saved) {
    await page.getByRole("button", { name: "Open…" }).click();
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "scene.json", mimeType: "application/json", buffer: Buffer.from(saved) });
  }
  await page.waitForTimeout(1500);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const setFlatOut = (page) => page.getByRole("slider", { name: "Speed" }).press("End");
