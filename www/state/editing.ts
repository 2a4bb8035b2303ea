// The commands that may bring other points, after which the view must follow.

import type { Command } from "../engine";
import { withDigits } from "../pictures/digits";
import { whileBusy } from "./busy";
import { act, complain, isHuge, session, summary } from "./store";
import { fitViewport, lookAfresh } from "./ui";

let lastAsked: Command | undefined;

export function replacePoints(command: Command): Promise<void> {
  const asked = session;
  lastAsked = command;
  const replace = () => {
    // The person may have chosen something else while digits were on their way.
    if (lastAsked !== command || session !== asked) return;
    session.apply(command);
    act(lookAfresh);
  };
  return withDigits(() => whileBusy(isHuge(), replace)).catch(complain);
}

export function undo(redo = false): void {
  const before = summary.peek();
  if (!act(() => (redo ? session.redo() : session.undo()))) return;
  const { task, generator } = summary.peek();
  const leavesBuiltInData = before.generator !== null && !summary.peek().experiment.data?.basedOn;
  if (task !== before.task || (generator !== before.generator && (generator || leavesBuiltInData))) fitViewport();
}
