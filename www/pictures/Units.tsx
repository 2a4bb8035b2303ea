// Each first-layer unit's weights as a picture. Those that respond to the chosen picture light up.

import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { useView } from "../state/loop";
import { session, summary } from "../state/store";
import { colors, dark } from "../state/ui";
import { blankPen, fitted, fontOf, type Size, scratchCanvas, useSize } from "../ui/canvas";
import { chosenPixels } from "./chosen";

const atlas = scratchCanvas();

/** The number of columns that gives the largest tiles, and their pitch. */
function gridFor(count: number, { width, height }: Size): [columns: number, pitch: number] {
  const pitchOf = (columns: number) => Math.min(width / columns, height / Math.ceil(count / columns));
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  const columns = choices.reduce((best, other) => (pitchOf(other) > pitchOf(best) ? other : best));
  return [columns, pitchOf(columns)];
}

export function paintUnits(canvas: HTMLCanvasElement, size: Size, pixels: Uint8Array): void {
  const { image, sizes } = summary.peek();
  if (!image || pixels.length !== sizes[0]) return;
  const activations = session.firstActivations(pixels);
  const [columns, pitch] = gridFor(activations.length, size);
  session.paintUnits(atlas, columns, dark.peek());
  const { paper, accent } = colors.peek();
  const pen = blankPen(canvas, size, paper);
  pen.translate(
    (size.width - columns * pitch) / 2,
    (size.height - Math.ceil(activations.length / columns) * pitch) / 2,
  );
  const [gap, strongest] = [Math.max(1, pitch / 14), pixels.some(Boolean) ? Math.max(...activations, 1e-6) : 0];
  Object.assign(pen, {
    fillStyle: accent,
    font: fontOf(pitch / 5, 700),
    textBaseline: "top",
    imageSmoothingEnabled: pitch * size.scale < 2 * image[0],
  });
  for (const [unit, activation] of activations.entries()) {
    const [across, down] = [unit % columns, Math.floor(unit / columns)];
    const box = [across * pitch + gap, down * pitch + gap, pitch - 2 * gap, pitch - 2 * gap] as const;
    const glow = strongest && Math.sqrt(Math.max(0, activation) / strongest);
    pen.globalAlpha = glow;
    pen.fillRect(across * pitch + 0.25, down * pitch + 0.25, pitch - 0.5, pitch - 0.5);
    pen.globalAlpha = strongest && glow < 0.2 ? 0.4 : 1;
    pen.drawImage(atlas, across * image[0], down * image[1], ...image, ...box);
    // With no hidden layer, each unit is a class.
    if (sizes.length === 2 && activations.length > 1) {
      pen.globalAlpha = 1;
      pen.fillText(summary.peek().classes[unit] ?? "", box[0] + gap, box[1] + gap, box[2]);
    }
  }
  pen.globalAlpha = 1;
}

export function Units() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const pixels = chosenPixels.value;
  useView(
    () => {
      const sized = fitted(canvas.current, size);
      if (sized) paintUnits(sized, size, pixels);
    },
    [size.width, size.height, size.scale, pixels, dark.value],
    50,
  );
  return (
    <div class="diagram">
      <canvas
        ref={canvas}
        data-testid="network"
        role="img"
        aria-label={t("The weights of each unit of the first layer, as a picture.")}
      />
    </div>
  );
}
