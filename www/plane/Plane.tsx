import { computed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { axisNames, coordinate, unitName } from "../i18n/describe";
import { inLesson } from "../state/lesson";
import { useView } from "../state/loop";
import { atStart, canDraw, edits, pointCount, report, session, status, summary } from "../state/store";
import { running, stepsByPoint, training } from "../state/transport";
import { dark, probe, spotlight, stage, tracedPoint, viewport } from "../state/ui";
import { fitted, useSize } from "../ui/canvas";
import { cursor, onKeyDown, putDown } from "./keyboard";
import { PlanePainter } from "./painter";
import { pointerHandlers } from "./pointer";
import { Readout } from "./Readout";
import { activeTool, type Spot, spotOf } from "./tools";

const mistakesVersion = computed(() => report.value?.mistakesVersion);

/** The point that the perceptron meets next, while it waits for a step. */
const nextPoint = computed(() => (stepsByPoint.value && !running.value ? status.value.nextRow : null));

export function Plane() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter] = useState(() => new PlanePainter());
  const size = useSize(canvas);
  const [view, unit] = [viewport.value, spotlight.value];
  useView(() => {
    const sized = fitted(canvas.current, size);
    return sized && painter.paint(sized, size, view, unit);
  }, [size.width, size.scale, view, unit, dark.value, training.value, mistakesVersion.value]);

  const columns = axisNames(summary.value);
  const range = ([low, high]: [number, number]) => `${coordinate(low, high - low)} … ${coordinate(high, high - low)}`;
  return (
    <div class="plane" data-tool={activeTool()}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the arrow keys must reach the canvas past a screen reader */}
      <canvas
        ref={canvas}
        data-testid="plane"
        role="application"
        tabIndex={0}
        aria-label={t(
          "The plane, with {count} points. {x} runs {xRange} and {y} runs {yRange}. The Results tab lists every point.",
          {
            count: pointCount.value,
            x: columns[0] ?? "x",
            y: columns[1] ?? "y",
            xRange: range(view.x),
            yRange: range(view.y),
          },
        )}
        aria-describedby="plane-keys"
        onKeyDown={onKeyDown}
        onBlur={putDown}
        {...pointerHandlers}
      />
      <Pins />
      <p id="plane-keys" class="plane-note keys">
        {t("Arrows move the cursor, Enter uses the tool, 1 to 9 pick a class, + and − zoom.")}
      </p>
      <Hint />
      <Readout />
    </div>
  );
}

function Pin({ kind, spot: [across, down] }: { kind: string; spot: Spot }) {
  const isInView = Math.min(across, down) >= 0 && Math.max(across, down) <= 1;
  return isInView ? <span class={`pin ${kind}`} style={{ left: `${across * 100}%`, top: `${down * 100}%` }} /> : null;
}

function Pins() {
  edits.value;
  const row =
    stage.value === "backprop" ? Math.min(tracedPoint.value, Math.max(0, pointCount.value - 1)) : nextPoint.value;
  const traced = row === null ? undefined : session.verdict(row)?.position;
  const tool = activeTool();
  const probeKind =
    tool === "erase" || tool === "spray"
      ? "brush"
      : tool === "probe" || stage.value === "results"
        ? "cross"
        : undefined;
  return (
    <>
      <Pin kind="cross cursor" spot={cursor.value} />
      {probe.value && probeKind && <Pin kind={probeKind} spot={spotOf(...probe.value)} />}
      {traced && <Pin kind="traced" spot={spotOf(traced[0] ?? 0, traced[1] ?? 0)} />}
    </>
  );
}

function Hint() {
  const unit = spotlight.value;
  if (unit) return <p class="plane-note">{unitName(summary.value, unit)}</p>;
  if (pointCount.value === 0) {
    const classifies = summary.value.task === "classification";
    return (
      <p class="plane-note empty">
        {classifies
          ? t("Click or tap to add points. Pick another class above and add some more, then press Train.")
          : t("Click or tap to add points, then press Train.")}
      </p>
    );
  }
  const isNew = atStart.value && summary.value.generator && !inLesson.value && canDraw() && stage.value === "data";
  if (stepsByPoint.value)
    return <p class="plane-note">{t("The arrow is the weights. Step learns from the point in the purple ring.")}</p>;
  return isNew ? <p class="plane-note">{t("Press Train, or click the plane to add points")}</p> : null;
}
