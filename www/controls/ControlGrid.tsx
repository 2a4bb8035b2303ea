import type { Control } from "../engine";
import { t } from "../i18n";
import { CONTROLS } from "../i18n/terms";
import { Toggle, toggled } from "../ui/fields";

/** A check box for each part of the page. */
export function ControlGrid({
  among,
  ticked,
  onChange,
}: {
  among: Control[];
  ticked: Control[];
  onChange: (ticked: Control[]) => void;
}) {
  return (
    <>
      <div class="check-grid">
        {among.map((control) => (
          <Toggle
            key={control}
            label={t(CONTROLS[control])}
            checked={ticked.includes(control)}
            onChange={() => onChange(toggled(among, ticked, control))}
          />
        ))}
      </div>
      <div class="row">
        <button type="button" class="quiet" onClick={() => onChange(among)}>
          {t("Tick all")}
        </button>
        <button type="button" class="quiet" onClick={() => onChange([])}>
          {t("Tick none")}
        </button>
      </div>
    </>
  );
}
