import { MOST_EPOCHS } from "../controls/schedule";
import { t } from "../i18n";
import { valueName } from "../i18n/describe";
import { choices, settings } from "../state/store";
import { NumberField, NumberInput, NumberSelect, Select, toggled } from "../ui/fields";
import { type Plan, plan, racePlan, type Variable } from "./plan";
import { endRace, progress, startRace } from "./race";

const ON_AND_OFF = { all: ["true", "false"], usual: ["true", "false"] };

const VALUES: Record<Variable, { all: string[]; usual: string[] }> = {
  init: { all: choices.inits, usual: ["nguyenWidrow", "xavier", "uniform"] },
  optimizer: { all: choices.optimizers.filter((kind) => kind !== "perceptron"), usual: ["sgd", "adam", "rmsprop"] },
  learningRate: {
    all: ["0.0001", "0.001", "0.003", "0.01", "0.03", "0.1", "0.3", "1"],
    usual: ["0.001", "0.01", "0.1"],
  },
  activation: { all: choices.hiddenActivations, usual: ["sigmoid", "tanh", "relu"] },
  width: { all: ["1", "2", "3", "4", "8", "16", "32", "64"], usual: ["2", "4", "8"] },
  depth: { all: ["0", "1", "2", "3", "4", "6"], usual: ["0", "1", "3"] },
  l2: { all: ["0", "0.0001", "0.001", "0.01", "0.03", "0.1"], usual: ["0", "0.001", "0.01"] },
  dropout: { all: ["0", "0.1", "0.2", "0.3", "0.5"], usual: ["0", "0.2", "0.5"] },
  batchSize: { all: ["1", "4", "16", "32", "128", "512"], usual: ["4", "32", "128"] },
  scaling: { all: choices.scalings, usual: ["standard", "none"] },
  l1: { all: ["0", "0.0001", "0.001", "0.01"], usual: ["0", "0.0001", "0.001"] },
  momentum: { all: ["0", "0.5", "0.9", "0.99"], usual: ["0", "0.5", "0.9"] },
  initScale: { all: ["0.01", "0.1", "0.5", "1", "5"], usual: ["0.01", "0.5", "5"] },
  loss: { all: ["mse", "halfSse", "crossEntropy"], usual: ["mse", "halfSse"] },
  bias: ON_AND_OFF,
  shuffle: ON_AND_OFF,
};

export function RaceForm() {
  const { values, seeds, epochs, goal } = plan.value;
  // A lesson may name any setting.
  const variable = Object.hasOwn(VALUES, plan.value.variable) ? plan.value.variable : "optimizer";
  const change = (part: Partial<Plan>) => (plan.value = { ...plan.value, ...part });
  const variables: [Variable, string][] = [
    ["init", t("Starting weights")],
    ["optimizer", t("Optimiser")],
    ["learningRate", t("Learning rate")],
    ["activation", t("Activation")],
    ["width", t("Units per layer")],
    ["depth", t("Number of layers")],
    ["scaling", t("Input scaling")],
    ["l2", t("L2")],
    ["dropout", t("Dropout")],
    ["l1", t("L1")],
    ["batchSize", t("Batch size")],
    ["shuffle", t("Shuffle")],
    ["loss", t("Loss")],
    ["bias", t("Biases")],
  ];
  const { learningRate, layerRates, optimizer } = settings.value.training;
  if (optimizer.kind === "sgd" || variable === "momentum") variables.push(["momentum", t("Momentum")]);
  if (choices.scaledInits.includes(settings.value.network.init.kind) || variable === "initScale")
    variables.push(["initScale", t("Scale")]);
  const isNumeric = /^\d/.test(VALUES[variable].all[0] ?? "");
  const offered = [...new Set([...VALUES[variable].all, ...values])];
  if (isNumeric) offered.sort((a, b) => Number(a) - Number(b));
  return (
    <>
      <Select
        label={t("Race by")}
        help={t("Each value is trained from the same seeds on the same points, with all else equal.")}
        value={variable}
        options={variables}
        onChange={(variable) => change({ variable, values: VALUES[variable].usual })}
      />
      <fieldset class="chips" aria-label={t("Values to race")}>
        {offered.map((value) => (
          <label key={value} class="chip">
            <input
              type="checkbox"
              checked={values.includes(value)}
              onChange={() => change({ values: toggled(offered, values, value) })}
            />
            {valueName(variable, value)}
          </label>
        ))}
        {isNumeric && (
          <span class="other-value">
            <NumberInput
              label={t("Another value")}
              placeholder={t("Other…")}
              value={undefined}
              onCommit={(value) => change({ values: [...new Set([...values, String(value)])] })}
            />
          </span>
        )}
      </fieldset>
      {variable === "optimizer" && learningRate === undefined && layerRates === undefined && (
        <p class="caption">{t("No learning rate is set, so each optimiser uses its usual one.")}</p>
      )}
      <div class="race-form">
        <NumberSelect
          whole={[1, 50]}
          label={t("Seeds")}
          value={seeds}
          usual={[1, 3, 5, 10, 20, 50]}
          onChange={(seeds) => change({ seeds })}
        />
        <NumberSelect
          whole={[1, MOST_EPOCHS]}
          label={t("Epochs")}
          value={epochs}
          usual={[3, 10, 30, 100, 300, 1000, 3000, 10_000]}
          onChange={(epochs) => change({ epochs })}
        />
        <NumberField label={t("Error goal")} value={goal} onCommit={(goal) => change({ goal })} />
        <StartButton />
      </div>
    </>
  );
}

function StartButton() {
  const isRunning = progress.value !== undefined;
  return (
    <>
      <button
        type="button"
        class={isRunning ? undefined : "primary"}
        disabled={!isRunning && plan.value.values.length === 0}
        onClick={() => (isRunning ? endRace() : startRace(racePlan(plan.value)))}
      >
        {isRunning ? t("Cancel") : t("Start race")}
      </button>
      {isRunning && <progress value={progress.value} aria-label={t("Progress of the race")} />}
    </>
  );
}
