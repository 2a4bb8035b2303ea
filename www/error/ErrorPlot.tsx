import { useRef, useState } from "preact/hooks";
import type { ErrorPlot as Look, PlotArea } from "../engine";
import { t } from "../i18n";
import { difference, plain } from "../i18n/describe";
import { ERROR_MEASURES } from "../i18n/terms";
import { useView } from "../state/loop";
import { session, settings, status } from "../state/store";
import { dark } from "../state/ui";
import { chartScale, fitted, useSize } from "../ui/canvas";
import { pins } from "./pins";
import { rewindTo } from "./Rewind";

/** In pixels. A click that slips by less is still a click. */
const LEAST_DRAG = 8;

/** The words and the scale that every plot of the error shares. */
export function errorLook(): Look {
  const { view, training } = settings.value;
  return {
    log: view.logError,
    xTitle: t("Epoch"),
    yTitle: t(ERROR_MEASURES[training.error][0]),
    goalLabel: t("goal"),
    bestLabel: t("best test"),
    keptLabel: t("weights kept"),
  };
}

export function ErrorPlot() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const area = useRef<PlotArea | undefined>(undefined);
  const press = useRef<{ x: number; isDrag: boolean } | undefined>(undefined);
  const size = useSize(canvas);
  const [pointed, setPointed] = useState<number>();
  const look = errorLook();

  useView(
    () => {
      const sized = fitted(canvas.current, size);
      const { epoch, rewound } = status.peek();
      const cursor = pointed ?? (rewound ? epoch : undefined);
      if (sized)
        area.current = session.paintErrorPlot(
          sized,
          { ...look, cursor, markLabels: session.marks().map(difference) },
          dark.peek(),
          chartScale(size),
        );
    },
    [size.width, size.height, size.scale, dark.value, pointed, look.xTitle, pins.value],
    40,
  );

  const point = (event: PointerEvent & { currentTarget: HTMLCanvasElement }) => {
    if (!area.current) return;
    const { left, right, high } = area.current;
    const box = event.currentTarget.getBoundingClientRect();
    const epoch = Math.max(0, (((event.clientX - box.left) / box.width - left) / (right - left)) * high);
    setPointed(epoch);
    if (event.type === "pointerdown") press.current = { x: event.clientX, isDrag: false };
    // A finger only reads the plot, since it may be scrolling. It has the slider to rewind with.
    if (event.buttons !== 1 || event.pointerType !== "mouse") press.current = undefined;
    if (!press.current) return;
    press.current.isDrag ||= Math.abs(event.clientX - press.current.x) >= LEAST_DRAG;
    if (press.current.isDrag) rewindTo(epoch);
  };
  const marksNear = (epoch: number) =>
    session
      .marks()
      .filter((mark) => Math.abs(mark.epoch - epoch) <= (area.current?.high ?? 0) / 40)
      .map(difference);
  const record = pointed === undefined ? null : session.recordNear(pointed);
  return (
    <div class="plot">
      <canvas
        ref={canvas}
        data-testid="error-plot"
        role="img"
        aria-label={t(
          "The error over the epochs. Its latest values stand above it, and Share exports all of it as a table.",
        )}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && setPointed(undefined)}
        onPointerCancel={() => setPointed(undefined)}
      />
      {record && (
        <span class="plot-values">
          {t("epoch {epoch}: training {train}", { epoch: record.epoch, train: plain(record.train) })}
          {record.validation !== undefined && `, ${t("validation")} ${plain(record.validation)}`}
          {record.test !== undefined && !settings.value.view.sealTest && `, ${t("test")} ${plain(record.test)}`}
          {marksNear(record.epoch).map((mark) => (
            <span key={mark}>{mark}</span>
          ))}
        </span>
      )}
    </div>
  );
}
