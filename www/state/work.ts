// The piece of work that this tab has open: autosaving it, and putting it safely away when another takes its place.

import { effect, signal } from "@preact/signals";
import { t } from "../i18n";
import { notify } from "./notices";
import { hasPanicked, keepForRescue, type Snapshot } from "./rescue";
import { type Label, labelOf, labels, put, randomId, take } from "./shelf";
import { act, bench, complain, edition, pointCount, settings, setup, status } from "./store";
import { pause, training } from "./transport";
import { chosenClass, fitViewport, lessonName, probe, tracedPoint } from "./ui";

const TAB_KEY = "backprop-playground:tab";

/** Whether the points were drawn, edited or opened from a file here, and so exist nowhere else that we know of. */
export const own = signal(false);

let slot = { id: randomId(), stamp: "", origin: "" };
/** Changes whenever there is something new to save. */
const version = (): string => `${status.peek().edition} ${status.peek().exactEpoch} ${status.peek().state}`;
const isLarge = (): boolean => pointCount.peek() + setup.peek().parameters > 20_000;

let savedVersion = version();
let lastComplaint = "";

/** Links can be megabytes long, so only a digest of one is kept. */
function digest(hash: string): string {
  let sum = 0;
  for (let at = 0; at < hash.length; at++) sum = (Math.imul(sum, 16_777_619) + hash.charCodeAt(at)) >>> 0;
  return hash && `${hash.length}:${sum}`;
}

function sayOnce(text: string): void {
  if (text !== lastComplaint) notify(text, "alert");
  lastComplaint = text;
}

const sayBlocked = () =>
  sayOnce(t("This browser blocks storage, so your work is not autosaved. Use Share to save a file."));

function write(saved: string): void {
  const { columns, classes, generator } = setup.peek();
  // Another tab has written to this slot, so this one moves to a new slot.
  const id = (labelOf(slot.id)?.stamp ?? slot.stamp) === slot.stamp ? slot.id : randomId();
  const label: Label = {
    id,
    savedAt: Date.now(),
    stamp: randomId(),
    fingerprint: own.peek() && !generator && pointCount.peek() > 0 ? bench.pointsFingerprint() : "",
    title: [`${columns[0]}, ${columns[1]}`, classes.slice(0, 4).join(" / ")].filter(Boolean).join(" · "),
    points: pointCount.peek(),
    origin: slot.origin,
    lesson: lessonName.peek(),
  };
  put(label, saved);
  slot = { ...slot, id: label.id, stamp: label.stamp };
  sessionStorage.setItem(TAB_KEY, label.id);
}

export function autosave(): void {
  const isOverwritten = slot.stamp !== "" && labelOf(slot.id)?.stamp !== slot.stamp;
  if (hasPanicked || (savedVersion === version() && !isOverwritten)) return;
  savedVersion = version();
  // The optimiser's memory of a very large network would fill the storage by itself.
  const saved = bench.save(true, setup.peek().parameters < 100_000);
  keepForRescue({ saved, own: own.peek() });
  if (settings.peek().view.embed) return;
  try {
    write(saved);
    lastComplaint = "";
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) return void sayBlocked();
    try {
      write(bench.save(false, false));
      sayOnce(
        t(
          "Storage is nearly full, so your points and settings are autosaved but not the weights. Use Share to save a file.",
        ),
      );
    } catch {
      sayOnce(
        t(
          "Storage is full, so your work is not autosaved. Use Share to save a file, or delete earlier work under Open…",
        ),
      );
    }
  }
}

interface Opening {
  own?: boolean;
  /** The address hash that this work comes from. */
  hash?: string;
  lesson?: string;
  /** The lesson, if any, and the address stay as they are. */
  inPlace?: boolean;
}

