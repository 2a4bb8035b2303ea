import { t } from "../../i18n";
import { layerName, percent } from "../../i18n/describe";
import { ERROR_MEASURES, LOSSES, SCHEDULES } from "../../i18n/terms";
import { choices, settings, setup } from "../../state/store";
import { NumberField, NumberInput, NumberSelect, TermSelect, Toggle } from "../../ui/fields";
import { offOr, set } from "../training";

export function BatchSize() {
  return (
    <>
      <NumberSelect
        label={t("Batch size")}
        help={t("How many points' gradients are averaged for one update.")}
        value={setup.value.batchSize}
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
  const { loss, suitableLosses } = setup.value;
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
  const { l1, l2, dropout } = settings.value.training;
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

export function Schedule() {
  const { kind, period, factor } = settings.value.training.schedule;
  return (
    <>
      <TermSelect
        label={t("Schedule")}
        help={t("How the learning rate falls over time.")}
        terms={SCHEDULES}
        among={choices.schedules}
        value={kind}
        onChange={(kind) => set({ schedule: { kind } })}
      />
      {kind !== "constant" && (
        <NumberField
          label={t("Period")}
          help={t("The schedule's unit of time, in epochs.")}
          value={period}
          onCommit={(period) => set({ schedule: { period } })}
        />
      )}
      {kind === "step" && (
        <NumberField
          label={t("Factor")}
          help={t("What the rate is multiplied by after each period.")}
          value={factor}
          onCommit={(factor) => set({ schedule: { factor } })}
        />
      )}
    </>
  );
}

export function Stopping() {
  const { stop, error } = settings.value.training;
  const limit = (key: "epochs" | "goal") => ({
    value: stop[key],
    placeholder: t("never"),
    onCommit: (value: number) => set({ stop: { [key]: value } }),
    onClear: () => set({ stop: { [key]: null } }),
  });
  return (
    <>
      <TermSelect
        label={t("Plotted error")}
        help={t("What the error plot shows, and the goal is set in.")}
        terms={ERROR_MEASURES}
        among={choices.errorMeasures}
        value={error}
        onChange={(error) => set({ error })}
      />
      <NumberField
        label={t("Stop at epoch")}
        help={t("An epoch is one pass through all the training points.")}
        {...limit("epochs")}
      />
      <NumberField
        label={t("Stop at error")}
        help={t("The goal: training stops once its error is below this.")}
        {...limit("goal")}
      />
      {stop.goal !== undefined && setup.value.task === "classification" && (
        <Toggle
          label={t("Verify the answers")}
          help={t("The goal counts only when every training point is also classified correctly.")}
          checked={stop.verify ?? false}
          onChange={(verify) => set({ stop: { verify } })}
        />
      )}
    </>
  );
}

export function LayerPaces() {
  const { rates, momenta } = setup.value;
  const { layerRates, layerMomenta, optimizer } = settings.value.training;
  const isOn = layerRates !== undefined || layerMomenta !== undefined;
  const hasMomentum = optimizer.kind === "sgd";
  const nameOf = (index: number) => layerName(setup.value.sizes, index + 1);
  return (
    <>
      <Toggle
        label={t("Set each layer's pace")}
        help={t("Gives each layer its own learning rate and, with SGD, its own momentum.")}
        checked={isOn}
        onChange={(on) => set({ layerRates: on ? rates : null, layerMomenta: null })}
      />
      {isOn && (
        <table class="paces">
          <tbody>
            <tr>
              <td />
              <th scope="col">{t("Learning rate")}</th>
              {hasMomentum && <th scope="col">{t("Momentum")}</th>}
            </tr>
            {rates.map((rate, index) => (
              <tr key={index}>
                <th scope="row">{nameOf(index)}</th>
                <td>
                  <NumberInput
                    label={`${nameOf(index)}: ${t("Learning rate")}`}
                    value={rate}
                    onCommit={(value) => set({ layerRates: rates.with(index, value) })}
                  />
                </td>
                {hasMomentum && (
                  <td>
                    <NumberInput
                      label={`${nameOf(index)}: ${t("Momentum")}`}
                      value={momenta[index]}
                      onCommit={(value) => set({ layerMomenta: momenta.with(index, value) })}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
