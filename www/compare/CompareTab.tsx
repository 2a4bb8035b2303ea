import "./compare.css";
import { changePins } from "../error/pins";
import { t } from "../i18n";
import { bench, epoch } from "../state/store";
import { RaceForm } from "./RaceForm";
import { RaceResults } from "./RaceResults";
import { contest } from "./race";

export function CompareTab() {
  return (
    <>
      <RaceForm />
      {contest.value && <RaceResults key={contest.value} {...contest.value} />}
      <div class="row spread pin-row">
        <p class="caption">{t("Or keep this run's curve on the error plot, change a setting, and train again.")}</p>
        <PinButton />
      </div>
    </>
  );
}

function PinButton() {
  return (
    <button type="button" disabled={epoch.value === 0} onClick={() => changePins(() => bench.pin())}>
      {t("Pin this run")}
    </button>
  );
}
