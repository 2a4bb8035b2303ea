// Every number of an exercise, as a field.

import { HoldBiases } from "../controls/network";
import { preset, type WeightId } from "../engine";
import { t } from "../i18n";
import { plain } from "../i18n/describe";
import { send, set, settings, shows } from "../state/store";
import { NumberField } from "../ui/fields";
import { openExperiment } from "../work/navigation";
import { chosenWeight, type Model, weightsShown } from "./model";
import { asText } from "./names";
import { isPlainDescent } from "./updates";
import { WeightPicker } from "./WeightPicker";

const MOST_AT_ONCE = 40;

const short = (value: number | undefined): number => Number(plain(value, 6));

export function NumbersForm({ model, chosen }: { model: Model; chosen: WeightId }) {
  const { summary, names, trace, passes } = model;
  const example = { inputs: (passes.layers[0]?.outputs ?? []).map(short), targets: passes.targets.map(short) };
  const sample = (kind: keyof typeof example, name: (unit: number) => string) =>
    example[kind]
      .slice(0, MOST_AT_ONCE)
      .map((value, unit) => (
        <NumberField
          key={`${kind} ${unit}`}
          label={name(unit)}
          value={value}
          onCommit={(typed) => set({ example: { ...example, [kind]: example[kind].with(unit, typed) } })}
        />
      ));
  const isWhole = summary.parameters <= MOST_AT_ONCE;
  const isBias = (id: WeightId) => Number(id.input === summary.sizes[id.layer]);
  const depths = isWhole ? summary.sizes.slice(1).map((_, index) => index + 1) : [chosen.layer + 1];
  const ids = depths.flatMap((depth) => weightsShown(summary, depth, chosen, isWhole ? MOST_AT_ONCE : undefined));
  const { kind } = settings.value.training.optimizer;
  return (
    <>
      <h2>{t("Inputs, targets and rate")}</h2>
      <div class="weight-form">
        {sample("inputs", (unit) => asText(names.output(0, unit)))}
        {sample("targets", (unit) => asText(names.target(unit)))}
        {shows("learningRate") && (
          <NumberField
            label={t("Rate η")}
            value={summary.learningRate}
            onCommit={(learningRate) => set({ learningRate })}
          />
        )}
      </div>
      <h2>{t("Weights")}</h2>
      {!isWhole && <WeightPicker chosen={chosen} onChange={(id) => (chosenWeight.value = id)} />}
      <div class="weight-form">
        {ids
          .sort((a, b) => isBias(a) - isBias(b))
          .map((id) => (
            <NumberField
              key={JSON.stringify(id)}
              label={asText(names.weight(id))}
              value={short(trace.weights(id.layer, id.unit)[id.input])}
              onCommit={(value) => send({ setWeight: { id, value } })}
            />
          ))}
      </div>
      <div class="row wrap spread">
        {shows("output") && <HoldBiases />}
        <div class="row wrap">
          {shows("optimizer") && !isPlainDescent(model) && kind !== "sgd" && kind !== "perceptron" && (
            <button type="button" onClick={() => set({ optimizer: "sgd" })}>
              {t("Use plain SGD")}
            </button>
          )}
          {shows("dataset") && (
            <button type="button" onClick={() => openExperiment(preset("mazur"))}>
              {t("Mazur's example")}
            </button>
          )}
        </div>
      </div>
      <p class="caption">
        {t(
          "The inputs are what the network sees, after any scaling. Typed inputs and targets serve this view only: Train uses the points.",
        )}
      </p>
    </>
  );
}
