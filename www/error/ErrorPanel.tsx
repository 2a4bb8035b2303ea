import type { Role } from "../engine";
import { t } from "../i18n";
import { percent, plain } from "../i18n/describe";
import { report, set, settings, summary } from "../state/store";
import { Help, Toggle } from "../ui/fields";
import { Diagnosis } from "./Diagnosis";
import { ErrorPlot } from "./ErrorPlot";
import { PinLegend } from "./pins";
import { Rewind } from "./Rewind";

export function ErrorPanel() {
  return (
    <section class="card error-panel" aria-label={t("Error")}>
      <div class="scores">
        <Score set="train" />
        {summary.value.validationCount > 0 && <Score set="validation" />}
        {summary.value.testCount > 0 &&
          (settings.value.view.sealTest ? (
            <button
              type="button"
              class="quiet unseal"
              title={t(
                "Choose your settings by the validation loss first. A test that has guided them is no longer fair.",
              )}
              onClick={() => set({ sealTest: false })}
            >
              {t("Show the test score")}
            </button>
          ) : (
            <Score set="test" />
          ))}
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

function Score({ set }: { set: Role }) {
  const findings = report.value?.findings;
  const score = findings?.scores[set];
  const rSquared = findings?.rSquared[set];
  const quality =
    summary.value.task === "classification"
      ? t("{share} right", { share: percent(score?.accuracy, summary.value.image ? 1 : 0) })
      : `R² ${rSquared == null || Number.isNaN(rSquared) ? "–" : rSquared < -9 ? "< −9" : rSquared.toFixed(2).replace("-", "−")}`;
  return (
    <div class="score">
      <span class={`line-key ${set}`} />
      <span class="score-name">
        {{ train: t("Training loss"), validation: t("Validation loss"), test: t("Test loss") }[set]}
      </span>
      <span class="score-numbers">
        <strong data-testid={`${set}-loss`}>{plain(score?.loss)}</strong>
        {score && quality}
      </span>
    </div>
  );
}
