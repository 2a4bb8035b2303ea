// Where pieces come from: the shelf, a link, a lesson, or nothing.

import { Attempt, keyOf, type Lesson, Session } from "../engine";
import { say, t } from "../i18n";
import { builtIn } from "../lessons/course";
import { whileBusy } from "../state/busy";
import { notify } from "../state/notices";
import { hashOf, holdsLesson, LONGEST_LINK, lessonIn, workIn } from "./address";
import { recall } from "./current";
import { SITE } from "./database";
import { type About, assemble, attemptIn, isLarge, type Label, type LessonLabel, randomId } from "./entry";
import { Piece, type Place } from "./piece";
import * as shelf from "./shelf";

/** After a reload, the page that was here before may need a moment to let go. */
const CLAIM_MS = 1000;

/** Reserves a piece for this tab. Gives the way to release it, or nothing if another tab has it open. */
function claim(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const hold = () => new Promise<void>((release) => resolve(release));
    const signal = AbortSignal.timeout(CLAIM_MS);
    // Without locks, as on plain HTTP, two tabs find out about each other when they write.
    const giveUp = () => resolve(signal.aborted ? undefined : () => {});
    if (navigator.locks) navigator.locks.request(`${SITE}:${id}`, { signal }, hold).catch(giveUp);
    else giveUp();
  });
}

/** A new piece. It is stored once it is changed, or at once if its address cannot bring it back. */
export async function fresh(session: Session, about: About = {}, hash?: string): Promise<Piece> {
  const piece = new Piece(session, { id: randomId(), hash: "" }, about);
  piece.release = (await claim(piece.place.id)) ?? piece.release;
  piece.place.hash = hash ?? hashOf(piece);
  if (about.isPrivate) piece.showEveryControl();
  if (about.isPrivate || workIn(piece.place.hash)) piece.touch();
  return piece;
}

export const blank = (): Promise<Piece> => fresh(new Session({}), {}, "");

/** The stored piece, or a copy of it if it is an earlier version or is open in another tab. */
async function stored(id: string, place: Partial<Place> = {}): Promise<Piece | undefined> {
  const entry = await shelf.read(id);
  if (!entry || entry.label.isDraft) return undefined;
  const { title, isPrivate, lesson, embed, versionOf } = entry.label;
  const session = await whileBusy(isLarge(entry), () => Session.load(assemble(entry)));
  const release = versionOf ? undefined : await claim(id);
  const whose = release ? { id, copyOf: undefined } : { id: randomId(), copyOf: id };
  const piece = new Piece(session, { ...place, ...whose, hash: "" }, { title, isPrivate, lesson, embed }, entry);
  const attempt = attemptIn(entry);
  if (attempt) piece.attempt = Attempt.load(attempt);
  piece.release = release ?? (await claim(whose.id)) ?? piece.release;
  if (place.showsAll) piece.showEveryControl();
  // Until a copy is changed, only its original is stored.
  piece.place.hash = hashOf(piece, id);
  return piece;
}

/** What a link has hidden stays hidden only under that link. */
export async function fromShelf(id: string): Promise<Piece> {
  const piece = recall(id) ?? (await stored(id));
  if (!piece) {
    throw new Error(
      t("This address names work that is not kept in this browser. Its maker can send it with Share, as a file."),
    );
  }
  piece.showEveryControl();
  return piece;
}

/** A new start of a lesson. */
export async function begin(
  attempt: Attempt,
  label: Pick<LessonLabel, "isBuiltIn" | "source">,
  hash?: string,
): Promise<Piece> {
  const { id, title }: Lesson = JSON.parse(attempt.lesson());
  const piece = await fresh(attempt.start(), { lesson: { id, title, ...label }, isPrivate: !hash }, hash);
  piece.attempt = attempt;
  return piece;
}

export const fromCourse = async (name: string): Promise<Piece> =>
  begin(new Attempt(builtIn(name)), { isBuiltIn: true }, `#lesson=${name}`);

/** A student who opens their homework again finds it as they left it. */
export async function fromTeacher(attempt: Attempt, hash?: string): Promise<Piece> {
  const source = keyOf(attempt.lesson());
  const begun = await lastChanged(({ lesson }) => lesson?.source === source);
  return begun ? fromShelf(begun.id) : begin(attempt, { isBuiltIn: false, source }, hash);
}

const hashIn = (url: string): string => (url.includes("#") ? url.slice(url.indexOf("#")).trim() : "");

/** The scene of a link, as its maker left it. */
export async function fromLink(url: string): Promise<Piece> {
  const hash = hashIn(url);
  const session = await whileBusy(hash.length > 2e5, () => Session.fromLink(url));
  const remark = Session.remarkOnLink(url);
  if (remark) notify(say(remark));
  const about = session.summary().experiment.view?.embed ? { embed: hash } : {};
  return fresh(session, about, hash.length <= LONGEST_LINK ? hash : undefined);
}

export async function fromAddress(url: string): Promise<Piece> {
  const hash = hashIn(url);
  const [id, lesson] = [workIn(hash), lessonIn(hash)];
  if (id) return fromShelf(id);
  if (lesson) return fromCourse(lesson);
  if (holdsLesson(hash)) return fromTeacher(Attempt.fromLink(url), hash.length <= LONGEST_LINK ? hash : undefined);
  // An embed has no address to keep, so it takes up what was last made in it.
  const made = (await shelf.labels()).find(({ embed }) => embed === hash);
  return (made && (recall(made.id) ?? (await stored(made.id)))) ?? fromLink(url);
}

export async function at(place: Place): Promise<Piece> {
  const { id, copyOf, hash, beforeLesson } = place;
  const found = recall(id) ?? (await stored(id, place)) ?? (copyOf && (await stored(copyOf, place)));
  const piece = found || (await (hash ? fromAddress(hash) : blank()));
  piece.place.beforeLesson ??= beforeLesson;
  piece.place.stage ??= place.stage;
  return piece;
}

export const lastChanged = async (isWanted: (label: Label) => boolean = () => true): Promise<Label | undefined> =>
  (await shelf.labels()).find((label) => !label.versionOf && !label.isDraft && isWanted(label));

/** The piece that was changed last, or else the default one. */
export async function latest(isWanted?: (label: Label) => boolean): Promise<Piece> {
  const label = await lastChanged(isWanted);
  return label ? fromShelf(label.id) : blank();
}
