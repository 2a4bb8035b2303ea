import "./layers.css";
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { Clusters } from "../pictures/PicturesPanel";
import { showsPictures, summary } from "../state/store";
import { Segments } from "../ui/Segments";
import { Spreads } from "./Spreads";
import { Warp } from "./Warp";

const shown = signal<"spreads" | "warp">("spreads");

export function LayersTab() {
  return (
    <>
      <div class="row">
        <Segments
          label={t("What to show")}
          value={shown.value}
          options={{
            spreads: t("Activations and gradients"),
            warp: showsPictures() ? t("Clusters") : t("The warped plane"),
          }}
          onChange={(choice) => (shown.value = choice)}
        />
      </div>
      {shown.value === "spreads" ? (
        <Spreads />
      ) : showsPictures() ? (
        <Clusters />
      ) : summary.value.sizes.length > 2 ? (
        <Warp />
      ) : (
        <p class="caption">{t("Add a hidden layer to see how it warps the plane.")}</p>
      )}
    </>
  );
}
