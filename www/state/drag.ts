// Numbers each drag, so that the commands of one are undone together.

let count = 0;
let isHeld = false;

export const currentDrag = (): number | undefined => (isHeld ? count : undefined);

export function beginDrag(): void {
  count++;
  isHeld = true;
}

export function endDrag(): void {
  isHeld = false;
}

addEventListener("pointerdown", (event) => event.isPrimary && beginDrag(), { capture: true });
addEventListener("pointerup", (event) => event.isPrimary && endDrag());
// A finger on a slider goes on dragging after its pointer is cancelled, until the value is committed.
addEventListener("change", endDrag);
