// The commands that may bring other points, after which the view must follow.

import type { Command } from "../engine";
import { whileBusy } from "./busy";
import { act, isHuge, send, session, summary } from "./store";
import { fitViewport, lookAfresh } from "./ui";

export const replacePoints = (command: Command): Promise<void> =>
  whileBusy(isHuge(), () => {
    if (send(command)) lookAfresh();
  });

export function undo(redo = false): void {
  const before = summary.peek();
  if (!act(() => (redo ? session.redo() : session.undo()))) return;
  const { task, generator } = summary.peek();
  const leavesBuiltInData = before.generator !== null && !summary.peek().experiment.data?.basedOn;
  if (task !== before.task || (generator !== before.generator && (generator || leavesBuiltInData))) fitViewport();
}
