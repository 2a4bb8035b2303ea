import "./backprop.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { achieve } from "../lessons/progress";
import { useView } from "../state/loop";
import { act, moment, pointCount, send, session, summary } from "../state/store";
import { pause } from "../state/transport";
import { tracedPoint } from "../state/ui";
import { Icon, IconButton } from "../ui/Icon";
import { Flow } from "./Flow";
import { chosenWeight, focus, type Model, stepIndex, stepsOf, withinNetwork, withoutNoise } from "./model";
import { Names } from "./names";
import { StepLines, stepTitle } from "./StepLines";
import { WeightForm, WeightPicker, WeightView } from "./WeightView";

export function BackpropTab() {
  const [model, setModel] = useState<Model>();
  /** The moment that applying the update led to. Until the next change, the update's own numbers stay in view. */
  const applied = useRef<string | undefined>(undefined);
  /** Counts the walks begun, since a lone point has no other index to change to. */
  const [walk, setWalk] = useState(0);
  const index = Math.max(0, Math.min(tracedPoint.value, pointCount.value - 1));
  const lastStep = stepsOf(summary.value.sizes).length - 1;

  useView(
    () => {
      if (applied.current === moment() && stepIndex.peek() === lastStep) return;
      if (stepIndex.peek() >= lastStep) stepIndex.value = 0;
      const point = session.verdict(index)?.point;
      const trace = point && session.trace(index);
      setModel(
        point &&
          trace && {
            trace,
            point,
            passes: withoutNoise(trace.passes()),
            summary: summary.peek(),
            names: new Names(summary.peek()),
          },
      );
    },
    [index, walk],
    250,
  );
  useEffect(() => () => model?.trace.free(), [model]);
  if (!model)
    return pointCount.value > 0 ? null : <p class="caption">{t("Add a point to follow it through the network.")}</p>;

  const steps = stepsOf(model.summary.sizes);
  const at = Math.min(stepIndex.value, steps.length - 1);
  const step = steps[at] ?? { kind: "inputs", depth: 0 };
  const chosen = withinNetwork(model.summary, chosenWeight.value);
  const pickPoint = (offset: number) => {
    if (at === lastStep) stepIndex.value = 0;
    tracedPoint.value = (index + offset + pointCount.value) % pointCount.value;
    setWalk(walk + 1);
  };
  const go = (next: number) => {
    pause();
    if (next > lastStep) return pickPoint(1);
    if (next === lastStep && send({ learnFrom: index })) {
      applied.current = moment();
      achieve("updates");
    }
    if (at === lastStep) act(() => session.undo());
    stepIndex.value = next;
  };
  const views = { update: t("One update"), weight: t("Chain rule"), type: t("Type weights") };

  return (
    <>
      <div class="row spread wrap">
        <div class="segments" role="radiogroup" aria-label={t("What to show")}>
          {(Object.keys(views) as (keyof typeof views)[]).map((name) => (
            <label key={name}>
              <input type="radio" name="focus" checked={focus.value === name} onChange={() => (focus.value = name)} />
              {views[name]}
            </label>
          ))}
        </div>
        <div class="row tight point-picker" title={t("Or click a point on the plane.")}>
          <IconButton icon="left" label={t("Previous point")} onClick={() => pickPoint(-1)} />
          {t("Point {number}", { number: index + 1 })}
          <IconButton icon="right" label={t("Following point")} onClick={() => pickPoint(1)} />
        </div>
      </div>
      <Flow model={model} step={focus.value === "update" ? step : undefined} chosen={chosen} />
      {focus.value === "update" ? (
        <>
          <div class="row spread stepper">
            <button type="button" disabled={at === 0} onClick={() => go(at - 1)}>
              <Icon name="left" />
              {t("Back")}
            </button>
            <strong aria-live="polite">
              {stepTitle(step, model.summary.sizes)} <small>{`${at + 1}/${steps.length}`}</small>
            </strong>
            <button type="button" class="primary" onClick={() => go(at + 1)}>
              {at === lastStep ? t("Next point") : at === lastStep - 1 ? t("Apply") : t("Next")}
              <Icon name="right" />
            </button>
          </div>
          <StepLines model={model} step={step} chosen={chosen} />
          {model.summary.sizes.some((units) => units > 4) && (
            <p class="caption">
              {t("Wide layers show four units. Under Chain rule, choose any other to bring it into view.")}
            </p>
          )}
        </>
      ) : (
        <>
          {(focus.value === "weight" || model.summary.parameters > 40) && (
            <WeightPicker model={model} chosen={chosen} />
          )}
          {focus.value === "weight" ? (
            <WeightView model={model} chosen={chosen} />
          ) : (
            <WeightForm model={model} chosen={chosen} />
          )}
        </>
      )}
    </>
  );
}
