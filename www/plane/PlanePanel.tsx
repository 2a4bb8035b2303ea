import { useState } from "preact/hooks";
import { t } from "../i18n";
import { pretty } from "../i18n/describe";
import { atStart, pointCount, set, settings, shows, summary } from "../state/store";
import { fitToPoints } from "../state/ui";
import { Toggle } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Marker } from "../ui/Marker";
import { HeldColumns, showsHidden } from "./AxisPicker";
import { HiddenPlane } from "./HiddenPlane";
import { Plane } from "./Plane";
import { Toolbar } from "./Toolbar";
import { zoom } from "./tools";

export function PlanePanel() {
  const { view, network } = settings.value;
  const { testCount, validationCount, task, sizes, isPlanar } = summary.value;
  const [showsOptions, setShowsOptions] = useState(false);
  const hasOptions = shows("colors") && (shows("testPoints") || shows("hardColors"));
  return (
    <>
      <Toolbar />
      <div class="square-room">{showsHidden.value ? <HiddenPlane /> : <Plane />}</div>
      <div class="plane-footer">
        {!isPlanar && <HeldColumns />}
        <div class="legend">
          <span>
            <span data-testid="point-count">{pointCount.value}</span>
            {pointCount.value === 1 ? t("point") : t("points")}
          </span>
          {(validationCount > 0 || (testCount > 0 && !view.hideTestPoints && !view.sealTest)) && (
            <span>
              <Marker test />
              {validationCount > 0 ? t("held back") : t("test")}
            </span>
          )}
          {task === "classification" && !atStart.value && !showsHidden.value && (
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
          <ColourScale />
        </div>
        <div class="row tight plane-buttons" inert={showsHidden.value}>
          <IconButton icon="minus" label={t("Zoom out")} onClick={() => zoom(1 / 1.4)} />
          <IconButton icon="plus" label={t("Zoom in")} onClick={() => zoom(1.4)} />
          <IconButton icon="fit" label={t("Fit to the points")} onClick={fitToPoints} />
          {hasOptions && (
            <IconButton icon="more" label={t("Plane options")} onClick={() => setShowsOptions(!showsOptions)} />
          )}
        </div>
        {showsOptions && hasOptions && (
          <div class="row wrap plane-options">
            {shows("testPoints") && (
              <Toggle
                label={t("Show test points")}
                checked={!view.hideTestPoints}
                onChange={(shown) => set({ hideTestPoints: !shown })}
              />
            )}
            {shows("hardColors") && (
              <Toggle
                label={t("Hard colours")}
                checked={view.hardColors}
                onChange={(hardColors) => set({ hardColors })}
              />
            )}
          </div>
        )}
      </div>
    </>
  );
}

/** What the shades behind the points mean. */
function ColourScale() {
  const { task, classes, targetRange } = summary.value;
  if (task === "curve") return null;
  const [kind, ...ends] =
    task === "regression"
      ? ["values", ...targetRange.map((end) => pretty(end, 2))]
      : classes.length === 2
        ? ["two-classes", ...classes]
        : ["sureness", t("unsure"), t("sure")];
  return (
    <span class="scale-key">
      <span>{ends[0]}</span>
      <span class={`colour-scale ${kind}`} />
      <span>{ends[1]}</span>
    </span>
  );
}
