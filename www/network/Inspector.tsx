import { useEffect, useRef, useState } from "preact/hooks";
import type { UnitId } from "../engine";
import { t } from "../i18n";
import { inputName, plain, unitName } from "../i18n/describe";
import { currentDrag } from "../state/drag";
import { send, settings, summary } from "../state/store";
import { inspected } from "../state/ui";
import { NumberInput } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { useUnitWeights } from "./Diagram";

const PAGE = 10;

interface WeightProps {
  name: string;
  value: number;
  isChosen: boolean;
  onChange: (value: number, drag?: number) => unknown;
}

function Weight({ name, value, isChosen, onChange }: WeightProps) {
  // The slider's range only grows, or it would shift under the thumb.
  const reach = useRef(5);
  reach.current = Math.max(reach.current, Math.ceil(Math.abs(value)));
  return (
    <div class={`weight ${isChosen ? "chosen" : ""}`}>
      <span>{name}</span>
      <NumberInput label={name} value={Number(plain(value, 4))} onCommit={onChange} />
      <input
        type="range"
        aria-label={t("Slide: {name}", { name })}
        min={-reach.current}
        max={reach.current}
        step={0.05}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber, currentDrag())}
      />
    </div>
  );
}

/** Reads and edits one unit's weights. It lies over the half of the diagram that the unit is not in. */
export function Inspector({ depth, unit, input }: UnitId & { input?: number }) {
  const { sizes } = summary.value;
  const weights = useUnitWeights({ depth, unit });
  const inputs = sizes[depth - 1] ?? 0;
  const units = sizes[depth] ?? 0;
  const [first, setFirst] = useState(0);
  const card = useRef<HTMLFieldSetElement>(null);
  useEffect(() => card.current?.querySelector<HTMLElement>(".chosen input")?.focus(), []);

  const close = () => {
    inspected.value = undefined;
  };
  const row = (index: number, name: string) => (
    <Weight
      key={index}
      name={name}
      value={weights[index] ?? 0}
      isChosen={index === input}
      onChange={(value, drag) => send({ setWeight: { id: { layer: depth - 1, unit, input: index }, value } }, drag)}
    />
  );
  const source = (index: number) =>
    depth === 1
      ? t("from {name}", { name: inputName(summary.value, index) })
      : t("from unit {unit}", { unit: index + 1 });
  const start = first < inputs ? first : 0;
  return (
    <fieldset
      ref={card}
      class={`inspector ${2 * depth < sizes.length - 1 ? "right" : "left"}`}
      aria-label={t("Weights")}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="row spread">
        <strong>{unitName(summary.value, { depth, unit })}</strong>
        <IconButton icon="close" label={t("Close")} onClick={close} />
      </div>
      {units > PAGE && (
        // biome-ignore lint/a11y/noLabelWithoutControl: NumberInput renders the input
        <label class="weight">
          {t("Unit")}
          <NumberInput
            value={unit + 1}
            onCommit={(number) =>
              (inspected.value = { depth, unit: Math.max(0, Math.min(units, Math.round(number)) - 1) })
            }
          />
        </label>
      )}
      {Array.from({ length: Math.min(PAGE, inputs - start) }, (_, at) => row(start + at, source(start + at)))}
      {settings.value.network.bias && row(inputs, t("bias"))}
      {inputs > PAGE && (
        <div class="row spread">
          <IconButton
            icon="left"
            label={t("Earlier weights")}
            disabled={start === 0}
            onClick={() => setFirst(start - PAGE)}
          />
          <IconButton
            icon="right"
            label={t("Later weights")}
            disabled={start + PAGE >= inputs}
            onClick={() => setFirst(start + PAGE)}
          />
        </div>
      )}
    </fieldset>
  );
}
