// Autosaves of format version 1 are in localStorage. They move to the shelf.

import { Attempt, Session } from "../engine";
import { builtIn, course } from "../lessons/course";
import { digest } from "./digest";
import { entryOf } from "./entry";
import { flush, post, trouble } from "./outbox";
import type { Place } from "./piece";

const LABEL = "backprop-playground:label:";
const WORK = "backprop-playground:work:";
/** In sessionStorage: the id of the tab's own work. */
const TAB = "backprop-playground:tab";

interface Label {
  id: string;
  savedAt: number;
  stamp: string;
  /** The length and the digest of the address hash that the work was opened from. */
  origin: string;
  lesson?: string;
}

/** One that is damaged stays where it is. */
function postAutosave(key: string): Label[] {
  try {
    const label: Label = JSON.parse(localStorage.getItem(key) ?? "");
    const session = Session.load(localStorage.getItem(WORK + label.id) ?? "");
    const taught = course.get(label.lesson ?? "");
    const lesson = taught && { id: taught.id, title: taught.title, isBuiltIn: true };
    const attempt = taught && new Attempt(builtIn(taught.id)).save();
    const stamp = { writer: label.stamp, serial: 0 };
    post(entryOf(session, { id: label.id, stamp, changedAt: label.savedAt, lesson, isPrivate: true }, {}, attempt));
    session.free();
    return [label];
  } catch {
    return [];
  }
}

/** Returns the place of this tab's own work, unless its address names something else. */
export async function moveInVersion1(): Promise<Place | undefined> {
  try {
    const labels = Object.keys(localStorage)
      .filter((key) => key.startsWith(LABEL))
      .flatMap(postAutosave);
    await flush();
    if (!trouble.peek())
      for (const { id } of labels) for (const kind of [LABEL, WORK]) localStorage.removeItem(kind + id);

    const { hash } = location;
    const ours = labels.find(({ id }) => id === sessionStorage.getItem(TAB));
    sessionStorage.removeItem(TAB);
    if (ours && (!hash || ours.origin === `${hash.length}:${digest(hash)}`))
      return { id: ours.id, hash, showsAll: !hash };
  } catch {
    // Where storage is blocked, there are none.
  }
}
