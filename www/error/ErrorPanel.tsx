import { computed } from "@preact/signals";
import { t } from "../i18n";
import { percent, plain } from "../i18n/describe";
import { TROUBLES } from "../i18n/terms";
import { epoch, report, runState, set, settings, summary } from "../state/store";
import { Help, Toggle } from "../ui/fields";
import { ErrorPlot } from "./ErrorPlot";
import { PinLegend } from "./pins";
import { Rewind } from "./Rewind";

const trouble = computed(() => (runState.value === "diverged" ? "diverged" : report.value?.trouble));

export function ErrorPanel() {
  return (
    <section class="card error-panel" aria-label={t("Error")}>
      <div class="scores">
        <Score set="train" />
        {summary.value.testCount > 0 && <Score set="test" />}
      </div>
      <PinLegend />
      <ErrorPlot />
      <div class="plot-tools">
        <Rewind />
        <Toggle
          label={t("Log scale")}
          checked={settings.value.view.logError}
          onChange={(logError) => set({ logError })}
        />
        <Help
          about={t("Error")}
          text={t(
            "The loss says how wrong the network is, on the points that it trains on and on the test points that it never sees; beside it is the share that it gets right, or R².",
          )}
        />
      </div>
      <Diagnosis />
    </section>
  );
}

function Score({ set }: { set: "train" | "test" }) {
  const findings = report.value?.findings;
  const score = findings?.scores[set];
  const rSquared = findings?.rSquared[set];
  const quality =
    summary.value.task === "classification"
      ? t("{share} right", { share: percent(score?.accuracy) })
      : `R² ${rSquared == null || Number.isNaN(rSquared) ? "–" : rSquared < -9 ? "< −9" : rSquared.toFixed(2).replace("-", "−")}`;
  return (
    <div class="score">
      <span class={`line-key ${set}`} />
      <span class="score-name">{set === "train" ? t("Training loss") : t("Test loss")}</span>
      <span class="score-numbers">
        <strong data-testid={`${set}-loss`}>{plain(score?.loss)}</strong>
        {score && quality}
      </span>
    </div>
  );
}

function Diagnosis() {
  const { epochs } = settings.value.training.stop;
  const stopped = () =>
    epochs !== undefined && epoch.value >= epochs
      ? t("Stopped at epoch {epoch}, as set.", { epoch: epoch.value })
      : t("Goal reached at epoch {epoch}.", { epoch: epoch.value });
  return (
    <p role="status" class="diagnosis" data-trouble={trouble.value ?? undefined}>
      {trouble.value ? t(TROUBLES[trouble.value]) : runState.value === "goal" ? stopped() : ""}
    </p>
  );
}
