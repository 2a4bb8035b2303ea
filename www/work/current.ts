// The piece that is on the screen, and the few before it, to which Back returns with their undo steps.

import { batch } from "@preact/signals";
import type { Lesson } from "../engine";
import { currentLesson, stepNumber } from "../state/lesson";
import { session, settings, switchTo } from "../state/store";
import { pause } from "../state/transport";
import { lookAfresh, stage, tool } from "../state/ui";
import { randomId } from "./entry";
import { Piece } from "./piece";

const MOST_IN_MEMORY = 6;

/** Until the first piece is shown, a stand-in. */
export let current = new Piece(session, { id: randomId(), hash: "" }, {});
/** Latest first. */
let inMemory: Piece[] = [];

export const recall = (id: string): Piece | undefined => inMemory.find(({ place }) => place.id === id);

/** Frees the pieces that `isUnwanted`, but never the current one. */
export function forget(isUnwanted: (piece: Piece, age: number) => boolean): void {
  const unwanted = inMemory.filter((piece, age) => piece !== current && isUnwanted(piece, age));
  inMemory = inMemory.filter((piece) => !unwanted.includes(piece));
  for (const piece of unwanted) piece.free();
}

// A page that is being reloaded would otherwise hold its locks until it is swept away.
addEventListener("pagehide", () => {
  for (const piece of inMemory) piece.release();
});

export function remember(piece: Piece): void {
  inMemory = [piece, ...inMemory.filter((other) => other !== piece)];
  forget((_, age) => age >= MOST_IN_MEMORY);
}

export function show(piece: Piece): void {
  current.keep();
  current = piece;
  batch(() => {
    const lesson: Lesson | undefined = piece.attempt && JSON.parse(piece.attempt.lesson());
    currentLesson.value = lesson;
    stepNumber.value = piece.attempt?.step() ?? 0;
    switchTo(piece.session);
    pause();
    stage.value = piece.place.stage ?? lesson?.steps[stepNumber.peek()]?.stage ?? settings.peek().view.stage ?? "data";
    tool.value = "add";
    lookAfresh();
  });
}
