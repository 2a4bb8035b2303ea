// The rows as the last hidden layer sees them.

import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { rendered, useView } from "../state/loop";
import { session } from "../state/store";
import { colors, dark, viewport } from "../state/ui";
import { blankPen, fitted, scratchCanvas, strokeSegments, useSize } from "../ui/canvas";

const picture = scratchCanvas();

export function HiddenPlane() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  useView(
    function* () {
      const sized = fitted(canvas.current, size);
      if (!sized) return;
      const side = Math.min(sized.width, 900);
      const request = { viewport: viewport.peek(), side, units: [], dark: dark.peek() };
      yield* rendered(session.render({ ...request, subject: "hidden" }), (rendering) => {
        const { lines } = rendering.paint(picture);
        const pen = blankPen(sized, size, colors.peek().paper);
        pen.drawImage(picture, 0, 0, size.width, size.width);
        strokeSegments(Object.assign(pen, { strokeStyle: colors.peek().muted, lineWidth: 1 }), lines, size.width);
      });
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
