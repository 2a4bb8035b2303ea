// The address follows the work, so that copying it shares what is on the screen.

import { isHugeWork } from "../state/store";
import type { Piece, Place } from "./piece";

/** Firefox refuses an address of 1.05 million characters. */
export const LONGEST_LINK = 1_000_000;
/** The browser keeps every address in its history, so one that is rewritten all the time stays short. */
const LONGEST_FOLLOWING = 32_000;
/** Safari allows a hundred changes in 30 seconds. */
const REST_MS = 400;

export const workIn = (hash: string): string | undefined => /^#work=([\w-]+)$/.exec(hash)?.[1];
export const lessonIn = (hash: string): string | undefined => /^#lesson=([\w-]+)/.exec(hash)?.[1];

export const holdsLesson = (hash: string): boolean => /^#steps(=|%3D)/.test(hash);

export const placeInHistory = (): Place | undefined => history.state?.place;

/** A link to the piece as it is now, or else its id. */
export function hashOf({ session, about, place }: Piece, id = place.id): string {
  const summary = session.summary();
  const byId = `#work=${id}`;
  if (isHugeWork(summary) || (about.isPrivate && !summary.generator)) return byId;
  // An autosave of version 1 has its lesson's hidden controls in the work.
  const view = {
    ...summary.experiment.view,
    ...(about.lesson && { hide: [] }),
    ...(place.stage && { stage: place.stage }),
  };
  const link = session.toLink("", true, view);
  return link.length <= LONGEST_FOLLOWING ? link : byId;
}

export function writeAddress(place: Place, how: "pushState" | "replaceState"): void {
  try {
    history[how]({ place }, "", location.href.split("#")[0] + place.hash);
  } catch {
    // A sandboxed frame has no history to write to.
  }
}

let resting = false;
let waiting: Place | undefined;

export function follow(piece: Piece, hash = hashOf(piece)): void {
  piece.place.hash = hash;
  waiting = piece.place;
  if (!resting) catchUp();
}

function catchUp(): void {
  resting = waiting !== undefined;
  // The person may have gone to another entry of the history meanwhile.
  if (waiting && waiting.id === placeInHistory()?.id) writeAddress(waiting, "replaceState");
  waiting = undefined;
  if (resting) setTimeout(catchUp, REST_MS);
}
