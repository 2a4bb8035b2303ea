// A student's moves in the open lesson. The engine judges them, and they are stored with the piece.

import { batch, signal } from "@preact/signals";
import type { Attempt, Response, Standing } from "../engine";
import { withDigits } from "../pictures/digits";
import { currentLesson, lessonStep, stepNumber } from "../state/lesson";
import { act, complain, refresh, session, switchTo } from "../state/store";
import { pause, play } from "../state/transport";
import { lookAfresh, stage } from "../state/ui";
import { save, touch } from "../work/autosave";
import { current } from "../work/current";
import { noteFinished } from "./course";

export const standing = signal<Standing | undefined>(undefined);

export function judge(): void {
  const { attempt, about } = current;
  const [before, now] = [standing.peek(), attempt?.standing(session)];
  if (JSON.stringify(now) === JSON.stringify(before)) return;
  standing.value = now;
  if (now?.hasProof && before?.step === now.step && !before.hasProof) touch();
  if (about.lesson?.isBuiltIn && now?.done.every(Boolean)) noteFinished(about.lesson.id);
}

function move(change: (attempt: Attempt) => void): boolean {
  const { attempt } = current;
  if (!attempt || !act(() => change(attempt))) return false;
  touch();
  judge();
  return true;
}

export const answer = (response: Response | undefined): boolean => move((attempt) => attempt.answer(response));
export const takeHint = (): boolean => move((attempt) => attempt.takeHint());
export const restoreSettings = (): boolean => move((attempt) => attempt.restoreSettings(session));

export function showSolution(): void {
  if (move((attempt) => attempt.showSolution(session))) play();
}

export function goToStep(step: number): Promise<void> {
  const piece = current;
  const go = () => {
    if (piece !== current || !piece.attempt || !currentLesson.peek()?.steps[step]) return;
    pause();
    save();
    const isOtherScene = piece.attempt.goTo(step, session);
    batch(() => {
      stepNumber.value = step;
      if (isOtherScene) {
        switchTo(session);
        lookAfresh();
      }
      refresh();
      stage.value = lessonStep.peek()?.stage ?? (isOtherScene ? "data" : stage.peek());
      touch();
      judge();
    });
  };
  return withDigits(go).catch(complain);
}

/** A clicker sends Page Down and Page Up, or the arrows. The arrows have other work wherever a control has the focus. */
export function listenForClicker(): void {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const offset = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 }[key];
    const busy = key.startsWith("Arrow")
      ? "input, select, textarea, dialog, [role=tab], .table-scroll"
      : "select, textarea, dialog";
    if (!offset || !currentLesson.peek() || altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (target instanceof Element && target.closest(busy)) return;
    event.preventDefault();
    void goToStep(stepNumber.peek() + offset);
  });
}
