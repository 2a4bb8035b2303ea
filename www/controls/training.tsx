import { t } from "../i18n";
import { OPTIMIZERS } from "../i18n/terms";
import { choices, edit, type Patch, settings, setup } from "../state/store";
import { NumberSelect, TermSelect, Toggle } from "../ui/fields";

export const set = (training: NonNullable<Patch["training"]>): boolean => edit({ training });
export const offOr = (name: (value: number) => string) => (value: number) => (value === 0 ? t("off") : name(value));

const RATES = [0.00001, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];
const PER_LAYER = -1;

export function LearningRate() {
  const isPerLayer = settings.value.training.layerRates !== undefined;
  return (
    <NumberSelect
      label={t("Learning rate")}
      help={t("How far the weights move at each update: too little crawls, and too much overshoots.")}
      value={isPerLayer ? PER_LAYER : setup.value.learningRate}
      usual={RATES}
      name={(rate) => (rate === PER_LAYER ? t("Per layer") : String(rate))}
      onChange={(learningRate) => set({ learningRate })}
    />
  );
}

export function Optimizer() {
  const { optimizer, layerMomenta } = settings.value.training;
  return (
    <>
      <TermSelect
        label={t("Optimiser")}
        help={t("The rule that turns a gradient into a change of weights.")}
        terms={OPTIMIZERS}
        among={choices.optimizers}
        value={optimizer.kind}
        onChange={(kind) => set({ optimizer: { kind } })}
      />
      {optimizer.kind === "sgd" && (
        <NumberSelect
          label={t("Momentum")}
          help={t("The share of the last step that is carried into the next.")}
          value={layerMomenta ? PER_LAYER : optimizer.momentum}
          usual={[0, 0.3, 0.5, 0.8, 0.9, 0.95, 0.99]}
          name={offOr((value) => (value === PER_LAYER ? t("Per layer") : String(value)))}
          onChange={(momentum) => set({ optimizer: { momentum } })}
        />
      )}
      {optimizer.kind === "sgd" && optimizer.momentum > 0 && (
        <Toggle
          label={t("Nesterov")}
          help={t("Looks ahead along the momentum before it steps.")}
          checked={optimizer.nesterov}
          onChange={(nesterov) => set({ optimizer: { nesterov } })}
        />
      )}
    </>
  );
}
