import "./landscape.css";
import { type Signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { asText, Names } from "../backprop/names";
import { WeightPicker } from "../backprop/WeightPicker";
import type { LandscapeLegend, Routes, WeightId } from "../engine";
import { t } from "../i18n";
import { percent, plain, pretty } from "../i18n/describe";
import { shows, summary } from "../state/store";
import { colors } from "../state/ui";
import { Fold, NumberField, Toggle } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { openExperiment } from "../work/navigation";
import { Ground, startAt } from "./Ground";
import { scenes } from "./scenes";
import { chosenWeights, compares, dropAt, look } from "./state";
import { useLandscape } from "./useLandscape";

function axisNames({ weights }: LandscapeLegend): string[] {
  const { task, sizes, features } = summary.value;
  const isLine = task === "curve" && sizes.length === 2 && String(features) === "x";
  const name = (id: WeightId) =>
    isLine ? (id.input === 0 ? t("slope") : t("intercept")) : asText(new Names(summary.value).weight(id));
  return weights ? weights.map(name) : [t("direction 1"), t("direction 2")];
}

export function LandscapeTab() {
  const [fits, setFits] = useState(0);
  const survey = useLandscape(fits);
  const routes = useSignal<Routes | undefined>(undefined);
  const { trainCount, parameters } = summary.value;
  if (trainCount === 0 || parameters < 2)
    return <p class="caption">{t("A landscape needs training points, and a network with at least two weights.")}</p>;
  if (!survey) return <p class="caption">{t("Working…")}</p>;
  const { legend } = survey;
  const names = axisNames(legend);
  return (
    <>
      <Ground {...survey} names={names} onRoutes={(latest) => (routes.value = latest)} />
      <div class="landscape-options">
        <div class="row spread">
          <Segments
            label={t("What to show")}
            value={look.value}
            options={{ contours: t("Contours"), surface: t("Surface") }}
            onChange={(choice) => (look.value = choice)}
          />
          <IconButton icon="fit" label={t("Fit to the path")} onClick={() => setFits(fits + 1)} />
        </div>
        <div class="legend">
          <span>
            {t("Loss")} {pretty(legend.low, 2)}
            <span class="colour-scale loss-scale" />
            {pretty(legend.high, 2)}
          </span>
        </div>
        <Explanation {...legend} />
        {!compares.value && <Position legend={legend} names={names} routes={routes} />}
        <Toggle label={t("Compare optimisers")} checked={compares.value} onChange={(on) => (compares.value = on)} />
        {compares.value && <Rivals {...legend} />}
        {parameters > 2 && <Axes {...legend} />}
        {shows("dataset") && <Scenes />}
      </div>
    </>
  );
}

function Explanation({ weights, share, rows }: LandscapeLegend) {
  const { parameters, trainCount } = summary.value;
  const sentences = [
    parameters === 2
      ? t("With two weights, this is the whole landscape.")
      : t("This is a slice through {count} weights, at their present values.", { count: parameters }),
    parameters > 2 && share !== null && t("It holds {share} of the path.", { share: percent(share) }),
    !weights && t("Its directions are the two in which the weights have moved most."),
    rows < trainCount && t("The loss is measured on {count} of the training points.", { count: rows }),
    look.value === "surface"
      ? t("Drag to turn it.")
      : compares.value
        ? t("Click to drop them somewhere else.")
        : weights && shows("init") && t("Drag to choose where training starts."),
  ];
  return <p class="caption">{sentences.filter(Boolean).join(" ")}</p>;
}

function Position(props: { legend: LandscapeLegend; names: string[]; routes: Signal<Routes | undefined> }) {
  const { legend, names } = props;
  const { position = [0, 0], gradient = [0, 0] } = props.routes.value ?? {};
  return (
    <>
      {legend.weights &&
        shows("init") &&
        names.map((name, axis) => (
          <NumberField
            key={axis}
            label={name}
            value={Number(plain(position[axis], 4))}
            onCommit={(value) => startAt(legend, position.with(axis, value))}
          />
        ))}
      <p class="caption gradient-note">
        <span class="arrow-key">➜</span> {t("Downhill, against the gradient")}{" "}
        <span>({gradient.map((slope) => pretty(Math.abs(slope) < 5e-4 ? 0 : slope, 2)).join(", ")})</span>
      </p>
    </>
  );
}

function Rivals({ endings, updates, high }: LandscapeLegend) {
  const names = ["SGD", t("Momentum"), "RMSprop", "Adam"];
  return (
    <>
      <ul class="rivals">
        {endings.map((loss, index) => (
          <li key={index} class="row">
            <span class={`line-key ${index % 2 ? "dashed" : ""}`} style={{ color: colors.value.series[index] }} />
            <span class="grow">{names[index]}</span>
            {loss < 2 * high ? pretty(loss) : t("diverged")}
          </li>
        ))}
      </ul>
      <p class="caption">
        {t("The loss after {count} updates, with the rate and batch size that are set.", { count: updates })}
      </p>
    </>
  );
}

function Axes({ weights }: LandscapeLegend) {
  const chosen = chosenWeights.value;
  const choose = (next: [WeightId, WeightId] | undefined) => {
    dropAt.value = undefined;
    chosenWeights.value = next;
  };
  const lastLayer = summary.value.sizes.length - 2;
  const usual: [WeightId, WeightId] = [
    { layer: 0, unit: 0, input: 0 },
    { layer: lastLayer, unit: 0, input: lastLayer > 0 ? 0 : 1 },
  ];
  return (
    <>
      <Segments
        label={t("Slice")}
        value={chosen ? "weights" : "path"}
        options={{ path: t("The path"), weights: t("Two weights") }}
        onChange={(kind) => choose(kind === "weights" ? (weights ?? usual) : undefined)}
      />
      {!chosen && weights && <p class="caption">{t("Until there is a path, it shows the first two weights.")}</p>}
      {chosen?.map((id, axis) => (
        <fieldset key={axis}>
          <legend class="caption">{axis === 0 ? t("Across") : t("Up")}</legend>
          <WeightPicker chosen={id} onChange={(next) => choose(axis === 0 ? [next, chosen[1]] : [chosen[0], next])} />
        </fieldset>
      ))}
      {chosen && JSON.stringify(chosen[0]) === JSON.stringify(chosen[1]) && (
        <p class="problem">{t("Choose two different weights.")}</p>
      )}
    </>
  );
}

function Scenes() {
  return (
    <Fold label={t("Scenes with two weights")} isOpenAtFirst>
      <div class="chips">
        {scenes().map(([name, experiment]) => (
          <button key={name} type="button" onClick={() => openExperiment(experiment)}>
            {name}
          </button>
        ))}
      </div>
    </Fold>
  );
}
