// Opening another piece of work, after putting the current one safely away.

import { Session } from "../engine";
import { t } from "../i18n";
import {
  autosave,
  comesFrom,
  isSaving,
  labelOfThisTab,
  markAsSaved,
  own,
  sayBlocked,
  setOrigin,
  takeFreshSlot,
} from "./autosave";
import { whileBusy } from "./busy";
import { notify } from "./notices";
import type { Snapshot } from "./rescue";
import { labels, take } from "./shelf";
import { act, isHuge, pointCount, session, settings, summary, switchTo } from "./store";
import { pause } from "./transport";
import { chosenClass, fitViewport, inspected, lessonName, probe, tool, tracedPoint } from "./ui";

interface Opening {
  own?: boolean;
  /** The address hash that this work comes from. */
  hash?: string;
  lesson?: string;
  /** The lesson, if any, and the address stay as they are. */
  inPlace?: boolean;
  /** The incoming work is huge. */
  isSlow?: boolean;
}

/** Puts the work away, and then at once does what might replace it. */
function afterAutosave<Result>(next: () => Result, isSlow = false): Promise<Result> {
  return whileBusy(isSlow || isHuge(), () => {
    autosave();
    return next();
  });
}

/** Runs a command that replaces the points, after shelving the current ones. Undo brings them back too. */
export const replaceWork = (command: () => void, opening: Opening = {}): Promise<boolean> =>
  afterAutosave(() => replaceSavedWork(command, opening), opening.isSlow);

function replaceSavedWork(command: () => void, { own: isOwn = false, hash = "", lesson, inPlace }: Opening): boolean {
  const leavesOwnPoints = own.peek() && pointCount.peek() > 0;
  if (!act(command)) return false;
  if (leavesOwnPoints) takeFreshSlot();
  own.value = isOwn;
  if (!inPlace) {
    pause();
    setOrigin(hash);
    lessonName.value = lesson;
    tool.value = "add";
    if (location.hash !== hash) history.replaceState(null, "", hash || location.href.split("#")[0]);
  }
  probe.value = undefined;
  inspected.value = undefined;
  tracedPoint.value = 0;
  chosenClass.value = 0;
  fitViewport();
  // On a phone, the controls that bring new points are a screen or two below the plane.
  if (!lesson) document.querySelector(".plane-panel")?.scrollIntoView({ block: "nearest" });
  if (leavesOwnPoints && isSaving() && !settings.peek().view.embed)
    notify(t("Your points are kept. Find them under Open…, in Earlier work."));
  return true;
}

export function undo(redo = false): void {
  const { generator, task } = summary.peek();
  if (!act(() => (redo ? session.redo() : session.undo()))) return;
  own.value = summary.peek().generator === null;
  if (summary.peek().task !== task || (summary.peek().generator && summary.peek().generator !== generator))
    fitViewport();
}

/** Training goes on if the other work is refused. */
export async function switchWork(open: () => void, opening: Opening): Promise<boolean> {
  const isOpen = await replaceWork(open, opening);
  if (isOpen) pause();
  return isOpen;
}

export const openSnapshot = ({ saved, own }: Snapshot, opening: Opening = {}): Promise<boolean> =>
  switchWork(() => switchTo(Session.load(saved)), { own, isSlow: saved.length > 5e5, ...opening });

/** What a link or a lesson has hidden stays hidden only under its address. */
export function showEveryControl(): void {
  const { hide, hideFeatures } = settings.peek().view;
  if (hide.length + hideFeatures.length > 0) act(() => session.showEveryControl());
}

export function leaveAddress(): void {
  lessonName.value = undefined;
  setOrigin("");
  history.replaceState(null, "", location.href.split("#")[0]);
}

/** Opens what this tab last had, or else the latest work of any tab, unless the address names something new. */
export async function resumeWork(): Promise<boolean> {
  try {
    const ours = labelOfThisTab();
    const label = ours ?? (location.hash ? undefined : labels().find((label) => !label.lesson));
    const keepsAddress = location.hash !== "";
    if (!label || (keepsAddress && !comesFrom(label, location.hash))) return false;
    const opening = keepsAddress ? { hash: location.hash, lesson: label.lesson } : {};
    if (!(await openSnapshot(take(label), opening))) return false;
    if (!keepsAddress) showEveryControl();
    // A new tab works on a copy, and so does a duplicated one, which has inherited the slot's name.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    markAsSaved(arrival?.type === "reload" ? ours : undefined);
    return true;
  } catch {
    if (!location.hash) sayBlocked();
    return false;
  }
}
