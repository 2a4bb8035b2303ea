// When the current piece is stored.

import { effect } from "@preact/signals";
import { t } from "../i18n";
import { endDrag } from "../state/drag";
import { dismiss, notify } from "../state/notices";
import { hasPanicked } from "../state/rescue";
import { complain, edits, isHuge } from "../state/store";
import { training } from "../state/transport";
import { follow } from "./address";
import { current } from "./current";
import { flush, journalOutbox, trouble } from "./outbox";

const WHILE_TRAINING_MS = 2000;

let soon: ReturnType<typeof setTimeout> | undefined;
/** How long the last save held up the page, in milliseconds. */
let cost = 0;

export function save(): void {
  if (hasPanicked) return;
  const start = performance.now();
  try {
    if (current.keep()) follow(current);
  } catch (error) {
    complain(error);
  }
  cost = performance.now() - start;
  void flush();
}

function saveSoon(): void {
  clearTimeout(soon);
  soon = setTimeout(save, isHuge() ? 1000 : 200);
}

/** Saves at once, unless that would be felt. */
const saveEagerly = (): void => (isHuge() ? saveSoon() : save());

/** Ends a click, a drag or a stroke. */
export function endGesture(): void {
  endDrag();
  saveEagerly();
}

/** Notes a change that the engine does not count: to a race, or to the progress of a lesson. */
export function touch(): void {
  current.touch();
  saveSoon();
}

export const troubleText = (): string =>
  trouble.value === "full"
    ? t("Storage is full, so your latest work is not saved. Delete some earlier work, or save it all to a file.")
    : t("This browser blocks storage, so your work ends with this tab. Save it to a file under Earlier work.");

/** Says whether all work would outlive the tab. */
function prepareToGo(): boolean {
  save();
  return journalOutbox() && !trouble.peek();
}

export function startAutosaving(): void {
  edits.subscribe(saveSoon);
  training.subscribe((isTraining) => isTraining || saveEagerly());
  effect(() => {
    if (!training.value) return;
    let timer = setTimeout(function again() {
      save();
      // Saving takes at most a hundredth of the time.
      timer = setTimeout(again, Math.max(WHILE_TRAINING_MS, 100 * cost));
    }, WHILE_TRAINING_MS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    const notice = trouble.value && notify(troubleText(), "alert");
    return () => notice && dismiss(notice);
  });
  addEventListener("beforeunload", (event) => prepareToGo() || hasPanicked || event.preventDefault());
  addEventListener("pagehide", prepareToGo);
  document.addEventListener("visibilitychange", () => document.hidden && prepareToGo());
}
