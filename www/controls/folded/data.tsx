import { t } from "../../i18n";
import { percent } from "../../i18n/describe";
import { act, bench, choices, edit, pointCount, settings, setup } from "../../state/store";
import { fitViewport } from "../../state/ui";
import { NumberSelect, Slider } from "../../ui/fields";
import { isAdjustable } from "../data";

export function TestShare() {
  const share = settings.value.data.testShare || setup.value.testCount / Math.max(1, pointCount.value);
  return (
    <Slider
      label={t("Test share")}
      help={t("The points that are held back from training, to check the network on data that it has not seen.")}
      value={share}
      max={0.9}
      step={0.05}
      text={percent(share)}
      onInput={(testShare) => edit({ data: { testShare } })}
    />
  );
}

export function MoreData() {
  if (!isAdjustable()) return null;
  return (
    <>
      <NumberSelect
        label={t("Points")}
        help={t("How many points the data set has, test points included.")}
        value={pointCount.value}
        usual={[20, 50, 100, 200, 400, 1000, 2000, 10_000, choices.maxPoints]}
        onChange={(count) => edit({ data: { count } })}
      />
      <button type="button" onClick={() => act(() => bench.regenerate()) && fitViewport()}>
        {t("Regenerate")}
      </button>
    </>
  );
}
