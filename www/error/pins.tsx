import { computed } from "@preact/signals";
import type { Fact, PinLabel } from "../engine";
import { t } from "../i18n";
import { difference } from "../i18n/describe";
import { edits, send, session } from "../state/store";
import { colors } from "../state/ui";
import { IconButton } from "../ui/Icon";

export const pins = computed(() => {
  edits.value;
  return session.pinLabels();
});

const list = (differences: Fact[]): string =>
  differences.slice(0, 3).map(difference).join(" · ") + (differences.length > 3 ? " …" : "");

/** Each run is labelled by what sets it apart. */
export const pinLabel = ({ differences }: PinLabel, index: number): string =>
  t("Pin {number}: {what}", { number: index + 1, what: list(differences) || t("the same settings") });

export function PinLegend() {
  if (pins.value.length === 0) return null;
  const current = [...new Map(pins.value.flatMap((pin) => pin.current).map((item) => [item.setting, item])).values()];
  return (
    <ul class="pins">
      {pins.value.map((pin, index) => (
        <li key={index}>
          <span class="line-key" style={{ color: colors.value.series[index] }} />
          <span class="grow">{pinLabel(pin, index)}</span>
          <IconButton
            icon="close"
            label={t("Remove pin {number}", { number: index + 1 })}
            onClick={() => send({ unpin: index })}
          />
        </li>
      ))}
      {current.length > 0 && (
        <li>
          <span class="line-key train" />
          {t("Now: {what}", { what: list(current) })}
        </li>
      )}
    </ul>
  );
}
