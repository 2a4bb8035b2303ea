// The pad that digits are drawn on, with a mouse, a pen or a finger.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { atStart } from "../state/store";
import { colors } from "../state/ui";
import { blankPen, fitted, useSize } from "../ui/canvas";
import { chosenPixels, chosenRow, draw, type Stroke, strokes } from "./chosen";
import { Pixels } from "./Pixels";

/** Curves through the midpoints round off the corners that a quick hand leaves. */
function trace(pen: CanvasRenderingContext2D, stroke: Stroke, side: number): void {
  pen.beginPath();
  for (const [index, [x, y]] of stroke.entries()) {
    const [nextX, nextY] = stroke[index + 1] ?? [x + 1e-4, y];
    pen.quadraticCurveTo(x * side, y * side, ((x + nextX) / 2) * side, ((y + nextY) / 2) * side);
  }
  pen.stroke();
}

function onPointer(event: PointerEvent & { currentTarget: HTMLElement }): void {
  const pad = event.currentTarget;
  const begins = event.type === "pointerdown" && event.button === 0 && event.isPrimary;
  if (begins) pad.setPointerCapture(event.pointerId);
  else if (!event.isPrimary || !pad.hasPointerCapture(event.pointerId)) return;
  const box = pad.getBoundingClientRect();
  const inside = (share: number) => Math.max(0, Math.min(1, share));
  const spot: Stroke[number] = [
    inside((event.clientX - box.left) / box.width),
    inside((event.clientY - box.top) / box.height),
  ];
  const all = begins ? [...strokes.peek(), []] : strokes.peek();
  if (all.length > 0) draw(all.with(-1, [...(all.at(-1) ?? []), spot]));
}

export function Pad() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const [drawn, { paper, ink }] = [strokes.value, colors.value];
  useLayoutEffect(() => {
    const sized = fitted(canvas.current, size);
    if (!sized) return;
    const pen = Object.assign(blankPen(sized, size, paper), {
      strokeStyle: ink,
      lineWidth: 0.054 * size.width,
      lineCap: "round",
      lineJoin: "round",
    });
    for (const stroke of drawn) trace(pen, stroke, size.width);
  }, [drawn, size.width, size.scale, ink]);
  return (
    <div class="pad">
      <canvas
        ref={canvas}
        data-testid="pad"
        role="img"
        aria-label={t("A pad to draw on. Without a pointer, choose one of the examples.")}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
      />
      {chosenRow.value !== undefined ? (
        <Pixels pixels={chosenPixels.value} />
      ) : (
        drawn.length === 0 && (
          <p class="plane-note empty">{atStart.value ? t("Press Train, and then draw here") : t("Draw here")}</p>
        )
      )}
    </div>
  );
}
