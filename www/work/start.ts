// What a freshly loaded page shows.

import { download } from "../files/download";
import { t } from "../i18n";
import { notify } from "../state/notices";
import { hasPanicked, rescue } from "../state/rescue";
import { placeInHistory } from "./address";
import { assemble } from "./entry";
import { go } from "./navigation";
import { adoptJournals, flush, post } from "./outbox";
import { placeBeforeReload } from "./reload";
import { read } from "./shelf";
import { at, blank, fromAddress, lastChanged, latest } from "./sources";
import { moveInVersion1 } from "./version1";

async function giveUp(): Promise<void> {
  const place = placeInHistory();
  const entry = await read((place ? (place.copyOf ?? place.id) : (await lastChanged())?.id) ?? "");
  if (entry) download("rescued.playground.json", assemble(entry));
  await go(blank, "replaceState");
  notify(
    t("The engine failed twice on this work, so it was downloaded as a file and the page started afresh."),
    "alert",
  );
}

export async function openFirstWork(): Promise<void> {
  for (const entry of rescue?.unsaved ?? []) post(entry);
  adoptJournals();
  await flush();
  if (rescue?.repeated) return giveUp();
  const place = (await moveInVersion1()) ?? placeInHistory() ?? placeBeforeReload();
  const named = place ? () => at(place) : location.hash.length > 1 && (() => fromAddress(location.href));
  for (const find of [named, latest, blank]) if (hasPanicked || (find && (await go(find, "replaceState")))) break;
  if (rescue) notify(t("The engine hit an internal error. The page was restarted and your work restored."), "alert");
}
