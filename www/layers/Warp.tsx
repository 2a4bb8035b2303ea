import { signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../i18n";
import { drawAxes } from "../plane/axes";
import { rendered, useView } from "../state/loop";
import { edits, session, summary } from "../state/store";
import { training } from "../state/transport";
import { colors, dark, viewport } from "../state/ui";
import { blankPen, fitted, scratchCanvas, strokeSegments, useSize } from "../ui/canvas";
import { Select } from "../ui/fields";

const points = scratchCanvas();
const numbered = (count: number, first: number) =>
  Array.from({ length: count }, (_, index) => [index + first, String(index + 1)] as const);

/** What was chosen lasts while other views are on stage, until the network gets another shape. */
const choice = signal<{ shape: string; depth: number; pair?: [number, number] }>({ shape: "", depth: 0 });

export function Warp() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const { sizes } = summary.value;
  const shape = String(sizes);
  const { depth, pair } = choice.value.shape === shape ? choice.value : { depth: sizes.length - 2, pair: undefined };
  const units = sizes[depth] ?? 1;
  const telling = useMemo(() => session.mostTellingUnits(depth - 1), [depth, edits.value, training.value]);
  const [across, up] = pair ?? telling;
  const names = [across, up].map((unit) => t("unit {unit}", { unit: unit + 1 }));

  useView(
    function* () {
      const sized = fitted(canvas.current, size);
      if (!sized) return;
      const pair = [across, up].map((unit) => ({ depth, unit }));
      yield* rendered(
        session.render({
          subject: "warp",
          viewport: viewport.peek(),
          side: sized.width,
          units: pair,
          dark: dark.peek(),
        }),
        (rendering) => {
          const { lines: grid, viewport: range } = rendering.paint(points);
          const pen = blankPen(sized, size, colors.peek().paper);
          strokeSegments(
            Object.assign(pen, { strokeStyle: colors.peek().muted.replace(")", " / 0.5)"), lineWidth: 1 / size.scale }),
            grid,
            size.width,
          );
          pen.drawImage(points, 0, 0, size.width, size.width);
          drawAxes(pen, size.width, range, names, colors.peek());
        },
      );
    },
    [size.width, size.scale, depth, String(names), dark.value, viewport.value],
    30,
  );

  return (
    <div class="warp-room">
      <div class="square-room">
        <canvas
          ref={canvas}
          role="img"
          aria-label={t("The plane's grid and points, placed by the outputs of two hidden units.")}
        />
      </div>
      <div class="warp-options">
        <Select
          label={t("Layer")}
          value={depth}
          options={numbered(sizes.length - 2, 1)}
          onChange={(depth) => (choice.value = { shape, depth })}
        />
        <Select
          label={t("Unit across")}
          value={across}
          options={numbered(units, 0)}
          onChange={(across) => (choice.value = { shape, depth, pair: [across, up] })}
        />
        <Select
          label={t("Unit up")}
          value={up}
          options={numbered(units, 0)}
          onChange={(up) => (choice.value = { shape, depth, pair: [across, up] })}
        />
        <p class="caption">
          {t(
            "Each layer warps the plane, until a straight cut can part the classes. With two units in the last layer you see all of it.",
          )}
        </p>
      </div>
    </div>
  );
}
