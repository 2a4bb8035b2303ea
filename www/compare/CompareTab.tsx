import "./compare.css";
import { t } from "../i18n";
import { epoch, send } from "../state/store";
import { RaceForm } from "./RaceForm";
import { RaceResults } from "./RaceResults";
import { races, standings } from "./race";

export function CompareTab() {
  return (
    <>
      <RaceForm />
      {standings.value && <RaceResults key={races.value} {...standings.value} />}
      <div class="row spread pin-row">
        <p class="caption">{t("Or keep this run's curve on the error plot, change a setting, and train again.")}</p>
        <PinButton />
      </div>
    </>
  );
}

function PinButton() {
  return (
    <button type="button" disabled={epoch.value === 0} onClick={() => send("pin")}>
      {t("Pin this run")}
    </button>
  );
}
