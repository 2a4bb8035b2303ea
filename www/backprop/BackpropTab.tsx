import "./backprop.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { dealExercise, type WeightId } from "../engine";
import { t } from "../i18n";

import { tracePoint } from "../plane/tools";
import { useView } from "../state/loop";
import { act, moment, pointCount, send, session, shows, summary } from "../state/store";
import { pause, stepsByPoint } from "../state/transport";
import { tracedPoint } from "../state/ui";
import { Icon, IconButton } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { openExperiment } from "../work/navigation";
import { Flow } from "./Flow";
import { chosenWeight, focus, isWide, type Model, stepIndex, stepsOf, withinNetwork, withoutNoise } from "./model";
import { NumbersForm } from "./NumbersForm";
import { Names } from "./names";
import { StepLines, stepTitle } from "./StepLines";
import { WeightView } from "./WeightView";

/** Of the example that was typed in, or else of this row. */
function modelOf(row: number): Model | undefined {
  const typed = session.traceExample();
  const verdict = typed ? undefined : session.verdict(row);
  const trace = typed ?? (verdict && session.trace(row));
  if (!trace) return undefined;
  const [passes, names] = [withoutNoise(trace.passes()), new Names(summary.peek())];
  return {
    trace,
    passes,
    names,
    summary: summary.peek(),
    point: verdict?.point,
    isTest: (verdict?.role ?? "train") !== "train",
  };
}

/** A picture's first pixel is a blank corner, where every number would be zero. */
function inked({ summary, passes }: Model, id: WeightId): WeightId {
  const pixels = passes.layers[0]?.outputs ?? [];
  return summary.image && id.layer === 0 && id.input === 0 ? { ...id, input: pixels.indexOf(Math.max(...pixels)) } : id;
}

export function BackpropTab() {
  const [model, setModel] = useState<Model>();
  /** Counts the walks begun, since a lone point has no other index to change to. */
  const [walk, setWalk] = useState(0);
  const index = Math.max(0, Math.min(tracedPoint.value, pointCount.value - 1));
  const mode = focus.value;
  /** As things stood just after Apply. Until one of them changes, the update's own numbers stay in view. */
  const applied = useRef("");
  const situation = () => [moment(), index, walk, mode].join();
  const lastStep = stepsOf(summary.value).length - 1;

  useView(
    () => {
      if (applied.current === situation() && stepIndex.peek() === lastStep) return;
      if (stepIndex.peek() >= lastStep) stepIndex.value = 0;
      setModel(modelOf(index));
    },
    [index, walk, mode],
    250,
  );
  useEffect(() => () => model?.trace.free(), [model]);
  if (!model)
    return pointCount.value > 0 ? null : <p class="caption">{t("Add a point to follow it through the network.")}</p>;

  const steps = stepsOf(model.summary);
  const at = Math.min(stepIndex.value, steps.length - 1);
  const step = steps[at] ?? { kind: "inputs", depth: 0 };
  const chosen = withinNetwork(model.summary, inked(model, chosenWeight.value));
  const pickPoint = (offset: number) => {
    if (pointCount.value > 0) tracePoint((index + offset + pointCount.value) % pointCount.value);
    setWalk(walk + 1);
  };
  const go = (next: number) => {
    pause();
    if (next > lastStep) return model.point ? pickPoint(1) : setWalk(walk + 1);
    if (next === lastStep) {
      if (!send(model.point ? { learnFrom: index } : "learnFromExample")) return;
      applied.current = situation();
    }
    if (at === lastStep) act(() => session.undo());
    stepIndex.value = next;
  };
  const isWalking = mode === "update" || mode === "practice";
  const asks = mode === "practice" && !isWide(model.summary);
  const isBarred = model.isTest && at === lastStep - 1;

  return (
    <>
      <div class="row spread wrap">
        <Segments
          label={t("What to show")}
          value={mode}
          options={{
            update: t("One update"),
            weight: t("Chain rule"),
            type: t("Type numbers"),
            practice: t("Practice"),
          }}
          onChange={(choice) => (focus.value = choice)}
        />
        <div class="row tight" title={t("Or click a point on the plane.")}>
          <IconButton icon="left" label={t("Previous point")} onClick={() => pickPoint(-1)} />
          {model.point ? t("Point {number}", { number: index + 1 }) : t("Typed numbers")}
          {model.isTest && ` (${t("held back")})`}
          <IconButton icon="right" label={t("Following point")} onClick={() => pickPoint(1)} />
        </div>
      </div>
      {mode === "practice" && (
        <div class="row spread">
          <p class="caption grow">
            {asks ? t("Work out each number to four decimals.") : t("This network is too wide to work by hand.")}
          </p>
          {shows("dataset") && (
            <button type="button" class={asks ? undefined : "primary"} onClick={() => openExperiment(dealExercise())}>
              {t("New exercise")}
            </button>
          )}
        </div>
      )}
      <Flow
        model={model}
        step={isWalking ? step : undefined}
        known={isWalking ? steps[asks && at < lastStep ? Math.max(0, at - 1) : at] : undefined}
        chosen={chosen}
      />
      {isWalking && (
        <>
          <div class="row spread stepper">
            <button type="button" disabled={at === 0} onClick={() => go(at - 1)}>
              <Icon name="left" />
              {t("Back")}
            </button>
            <strong aria-live="polite">
              {stepTitle(step, model.summary.sizes)} <small>{`${at + 1}/${steps.length}`}</small>
            </strong>
            <button type="button" class="primary" disabled={isBarred} onClick={() => go(at + 1)}>
              {at < lastStep - 1 ? t("Next") : at < lastStep ? t("Apply") : model.point ? t("Next point") : t("Again")}
              <Icon name="right" />
            </button>
          </div>
          {isBarred && (
            <p class="problem">{t("This point is held back to check the network, which must never learn from it.")}</p>
          )}
          <StepLines model={model} step={step} chosen={chosen} asks={asks} />
        </>
      )}
      {mode === "weight" &&
        (stepsByPoint.value ? (
          <p class="caption">{t("The perceptron rule uses no gradient, and so no chain rule.")}</p>
        ) : (
          <WeightView model={model} chosen={chosen} />
        ))}
      {mode === "type" && <NumbersForm model={model} chosen={chosen} />}
    </>
  );
}
