// The rows as the last hidden layer sees them.

import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { rendered, useView } from "../state/loop";
import { session, summary } from "../state/store";
import { colors, dark, viewport } from "../state/ui";
import { blankPen, fitted, fontOf, type Size, scratchCanvas, strokeSegments, useSize } from "../ui/canvas";

const picture = scratchCanvas();

function nameClasses(pen: CanvasRenderingContext2D, centres: [number, number][], side: number): void {
  const { ink, paper } = colors.peek();
  Object.assign(pen, {
    font: fontOf(side / 16, 700),
    fillStyle: ink,
    strokeStyle: paper,
    lineWidth: side / 90,
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [index, [across, down]] of centres.entries()) {
    const label = [summary.peek().classes[index] ?? "", across * side, down * side, side / 5] as const;
    pen.strokeText(...label);
    pen.fillText(...label);
  }
}

export function* paintHidden(canvas: HTMLCanvasElement, size: Size): Generator<void, void> {
  const side = Math.min(canvas.width, 900);
  const request = { viewport: viewport.peek(), side, units: [], dark: dark.peek() };
  yield* rendered(session.render({ ...request, subject: "hidden" }), (rendering) => {
    const { lines, centres } = rendering.paint(picture);
    const pen = blankPen(canvas, size, colors.peek().paper);
    pen.drawImage(picture, 0, 0, size.width, size.width);
    strokeSegments(Object.assign(pen, { strokeStyle: colors.peek().muted, lineWidth: 1 }), lines, size.width);
    if (summary.peek().image) nameClasses(pen, centres, size.width);
  });
}

export function HiddenPlane() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  useView(
    () => {
      const sized = fitted(canvas.current, size);
      return sized && paintHidden(sized, size);
    },
    [size.width, size.scale, dark.value],
    50,
  );
  return (
    <div>
      <canvas
        ref={canvas}
        data-testid="plane"
        role="img"
        aria-label={t("The points, placed by the activations of the last hidden layer.")}
      />
    </div>
  );
}
