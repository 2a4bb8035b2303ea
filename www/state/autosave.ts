// Keeping this tab's work in its slot on the shelf.

import { effect, signal } from "@preact/signals";
import { t } from "../i18n";
import { digest } from "./digest";
import { endDrag } from "./drag";
import { notify } from "./notices";
import { hasPanicked, keepForRescue, rescueFrom } from "./rescue";
import { type Label, labelOf, put, randomId } from "./shelf";
import { complain, edits, isHuge, moment, pointCount, session, settings, summary } from "./store";
import { training } from "./transport";
import { lessonName } from "./ui";

const TAB_KEY = "backprop-playground:tab";

/** Whether the points were drawn, edited or opened from a file here, and so exist nowhere else that we know of. */
export const own = signal(false);

let slot = { id: randomId(), stamp: "", origin: "" };

let savedMoment = moment();
let lastComplaint = "";

/** Links can be megabytes long, so only a digest of one is kept. */
const originOf = (hash: string): string => hash && `${hash.length}:${digest(hash)}`;

function sayOnce(text: string): void {
  if (text !== lastComplaint) notify(text, "alert");
  lastComplaint = text;
}

export const sayBlocked = () =>
  sayOnce(t("This browser blocks storage, so your work is not autosaved. Use Share to save a file."));

function write(saved: string): void {
  const { columns, classes, generator } = summary.peek();
  // Another tab has written to this slot, so this one moves to a new slot.
  const id = (labelOf(slot.id)?.stamp ?? slot.stamp) === slot.stamp ? slot.id : randomId();
  const label: Label = {
    id,
    savedAt: Date.now(),
    stamp: randomId(),
    fingerprint: own.peek() && !generator && pointCount.peek() > 0 ? String(digest(session.pointsCsv())) : "",
    title: [`${columns[0]}, ${columns[1]}`, classes.slice(0, 4).join(" / ")].filter(Boolean).join(" · "),
    points: pointCount.peek(),
    origin: slot.origin,
    lesson: lessonName.peek(),
  };
  put(label, saved);
  slot = { ...slot, id: label.id, stamp: label.stamp };
  sessionStorage.setItem(TAB_KEY, label.id);
}

/** Says whether the browser had room. */
function tryToWrite(saved: string): boolean {
  try {
    write(saved);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
    throw error;
  }
}

function store(saved: string): void {
  if (tryToWrite(saved)) {
    lastComplaint = "";
    return;
  }
  sayOnce(
    t("Storage is full, so your work is not autosaved. Use Share to save a file, or delete earlier work under Open…"),
  );
}

export function autosave(): void {
  const isOverwritten = slot.stamp !== "" && labelOf(slot.id)?.stamp !== slot.stamp;
  const now = moment();
  if (hasPanicked || (savedMoment === now && !isOverwritten)) return;
  const saved = session.save();
  keepForRescue({ saved, own: own.peek() });
  try {
    if (!settings.peek().view.embed) store(saved);
  } catch (error) {
    if (!rescueFrom(error)) sayBlocked();
  }
  savedMoment = now;
}

/** Whether the last autosave stored everything. */
export const isSaving = (): boolean => lastComplaint === "";

/** Leaves what is on the shelf as it is. Later work goes beside it. */
export function takeFreshSlot(): void {
  slot = { ...slot, id: randomId(), stamp: "" };
}

/** Notes the address hash that the work comes from. */
export function setOrigin(hash: string): void {
  slot.origin = originOf(hash);
}

export const comesFrom = (label: Label, hash: string): boolean => label.origin === originOf(hash);

/** What this tab last saved, if anything. Throws if storage is blocked. */
export const labelOfThisTab = (): Label | undefined => labelOf(sessionStorage.getItem(TAB_KEY) ?? "");

/** The open work came from the shelf, and needs no saving yet. With a label, it goes on in that slot. */
export function markAsSaved(label?: Label): void {
  if (label) slot = { ...slot, id: label.id, stamp: label.stamp };
  savedMoment = moment();
}

function saveQuietly(): void {
  try {
    autosave();
  } catch (error) {
    complain(error);
  }
}

/** Ends a click, a drag or a stroke. What it drew is saved at once, unless that would be felt. */
export function endGesture(): void {
  endDrag();
  if (!isHuge()) saveQuietly();
}

export function startAutosaving(): void {
  effect(() => {
    edits.value;
    const soon = setTimeout(saveQuietly, isHuge() ? 1000 : 200);
    const regularly = training.value && !isHuge() ? setInterval(saveQuietly, 5000) : undefined;
    return () => {
      clearTimeout(soon);
      clearInterval(regularly);
    };
  });
  addEventListener("pagehide", saveQuietly);
  document.addEventListener("visibilitychange", saveQuietly);
}
