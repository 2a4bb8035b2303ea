import type { Activation as ActivationName, Feature } from "../engine";
import { t } from "../i18n";
import { FEATURES } from "../i18n/describe";
import { ACTIVATIONS, INITS, SCALINGS } from "../i18n/terms";
import { choices, hidden, isFocused, set, settings, summary } from "../state/store";
import { Help, NumberField, NumberSelect, Select, TermSelect, Toggle, toggled } from "../ui/fields";

export function Features() {
  const { features, task } = summary.value;
  if (features.length === 0) return null;
  const offered = (task === "curve" ? choices.curveFeatures : choices.features).filter(
    (feature) => !settings.value.view.hideFeatures.includes(feature),
  );
  const toggle = (feature: Feature, box: HTMLInputElement) => {
    if (!set({ features: toggled(choices.features, features, feature) })) box.checked = features.includes(feature);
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

export function Activation() {
  const [first, ...others] = hidden.value;
  if (!first) return null;
  const shared = {
    label: t("Activation"),
    help: t("The nonlinear function that each hidden unit applies to its weighted sum."),
  };
  if (others.every((layer) => layer.activation === first.activation)) {
    return (
      <TermSelect
        {...shared}
        terms={ACTIVATIONS}
        among={choices.hiddenActivations}
        value={first.activation}
        onChange={(activation) => set({ activation })}
      />
    );
  }
  const options = choices.hiddenActivations.map((name) => [name, t(ACTIVATIONS[name][0])] as const);
  return (
    <Select<ActivationName | null>
      {...shared}
      value={null}
      options={[[null, t("Mixed")], ...options]}
      onChange={(activation) => activation && set({ activation })}
    />
  );
}

export function LayerActivations() {
  const layers = hidden.value;
  if (layers.length < 2) return null;
  return layers.map(({ units, activation }, index) => (
    <TermSelect
      key={index}
      label={t("Layer {layer}", { layer: index + 1 })}
      terms={ACTIVATIONS}
      among={choices.hiddenActivations}
      value={activation}
      onChange={(activation) => set({ hidden: layers.with(index, { units, activation }) })}
    />
  ));
}

export function HoldBiases() {
  return (
    <Toggle
      label={t("Hold the biases fixed")}
      checked={settings.value.training.holdBiases}
      onChange={(holdBiases) => set({ holdBiases })}
    />
  );
}

export function Output() {
  const { activations, sizes, task, classes } = summary.value;
  const { bias, hardLimiter } = settings.value.network;
  const classifies = task === "classification";
  const biases = (
    <Toggle
      label={t("Biases")}
      help={t("A bias lets a unit shift its boundary away from the origin.")}
      checked={bias}
      onChange={(bias) => set({ bias })}
    />
  );
  if (isFocused.value) return biases;
  return (
    <>
      <TermSelect
        label={t("Output")}
        help={t("The activation of the last layer.")}
        terms={ACTIVATIONS}
        among={classifies ? choices.activations : choices.hiddenActivations}
        value={activations.at(-1) ?? "linear"}
        onChange={(activation) => set({ outputActivation: activation })}
      />
      {classes.length === 2 && (
        <Toggle
          label={t("One output per class")}
          help={t("Two classes can share one output, high for one and low for the other.")}
          checked={sizes.at(-1) !== 1}
          onChange={(two) => set({ outputUnits: two ? 2 : 1 })}
        />
      )}
      {classifies && sizes.at(-1) !== 1 && (
        <Toggle
          label={t("Hard limiter")}
          help={t("Reads each output as on or off, so a point with none on, or several, is undecided.")}
          checked={hardLimiter}
          onChange={(hardLimiter) => set({ hardLimiter })}
        />
      )}
      {biases}
      {bias && <HoldBiases />}
    </>
  );
}

export function Scaling() {
  if (summary.value.image) return null;
  return (
    <TermSelect
      label={t("Input scaling")}
      help={t("Brings the inputs to a size that the units respond to.")}
      terms={SCALINGS}
      among={choices.scalings}
      value={settings.value.data.scaling}
      onChange={(scaling) => set({ scaling })}
    />
  );
}

export function StartingWeights() {
  const { seed, network } = settings.value;
  const { kind, scale, tries } = network.init;
  return (
    <>
      <TermSelect
        label={t("Starting weights")}
        help={t("How the weights are chosen before any training.")}
        terms={INITS}
        among={choices.inits}
        value={kind}
        onChange={(kind) => set({ init: kind })}
      />
      {summary.value.hasStartWeights && (
        <p class="caption">{t("The starting weights were typed in or came with a link. A re-roll replaces them.")}</p>
      )}
      {choices.scaledInits.includes(kind) && (
        <NumberSelect
          label={t("Scale")}
          help={t("How large the random weights are.")}
          value={scale}
          usual={[0.01, 0.1, 0.5, 1, 2, 5, 10]}
          onChange={(scale) => set({ initScale: scale })}
        />
      )}
      {choices.searchingInits.includes(kind) && (
        <NumberSelect
          label={t("Tries")}
          help={t("How many random draws the search compares.")}
          value={tries}
          whole={[1, 1000]}
          usual={[1, 5, 15, 50, 200]}
          onChange={(tries) => set({ initTries: tries })}
        />
      )}
      {!isFocused.value && (
        <NumberField
          label={t("Seed")}
          help={t("The same seed always gives the same starting weights and the same run.")}
          value={seed}
          whole={[0, Number.MAX_SAFE_INTEGER]}
          onCommit={(seed) => set({ seed })}
        />
      )}
    </>
  );
}
