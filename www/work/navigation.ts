// Going from piece to piece. Each has an entry in the browser's history.

import { type Command, type Experiment, Session } from "../engine";
import { t } from "../i18n";
import { withDigits } from "../pictures/digits";
import { whileBusy } from "../state/busy";
import { replacePoints } from "../state/editing";
import { lessonStep } from "../state/lesson";
import { dismissOldRefusal, notify } from "../state/notices";
import { hasPanicked } from "../state/rescue";
import { complain, isHuge, session, settings, shows, summary } from "../state/store";
import { stage } from "../state/ui";
import { follow, holdsLesson, lessonIn, placeInHistory, workIn, writeAddress } from "./address";
import { save } from "./autosave";
import { current, remember, show } from "./current";
import { forked } from "./outbox";
import type { Piece } from "./piece";
import { notePlace } from "./reload";
import { at, fresh, fromAddress, fromCourse, latest } from "./sources";

let lastAsked: Promise<boolean> = Promise.resolve(true);

/** Opens a piece, and says whether that worked. If not, the current one stays, and trains on. */
export function go(find: () => Promise<Piece>, how: "pushState" | "replaceState" = "pushState"): Promise<boolean> {
  const asked = lastAsked.then(async () => {
    try {
      await whileBusy(isHuge(), save);
      const piece = await withDigits(find);
      remember(piece);
      // Of two quick presses of Back, only the second has an entry to write to.
      if (asked !== lastAsked) return true;
      if (piece.about.lesson && how === "pushState") piece.place.beforeLesson = beforeLesson();
      writeAddress(piece.place, piece === current ? "replaceState" : how);
      show(piece);
      save();
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  });
  lastAsked = asked;
  return asked;
}

const beforeLesson = () => (current.about.lesson ? current.place.beforeLesson : current.place);

/** Opens new work, and says what became of the person's own points. */
export async function openWork(find: () => Promise<Piece>): Promise<boolean> {
  const hadOwnPoints = summary.peek().ownRows > 0 && shows("drawing") && current.session.status().canUndo;
  const isOpen = await go(find);
  if (isOpen) dismissOldRefusal();
  if (isOpen && hadOwnPoints) notify(t("Your points are kept under Earlier work, and Back returns to them."));
  return isOpen;
}

export const openExperiment = (experiment: Experiment): Promise<boolean> =>
  openWork(() => fresh(new Session(experiment)));

/** Brings other points. A piece with a title stays what the title says, and the new points start one of their own. */
export function startOver(command: Command): Promise<unknown> {
  if (!current.about.title || current.attempt) return replacePoints(command);
  return openWork(() => {
    const copy = Session.load(session.save());
    copy.apply(command);
    copy.takeReplaced()?.free();
    return fresh(copy);
  });
}

export const openLesson = (name: string): Promise<boolean> => openWork(() => fromCourse(name));

export function leaveLesson(): Promise<boolean> {
  const place = beforeLesson();
  const other = () => latest(({ lesson }) => !lesson);
  return go(() => (place ? at(place).catch(other) : other()));
}

/** Opens what an address that was typed or followed names. */
async function arrive(): Promise<Piece> {
  const piece = await (location.hash.length > 1 ? fromAddress(location.href) : latest());
  if (piece.about.lesson) piece.place.beforeLesson = beforeLesson();
  return piece;
}

export function followHistory(): void {
  addEventListener("pagehide", notePlace);
  addEventListener("popstate", async () => {
    const place = placeInHistory();
    // Pressing Enter in the address bar clears the entry's state.
    const isSame = !place && location.hash === current.place.hash;
    const isOpen = !isSame && (await go(place ? () => at(place) : arrive, "replaceState"));
    if (!isOpen && !hasPanicked) writeAddress(current.place, "replaceState");
  });
  stage.subscribe((chosen) => {
    const { place } = current;
    if (chosen === (place.stage ?? lessonStep.peek()?.stage ?? settings.peek().view.stage ?? "data")) return;
    place.stage = chosen;
    follow(
      current,
      lessonIn(place.hash) || holdsLesson(place.hash) || workIn(place.hash) || isHuge() ? place.hash : undefined,
    );
  });
  forked.subscribe((fork) => {
    if (fork?.from !== current.place.id) return;
    current.place.id = fork.to;
    current.place.hash = current.place.hash.replace(`#work=${fork.from}`, `#work=${fork.to}`);
    writeAddress(current.place, "replaceState");
  });
}
