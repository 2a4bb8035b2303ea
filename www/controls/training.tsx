import { t } from "../i18n";
import { percent } from "../i18n/describe";
import { LOSSES, OPTIMIZERS } from "../i18n/terms";
import { choices, set, settings, summary } from "../state/store";
import { NumberSelect, TermSelect, Toggle } from "../ui/fields";

const offOr = (name: (value: number) => string) => (value: number) => (value === 0 ? t("off") : name(value));

const RATES = [0.00001, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];
const PER_LAYER = -1;

export function LearningRate() {
  const isPerLayer = settings.value.training.layerRates !== undefined;
  const isAutomatic = !isPerLayer && settings.value.training.learningRate === undefined;
  const now = summary.value.learningRate;
  return (
    <NumberSelect
      label={t("Learning rate")}
      help={t("How far the weights move at each update: too little crawls, and too much overshoots.")}
      value={isPerLayer ? PER_LAYER : now}
      usual={RATES}
      name={(rate) =>
        rate === PER_LAYER ? t("Per layer") : isAutomatic && rate === now ? t("{rate}, auto", { rate }) : String(rate)
      }
      onAutomatic={isAutomatic ? undefined : () => set({ learningRate: null })}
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
        onChange={(kind) => set({ optimizer: kind })}
      />
      {optimizer.kind === "sgd" && (
        <NumberSelect
          label={t("Momentum")}
          help={t("The share of the last step that is carried into the next.")}
          value={layerMomenta ? PER_LAYER : optimizer.momentum}
          usual={[0, 0.3, 0.5, 0.8, 0.9, 0.95, 0.99]}
          name={offOr((value) => (value === PER_LAYER ? t("Per layer") : String(value)))}
          onChange={(momentum) => set({ momentum })}
        />
      )}
      {optimizer.kind === "sgd" && optimizer.momentum > 0 && (
        <Toggle
          label={t("Nesterov")}
          help={t("Looks ahead along the momentum before it steps.")}
          checked={optimizer.nesterov}
          onChange={(nesterov) => set({ nesterov })}
        />
      )}
    </>
  );
}

export function BatchSize() {
  return (
    <>
      <NumberSelect
        label={t("Batch size")}
        help={t("How many points' gradients are averaged for one update.")}
        value={summary.value.batchSize}
        whole={[1, choices.maxPoints]}
        usual={[1, 2, 4, 8, 10, 16, 32, 64, 128, 512, choices.maxPoints]}
        name={(size) => (size === choices.maxPoints ? t("All points") : String(size))}
        onChange={(batchSize) => set({ batchSize })}
      />
      <Toggle
        label={t("Shuffle")}
        help={t("Takes the points in a new order in every epoch.")}
        checked={settings.value.training.shuffle}
        onChange={(shuffle) => set({ shuffle })}
      />
    </>
  );
}

export function Loss() {
  const { loss, suitableLosses } = summary.value;
  return (
    <TermSelect
      label={t("Loss")}
      help={t("The measure of error whose gradient training follows.")}
      terms={LOSSES}
      among={suitableLosses}
      value={loss}
      onChange={(loss) => set({ loss })}
    />
  );
}

export function Regularization() {
  const { l1, dropout } = settings.value.training;
  const { l2 } = summary.value;
  const penalty = { usual: [0, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10], name: offOr(String) };
  return (
    <>
      <NumberSelect
        {...penalty}
        label={t("L2")}
        help={t("Pulls every weight towards zero, which smooths the boundary.")}
        value={l2}
        onChange={(l2) => set({ l2 })}
      />
      <NumberSelect
        {...penalty}
        label={t("L1")}
        help={t("Sets the weights that matter least to exactly zero.")}
        value={l1}
        onChange={(l1) => set({ l1 })}
      />
      <NumberSelect
        label={t("Dropout")}
        help={t("Silences this share of hidden units at random while training, so that none is relied on.")}
        value={dropout}
        usual={[0, 0.05, 0.1, 0.2, 0.3, 0.5]}
        name={offOr(percent)}
        onChange={(dropout) => set({ dropout })}
      />
    </>
  );
}
