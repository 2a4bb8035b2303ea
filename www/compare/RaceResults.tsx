import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Lane, Standings } from "../engine";
import { errorLook } from "../error/ErrorPlot";
import { t } from "../i18n";
import { plain, scoredOn, valueName } from "../i18n/describe";
import { ERROR_MEASURES, GENERATORS } from "../i18n/terms";
import { paintOverview } from "../plane/overview";
import { rendered, useView } from "../state/loop";
import { edits, send, session } from "../state/store";
import { pause } from "../state/transport";
import { colors, dark, fitViewport } from "../state/ui";
import { chartScale, fitted, useSize } from "../ui/canvas";
import { progress } from "./race";

const THUMBNAIL = { width: 34, height: 34, scale: 2 };

export function RaceResults({ plan, lanes, generator, error }: Standings) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const isValidated = lanes.some(({ validation }) => validation !== null);
  const look = {
    ...errorLook(),
    yTitle: `${t(ERROR_MEASURES[error][0])} ${scoredOn(isValidated ? "validation" : "train")}`,
    log: !isValidated,
  };
  useEffect(() => {
    const sized = fitted(canvas.current, size);
    if (sized) session.paintRacePlot(sized, look, dark.value, chartScale(size));
  }, [lanes, size.width, size.height, size.scale, dark.value, look.yTitle]);

  const isOnTheseData = useMemo(() => session.isRaceOnTheseData(), [edits.value]);
  const [finished, total] = [lanes.flatMap(({ finishes }) => finishes).length, lanes.length * plan.seeds];
  const ranked = [...lanes.entries()].sort(
    (a, b) => (a[1].validation ?? Number.MAX_VALUE) - (b[1].validation ?? Number.MAX_VALUE),
  );
  const open = (entry: number) => {
    pause();
    if (send({ openRaceRun: entry })) fitViewport();
  };
  return (
    <>
      <p role="status">
        <strong>{t("Raced on: {data}.", { data: generator ? t(GENERATORS[generator]) : t("Custom points") })}</strong>{" "}
        {!isOnTheseData && t("The points have changed since.")}{" "}
        {progress.value === undefined &&
          finished < total &&
          t("It was stopped after {finished} of {total} runs.", { finished, total })}
      </p>
      <div class="plot race-plot">
        <canvas
          ref={canvas}
          role="img"
          aria-label={t("Each value's median error over the epochs. The list below gives the results.")}
        />
      </div>
      <p class="caption">
        {t("Lines are medians, and bands hold the middle half of the seeds. Choose a picture to open that run.")}
      </p>
      <ul class="lanes">
        {ranked.map(([index, { finishes, medianEpochs, validation }]) => {
          const [[setting, value] = []] = Object.entries(plan.lanes[index] ?? {});
          const name = valueName(setting ?? "", String(value));
          const values = {
            reached: finishes.filter(({ reached }) => reached !== null).length,
            count: finishes.length,
            epochs: medianEpochs ?? "",
          };
          return (
            <li key={index}>
              <span
                class={`line-key ${index % 2 === 1 ? "dashed" : ""}`}
                style={{ color: colors.value.series[index] }}
              />
              <strong>{name}</strong>
              {validation !== null && <span>{t("best validation error {error}", { error: plain(validation) })}</span>}
              <span class="caption" hidden={isValidated && values.reached === 0}>
                {medianEpochs === null
                  ? t("{reached} of {count} reached the goal", values)
                  : t("{reached} of {count} reached the goal, in a median of {epochs} epochs", values)}
              </span>
              <div class="finishes">
                {finishes.map((finish) => (
                  <Finish
                    key={finish.entry}
                    label={t("Open {name}, seed {number}", { name, number: (finish.entry % plan.seeds) + 1 })}
                    onOpen={open}
                    {...finish}
                  />
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Finish({
  entry,
  reached,
  diverged,
  label,
  onOpen,
}: Lane["finishes"][number] & { label: string; onOpen: (entry: number) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paintedDark = useRef<boolean | undefined>(undefined);
  const isDark = dark.value;
  useView(
    function* () {
      const sized = fitted(canvas.current, THUMBNAIL);
      if (!sized || paintedDark.current === isDark) return;
      yield* rendered(session.renderEntry(entry, THUMBNAIL.width, isDark), (rendering) => {
        paintOverview(sized, THUMBNAIL, rendering);
        paintedDark.current = isDark;
      });
    },
    [isDark],
    1000,
  );
  const verdict = diverged
    ? t("diverged")
    : reached === null
      ? t("missed the goal")
      : t("goal at epoch {epoch}", { epoch: reached });
  return (
    <button
      type="button"
      class={reached === null ? "missed" : undefined}
      aria-label={`${label}: ${verdict}`}
      title={verdict}
      onClick={() => onOpen(entry)}
    >
      <canvas ref={canvas} />
    </button>
  );
}
