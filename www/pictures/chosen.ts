// The picture that every view is about: a drawing on the pad, or a row of the data.

import { computed, signal } from "@preact/signals";
import { edits, session, sessionsOpened } from "../state/store";
import { stage, tracedPoint } from "../state/ui";

/** In shares of the pad's side, across and down. */
export type Stroke = [number, number][];

export const strokes = signal<Stroke[]>([]);
/** Whether a drawing is sized and centred as MNIST's digits were. */
export const isTidied = signal(true);
const isRowChosen = signal(false);

/** The Backprop view always follows a row. */
export const chosenRow = computed(() =>
  isRowChosen.value || stage.value === "backprop" ? tracedPoint.value : undefined,
);

export const chosenPixels = computed(() => {
  edits.value;
  const picture = chosenRow.value === undefined ? undefined : session.picture(chosenRow.value);
  return picture ?? session.pictureOfStrokes(strokes.value, isTidied.value);
});

export function chooseRow(row: number): void {
  tracedPoint.value = row;
  isRowChosen.value = true;
  strokes.value = [];
}

export function draw(next: Stroke[]): void {
  isRowChosen.value = false;
  strokes.value = next;
}

sessionsOpened.subscribe(() => draw([]));
