import { t } from "../i18n";
import { atStart, pointCount, set, settings, shows, summary } from "../state/store";
import { fitViewport } from "../state/ui";
import { Toggle } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Marker } from "../ui/Marker";
import { Plane } from "./Plane";
import { Readout } from "./Readout";
import { Toolbar } from "./Toolbar";
import { zoom } from "./tools";

export function PlanePanel() {
  const { view, network } = settings.value;
  const { testCount, task, sizes } = summary.value;
  return (
    <section class="plane-panel" aria-label={t("Plane")}>
      <Toolbar />
      <Plane />
      <div class="row spread">
        <div class="legend">
          <span>
            <span data-testid="point-count">{pointCount.value}</span>
            {t("points")}
          </span>
          {testCount > 0 && !view.hideTestPoints && (
            <span>
              <Marker test />
              {t("test")}
            </span>
          )}
          {task === "classification" && !atStart.value && (
            <span>
              <Marker wrong />
              {t("wrong")}
            </span>
          )}
          {network.hardLimiter && (
            <span>
              <span class="stripes" />
              {t("undecided")}
            </span>
          )}
          {task === "curve" && sizes.length > 2 && <span>{t("thin lines: each unit's part")}</span>}
        </div>
        <div class="row tight">
          <IconButton icon="minus" label={t("Zoom out")} onClick={() => zoom(1 / 1.4)} />
          <IconButton icon="plus" label={t("Zoom in")} onClick={() => zoom(1.4)} />
          <IconButton icon="fit" label={t("Fit to the points")} onClick={fitViewport} />
        </div>
      </div>
      <div class="plane-footer">
        {shows("colors") && testCount > 0 && (
          <Toggle
            label={t("Show test points")}
            checked={!view.hideTestPoints}
            onChange={(shown) => set({ hideTestPoints: !shown })}
          />
        )}
        {shows("colors") && task !== "curve" && (
          <Toggle label={t("Hard colours")} checked={view.hardColors} onChange={(hardColors) => set({ hardColors })} />
        )}
        <Readout />
      </div>
    </section>
  );
}