/** Runs a command that replaces the points, after shelving the current ones. Undo brings them back too. */
export function replaceWork(
  command: () => void,
  { own: isOwn = false, hash = "", lesson, inPlace }: Opening = {},
): boolean {
  autosave();
  const leavesOwnPoints = own.peek() && pointCount.peek() > 0;
  if (!act(command)) return false;
  act(() => bench.endGesture());
  slot = {
    id: leavesOwnPoints ? randomId() : slot.id,
    stamp: leavesOwnPoints ? "" : slot.stamp,
    origin: inPlace ? slot.origin : digest(hash),
  };
  own.value = isOwn;
  if (!inPlace) {
    pause();
    lessonName.value = lesson;
    if (location.hash !== hash) history.replaceState(null, "", hash || location.href.split("#")[0]);
  }
  probe.value = undefined;
  tracedPoint.value = 0;
  chosenClass.value = 0;
  fitViewport();
  // On a phone, the controls that bring new points are a screen or two below the plane.
  if (!lesson) document.querySelector(".plane-panel")?.scrollIntoView({ block: "nearest" });
  if (leavesOwnPoints && !lastComplaint && !settings.peek().view.embed)
    notify(t("Your points are kept. Find them under Open…, in Earlier work."));
  return true;
}

export function undo(redo = false): void {
  const command = () => (redo ? bench.redo() : bench.undo());
  if (!bench.nextStepIsWhole(redo)) {
    // Taking back the first edit of a built-in set leaves nothing of one's own.
    if (act(command)) own.value = setup.peek().generator === null;
    return;
  }
  const fingerprint = bench.pointsFingerprint();
  const wasOwn = own.peek();
  const before = slot;
  autosave();
  if (!act(command) || bench.pointsFingerprint() === fingerprint) return;
  if (wasOwn) slot = { ...before, id: randomId(), stamp: "" };
  own.value = setup.peek().generator === null;
  leaveAddress();
  fitViewport();
}

export function openSnapshot({ saved, own }: Snapshot, opening: Opening = {}): boolean {
  return replaceWork(() => bench.openSaved(saved), { own, ...opening });
}

/** What a link or a lesson has hidden stays hidden only under its address. */
export function showEveryControl(): void {
  const { hide, hideFeatures } = settings.peek().view;
  if (hide.length + hideFeatures.length > 0) act(() => bench.edit({ view: { hide: [], hideFeatures: [] } }));
}

export function leaveAddress(): void {
  lessonName.value = undefined;
  slot.origin = "";
  history.replaceState(null, "", location.href.split("#")[0]);
}

/** Opens what this tab last had, or else the latest work of any tab, unless the address names something new. */
export function resumeWork(): boolean {
  try {
    const ours = labelOf(sessionStorage.getItem(TAB_KEY) ?? "");
    const label = ours ?? (location.hash ? undefined : labels().find((label) => !label.lesson));
    if (!label || (ours && label.origin !== digest(location.hash) && location.hash)) return false;
    const keepsAddress = location.hash !== "" && label.origin === digest(location.hash);
    if (!openSnapshot(take(label), keepsAddress ? { hash: location.hash, lesson: label.lesson } : {})) return false;
    if (!keepsAddress) showEveryControl();
    // A new tab works on a copy, and so does a duplicated one, which has inherited the slot's name.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (ours && arrival?.type === "reload") slot = { ...slot, id: label.id, stamp: label.stamp };
    savedVersion = version();
    return true;
  } catch {
    if (!location.hash) sayBlocked();
    return false;
  }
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
  if (act(() => bench.endGesture()) && !isLarge()) saveQuietly();
}

export function startAutosaving(): void {
  effect(() => {
    edition.value;
    const soon = setTimeout(saveQuietly, isLarge() ? 1000 : 200);
    const regularly = training.value && !isLarge() ? setInterval(saveQuietly, 5000) : undefined;
    return () => {
      clearTimeout(soon);
      clearInterval(regularly);
    };
  });
  addEventListener("pagehide", saveQuietly);
  document.addEventListener("visibilitychange", saveQuietly);
}
