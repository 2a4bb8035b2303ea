// The service worker, with which the page works without a network, and the news of a new version.

import { t } from "./i18n";
import { notify } from "./state/notices";

const CHECK_MS = 30 * 60_000;

let isInUse = false;
for (const type of ["pointerdown", "keydown", "drop"])
  addEventListener(type, () => (isInUse = true), { once: true, capture: true });

function offerNewVersion(): void {
  if (!isInUse) location.reload();
  else notify(t("A new version of the playground is ready. Reload the page to use it. Your work is kept."), "alert");
}

export async function startServiceWorker(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    let wasServed = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (wasServed) offerNewVersion();
      wasServed = true;
    });
    const registration = await serviceWorker.register("./sw.js");
    const check = () => document.hidden || registration.update().catch(() => {});
    void check();
    setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
  } catch {
    // Plain HTTP and sandboxed frames have none, and work as long as there is a network.
  }
}
