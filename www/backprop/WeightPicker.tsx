import type { WeightId } from "../engine";
import { t } from "../i18n";
import { summary } from "../state/store";
import { Select } from "../ui/fields";
import { fanIn, withinNetwork } from "./model";
import { asText, Names } from "./names";

const upTo = (count: number, name: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => [index, name(index)] as const);

export function WeightPicker({ chosen, onChange }: { chosen: WeightId; onChange: (id: WeightId) => unknown }) {
  const network = summary.value;
  const choose = (change: Partial<WeightId>) => onChange(withinNetwork(network, { ...chosen, ...change }));
  const layers = network.sizes.length - 1;
  return (
    <div class="weight-picker">
      <Select
        label={t("Layer")}
        value={chosen.layer}
        options={upTo(layers, (layer) => (layer === layers - 1 ? t("Output") : String(layer + 1)))}
        onChange={(layer) => choose({ layer })}
      />
      <Select
        label={t("Unit")}
        value={chosen.unit}
        options={upTo(network.sizes[chosen.layer + 1] ?? 0, (unit) => String(unit + 1))}
        onChange={(unit) => choose({ unit })}
      />
      <Select
        label={t("Weight")}
        value={chosen.input}
        options={upTo(fanIn(network, chosen.layer), (input) =>
          asText({ ...new Names(network).weight({ ...chosen, input }), sup: undefined }),
        )}
        onChange={(input) => choose({ input })}
      />
    </div>
  );
}
