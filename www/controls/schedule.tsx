// How the learning rate varies over time and from layer to layer, and when training stops.

import { t } from "../i18n";
import { layerName } from "../i18n/describe";
import { ERROR_MEASURES, SCHEDULES } from "../i18n/terms";
import { choices, set, settings, summary } from "../state/store";
import { NumberField, NumberInput, TermSelect, Toggle } from "../ui/fields";

export const MOST_EPOCHS = 2 ** 32 - 1;

export function Schedule() {
  const { schedule } = settings.value.training;
  const { kind, period, factor } = schedule;
  return (
    <>
      <TermSelect
        label={t("Schedule")}
        help={t("How the learning rate falls over time.")}
        terms={SCHEDULES}
        among={choices.schedules}
        value={kind}
        onChange={(kind) => set({ schedule: { ...schedule, kind } })}
      />
      {kind !== "constant" && (
        <NumberField
          label={t("Period")}
          help={t("The schedule's unit of time, in epochs.")}
          value={period}
          whole={[1, MOST_EPOCHS]}
          onCommit={(period) => set({ schedule: { ...schedule, period } })}
        />
      )}
      {kind === "step" && (
        <NumberField
          label={t("Factor")}
          help={t("What the rate is multiplied by after each period.")}
          value={factor}
          onCommit={(factor) => set({ schedule: { ...schedule, factor } })}
        />
      )}
    </>
  );
}

export function Stopping() {
  const { stop, error } = settings.value.training;
  const limit = (key: "epochs" | "goal" | "patience") => ({
    value: stop[key],
    placeholder: t("never"),
    onCommit: (value: number) => set({ stop: { ...stop, [key]: value } }),
    onClear: () => set({ stop: Object.fromEntries(Object.entries(stop).filter(([name]) => name !== key)) }),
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
        whole={[1, MOST_EPOCHS]}
        {...limit("epochs")}
      />
      <NumberField
        label={t("Stop at error")}
        help={t("The goal: training stops once its error is below this.")}
        {...limit("goal")}
      />
      <NumberField
        label={t("Patience")}
        help={t("Stops after this many epochs without a better validation loss, and puts the best weights back.")}
        whole={[1, MOST_EPOCHS]}
        {...limit("patience")}
      />
      {stop.goal !== undefined && summary.value.task === "classification" && (
        <Toggle
          label={t("Verify the answers")}
          help={t("The goal counts only when every training point is also classified correctly.")}
          checked={stop.verify ?? false}
          onChange={(verify) => set({ stop: { ...stop, verify } })}
        />
      )}
    </>
  );
}

export function LayerRates() {
  const { rates, momenta } = summary.value;
  const { layerRates, layerMomenta, optimizer } = settings.value.training;
  const isOn = layerRates !== undefined || layerMomenta !== undefined;
  const hasMomentum = optimizer.kind === "sgd";
  const nameOf = (index: number) => layerName(summary.value.sizes, index + 1);
  return (
    <>
      <Toggle
        label={t("Set each layer's rate")}
        help={t("Gives each layer its own learning rate and, with SGD, its own momentum.")}
        checked={isOn}
        onChange={(on) => set({ layerRates: on ? rates : null })}
      />
      {isOn && (
        <table class="layer-rates">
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
