// A piece of work that this tab has in memory, with its undo steps.

import type { Attempt, Session, Stage } from "../engine";
import { digest } from "./digest";
import { type About, type Entry, entryOf, type Stamp } from "./entry";
import { nextStamp, post } from "./outbox";

/** What an entry of the browser's history holds: enough to find a piece again, whether it was stored or not. */
export interface Place {
  id: string;
  /** The stored piece that it starts from, if it must not write there. */
  copyOf?: string;
  /** What opens it if nothing is stored. */
  hash: string;
  /** Controls that its link has hidden are back. */
  showsAll?: boolean;
  stage?: Stage;
  /** Where leaving the lesson leads. */
  beforeLesson?: Place;
}

/** A version's id follows from its content, so one that is stored already is never written again. */
const VERSION_STAMP: Stamp = { writer: "version", serial: 0 };

export class Piece {
  /** Lets other tabs write to this piece again. */
  release = (): void => {};
  /** The way through a lesson, if the piece belongs to one. */
  attempt?: Attempt;
  private touches = 0;
  private posted: string;
  private parts: Entry["parts"];
  private base?: Stamp;

  constructor(
    readonly session: Session,
    readonly place: Place,
    readonly about: About,
    source?: Entry,
  ) {
    this.posted = this.state();
    this.parts = source?.parts ?? {};
    if (source?.label.id === place.id) this.base = source.label.stamp;
  }

  private state(): string {
    const { edits, exactEpoch, state } = this.session.status();
    return [edits, exactEpoch, state, this.touches].join();
  }

  /** Notes a change that the engine does not count. */
  touch(): void {
    this.touches++;
  }

  /** Posts whatever has changed to the outbox, and says whether anything had. */
  keep(): boolean {
    const now = this.state();
    if (now === this.posted) return false;
    this.keepReplaced();
    const head = { ...this.about, id: this.place.id, stamp: nextStamp(), changedAt: Date.now() };
    const entry = entryOf(this.session, head, this.parts, this.attempt?.save());
    post({ ...entry, base: this.base });
    [this.posted, this.parts] = [now, entry.parts];
    return true;
  }

  private keepReplaced(): void {
    const { id } = this.place;
    const head = { id, versionOf: id, isPrivate: this.about.isPrivate, stamp: VERSION_STAMP };
    for (let replaced = this.session.takeReplaced(); replaced; replaced = this.session.takeReplaced()) {
      const entry = entryOf(replaced, { ...head, changedAt: Date.now() }, this.parts);
      replaced.free();
      post({ ...entry, label: { ...entry.label, id: `${id}-${digest(entry.document).toString(36)}` } });
    }
  }

  /** A lesson keeps its controls, since its card leads out of it. This is no change to the work. */
  showEveryControl(): void {
    if (this.about.lesson) return;
    this.keep();
    this.session.showEveryControl();
    this.posted = this.state();
    this.place.showsAll = true;
    this.about.embed = undefined;
  }

  free(): void {
    this.release();
    this.session.free();
    this.attempt?.free();
  }
}
