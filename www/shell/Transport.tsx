import { computed } from "@preact/signals";
import { t } from "../i18n";
import { epoch, shows, status, summary } from "../state/store";
import {
  NORMAL_SPEED,
  reroll,
  reset,
  running,
  speed,
  step,
  stepsByPoint,
  TOP_SPEED,
  togglePlay,
} from "../state/transport";
import { Icon, IconButton } from "../ui/Icon";

/** Shown only where an epoch lasts long enough to wonder about. */
const epochProgress = computed(() => {
  const isLong =
    speed.value < NORMAL_SPEED || stepsByPoint.value || summary.value.trainCount * summary.value.parameters > 2e8;
  return isLong ? status.value.exactEpoch - status.value.epoch : undefined;
});

export function Transport() {
  const speeds = [t("Slow motion"), t("Slow"), t("Normal speed"), t("Fast"), t("Very fast"), t("Flat out")];
  return (
    <div class="transport">
      {shows("train") && (
        <button
          type="button"
          class="primary play"
          aria-keyshortcuts="T"
          title={t("Shortcut: {key}", { key: "T" })}
          onClick={togglePlay}
        >
          <Icon name={running.value ? "pause" : "play"} />
          {running.value ? t("Pause") : t("Train")}
        </button>
      )}
      {shows("step") && (
        <button
          type="button"
          aria-keyshortcuts="S"
          title={
            stepsByPoint.value
              ? t("One point. Shortcut: {key}", { key: "S" })
              : t("One epoch. Shortcut: {key}", { key: "S" })
          }
          onClick={step}
        >
          <Icon name="step" />
          <span class="wide-only">{t("Step")}</span>
        </button>
      )}
      {shows("reset") && (
        <>
          <button
            type="button"
            aria-keyshortcuts="R"
            title={t("Back to the same starting weights. Shortcut: {key}", { key: "R" })}
            onClick={reset}
          >
            <Icon name="reset" />
            <span class="wide-only">{t("Reset")}</span>
          </button>
          <IconButton icon="dice" label={t("Re-roll the starting weights")} onClick={reroll} />
        </>
      )}
      {shows("speed") && (
        <label class="speed">
          <span>{speeds[speed.value]}</span>
          <input
            type="range"
            min={0}
            max={TOP_SPEED}
            value={speed.value}
            aria-label={t("Speed")}
            aria-valuetext={speeds[speed.value]}
            onInput={(event) => (speed.value = event.currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <div class="epoch" title={t("An epoch is one pass through all the training points.")}>
        <span>{t("Epoch")}</span>
        <strong data-testid="epoch">{epoch}</strong>
        <EpochProgress />
      </div>
    </div>
  );
}

function EpochProgress() {
  return epochProgress.value === undefined ? null : (
    <progress value={epochProgress.value} aria-label={t("Progress of this epoch")} />
  );
}
