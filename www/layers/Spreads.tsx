// A row for each layer: its activation function, and how its outputs and its deltas are spread.

import { useState } from "preact/hooks";
import type { LayerSpread } from "../engine";
import { t } from "../i18n";
import { layerName, pretty } from "../i18n/describe";
import { ACTIVATIONS } from "../i18n/terms";
import { useView } from "../state/loop";
import { session, summary } from "../state/store";
import { Bars } from "../ui/Bars";
import { ActivationGraph, GraphLegend } from "./ActivationGraph";

export function Spreads() {
  const [spreads, setSpreads] = useState<LayerSpread[]>([]);
  useView(() => setSpreads(session.layerSpreads()), [], 80);
  const { sizes, activations, trainCount } = summary.value;
  if (trainCount === 0) return <p class="caption">{t("Add points to see what the layers make of them.")}</p>;
  return (
    <>
      <div class="spreads" style={{ "--layers": activations.length }}>
        <h2>
          {t("Function")} <GraphLegend />
        </h2>
        <h2>{t("Activations")}</h2>
        <h2>{t("Size of the gradient, δ")}</h2>
        {activations.flatMap((activation, layer) => {
          const [spread, name] = [spreads[layer], layerName(sizes, layer + 1)];
          const median = t("median {size}", { size: pretty(spread?.medianDelta, 2) });
          return [
            <div key={`function ${layer}`} class="function">
              <p>
                <strong>{name}</strong> <span class="caption">{t(ACTIVATIONS[activation][0])}</span>
              </p>
              <ActivationGraph activation={activation} />
            </div>,
            <Bars
              key={`activations ${layer}`}
              label={`${name}: ${t("Activations")}`}
              counts={spread?.activations.counts ?? []}
              ticks={[pretty(spread?.activations.low), pretty(spread?.activations.high)]}
            />,
            <Bars
              key={`deltas ${layer}`}
              label={`${name}: ${median}`}
              counts={spread?.deltas.counts ?? []}
              ticks={["10⁻⁸", "10⁻⁵", "0.01", "10"]}
              note={median}
              isAccented
            />,
          ];
        })}
      </div>
      <p class="caption">
        {t(
          "Activations that pile up at the ends are saturated. Gradients that slide to the left in the early layers are vanishing.",
        )}
      </p>
    </>
  );
}
