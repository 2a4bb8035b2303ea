import type { Activation as ActivationName, Feature } from "../engine";
import { t } from "../i18n";
import { FEATURES } from "../i18n/describe";
import { ACTIVATIONS } from "../i18n/terms";
import { choices, edit, settings, setup } from "../state/store";
import { Help, Select, TermSelect, toggled } from "../ui/fields";

export function Features() {
  const { features, task } = setup.value;
  const offered = (task === "curve" ? choices.curveFeatures : choices.features).filter(
    (feature) => !settings.value.view.hideFeatures.includes(feature),
  );
  const toggle = (feature: Feature, box: HTMLInputElement) => {
    if (!edit({ data: { features: toggled(choices.features, features, feature) } }))
      box.checked = features.includes(feature);
  };
  return (
    <div class="field">
      <span id="features-label">{t("Features")}</span>
      <Help about={t("Features")} text={t("The numbers that the network is given for each point.")} />
      <fieldset class="chips features" aria-labelledby="features-label">
        {offered.map((feature) => (
          <label key={feature} class="chip">
            <input
              type="checkbox"
              checked={features.includes(feature)}
              onChange={(event) => toggle(feature, event.currentTarget)}
            />
            {FEATURES[feature]}
          </label>
        ))}
      </fieldset>
    </div>
  );
}

export function setActivation(activation: ActivationName, only?: number): boolean {
  const hidden = settings.value.network.hidden.map((layer, index) =>
    index === (only ?? index) ? { ...layer, activation } : layer,
  );
  return edit({ network: { hidden } });
}

export function Activation() {
  const [first, ...others] = settings.value.network.hidden;
  if (!first) return null;
  const shared = { label: t("Activation"), help: t("The bend that each hidden unit gives to its weighted sum.") };
  if (others.every((layer) => layer.activation === first.activation)) {
    return (
      <TermSelect
        {...shared}
        terms={ACTIVATIONS}
        among={choices.hiddenActivations}
        value={first.activation}
        onChange={setActivation}
      />
    );
  }
  const options = choices.hiddenActivations.map((name) => [name, t(ACTIVATIONS[name][0])] as const);
  return (
    <Select<ActivationName | null>
      {...shared}
      value={null}
      options={[[null, t("Mixed")], ...options]}
      onChange={(name) => name && setActivation(name)}
    />
  );
}
