import { computed } from "@preact/signals";
import type { Setting } from "../engine";
import { t } from "../i18n";
import { settingText } from "../i18n/describe";
import { TROUBLES } from "../i18n/terms";
import { epoch, hiddenControls, report, runState, send, settings, status } from "../state/store";
import { play } from "../state/transport";

const trouble = computed(() => (runState.value === "diverged" ? "diverged" : report.value?.trouble));
/** As text, so that the button is rendered again only when it changes. */
const remedyText = computed(() => JSON.stringify(report.value?.remedy ?? []));

function whyStopped(): string {
  const { epochs, patience } = settings.value.training.stop;
  const { bestEpoch } = status.value;
  if (epochs !== undefined && epoch.value > epochs)
    return t("Stopped, since the run is past epoch {epoch} already. Reset starts it again.", { epoch: epochs });
  if (epoch.value === epochs) return t("Stopped at epoch {epoch}, as set.", { epoch: epoch.value });
  if (patience !== undefined && bestEpoch !== null && epoch.value >= bestEpoch + patience)
    return t("Stopped early. The weights of epoch {epoch}, with the best validation loss, are back in place.", {
      epoch: bestEpoch,
    });
  return t("Goal reached at epoch {epoch}.", { epoch: epoch.value });
}

export function Diagnosis() {
  const remedy: Setting[] = JSON.parse(remedyText.value);
  // Where a lesson or a teacher has hidden controls, finding the remedy is the task.
  const offersRemedy = trouble.value && remedy.length > 0 && hiddenControls.value.length === 0;
  return (
    <>
      <p role="status" class="diagnosis" data-trouble={trouble.value ?? undefined}>
        {[runState.value === "goal" && whyStopped(), trouble.value && t(TROUBLES[trouble.value])]
          .filter(Boolean)
          .join(" ")}
      </p>
      {offersRemedy && (
        <button type="button" class="remedy" onClick={() => send({ remedy }) && play()}>
          {t("Start again with: {changes}", { changes: remedy.map(settingText).join(" · ") })}
        </button>
      )}
    </>
  );
}
