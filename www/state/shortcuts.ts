import { undo } from "./editing";
import { shows } from "./store";
import { reset, step, togglePlay } from "./transport";

function commandFor({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  repeat,
  target,
}: KeyboardEvent): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (
    altKey ||
    (target instanceof Element && target.closest("input[type=text], input[type=number], select, textarea, dialog"))
  )
    return;
  if (ctrlKey || metaKey) return letter === "z" ? () => undo(shiftKey) : letter === "y" ? () => undo(true) : undefined;
  if ((letter === "t" || (key === " " && target === document.body)) && shows("train") && !repeat) return togglePlay;
  if (letter === "s" && shows("step")) return step;
  return letter === "r" && shows("reset") ? reset : undefined;
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const command = commandFor(event);
    if (command) event.preventDefault();
    command?.();
  });
}
