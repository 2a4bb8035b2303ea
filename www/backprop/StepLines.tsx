import type { WeightId } from "../engine";
import { t } from "../i18n";
import { layerName, pretty, termText } from "../i18n/describe";
import { ACTIVATIONS, LOSSES } from "../i18n/terms";
import { ActivationGraph, GraphLegend } from "../layers/ActivationGraph";
import { activationLine, deltaLines, given, gradientLine, lossLine, sumLine } from "./equations";
import { Line, Question } from "./Line";
import { type Equation, symbol } from "./math";
import { backwardLines, forwardLines, newWeightLines } from "./matrices";
import { isWide, type Model, neighbourhood, type Step, weightsShown } from "./model";
import { optimizerNote, updateLines } from "./updates";

export function stepTitle({ kind, depth }: Step, sizes: number[]): string {
  const layer = layerName(sizes, depth);
  return {
    inputs: t("The point"),
    sum: t("{layer}: weighted sums", { layer }),
    activation: t("{layer}: activation", { layer }),
    forward: t("{layer}: forward", { layer }),
    loss: t("The loss"),
    delta: t("{layer}: deltas", { layer }),
    gradient: t("{layer}: gradients", { layer }),
    backward: t("{layer}: backward", { layer }),
    update: t("{layer}: new weights", { layer }),
    applied: t("The boundary moves"),
  }[kind];
}

function aboutInputs({ point, summary }: Model): string {
  if (!point) return t("These inputs and targets were typed in.");
  if (summary.inputs.length > 0)
    return t("The row is encoded and scaled to give the inputs, and its label gives the target t.");
  const values = { x: pretty(point[0], 6), y: pretty(point[1], 6) };
  return summary.experiment.data?.scaling === "none"
    ? t("The point ({x}, {y}) gives the inputs, and its label gives the target t.", values)
    : t("The point ({x}, {y}) is scaled to give the inputs, and its label gives the target t.", values);
}

function contentsOf(model: Model, { kind, depth }: Step, chosen: WeightId): [string, Equation[]] {
  const { summary, passes, names } = model;
  const units = neighbourhood(summary.sizes, depth, chosen);
  const weights = () => weightsShown(summary, depth, chosen);
  switch (kind) {
    case "inputs": {
      const inputs = (passes.layers[0]?.outputs ?? []).map((value, unit) =>
        given(symbol(names.output(0, unit)), value),
      );
      const targets = passes.targets.map((value, unit) => given(symbol(names.target(unit)), value));
      return [aboutInputs(model), [...inputs.slice(0, 8), ...targets.slice(0, 10)]];
    }
    case "sum":
      return [
        t("Each unit multiplies its inputs by its weights, and adds them up with its bias."),
        units.map((unit) => sumLine(model, depth, unit)),
      ];
    case "activation":
      return [
        termText(ACTIVATIONS[summary.activations[depth - 1] ?? "linear"]),
        units.map((unit) => activationLine(model, depth, unit)),
      ];
    case "forward":
      return [t("Each row of the matrix W holds the weights into one unit."), forwardLines(model, depth)];
    case "loss":
      return [termText(LOSSES[summary.loss]), [lossLine(model)]];
    case "delta":
      return [
        t("A unit's delta is how fast the loss changes with its sum. Deltas flow backwards along the weights."),
        units.flatMap((unit) => deltaLines(model, depth, unit)),
      ];
    case "gradient":
      return [
        t("A weight's gradient is the delta at its end times the value at its start."),
        weights().map((id) => gradientLine(model, id)),
      ];
    case "backward":
      return [
        t("Deltas flow backwards through the transposed matrix, and ⊙ multiplies entry by entry."),
        backwardLines(model, depth),
      ];
    case "update": {
      const example = chosen.layer === depth - 1 ? chosen : { layer: depth - 1, unit: 0, input: 0 };
      const lines = isWide(summary)
        ? [...updateLines(model, example), ...newWeightLines(model, depth)]
        : weights().flatMap((id) => updateLines(model, id));
      return [optimizerNote(model), lines];
    }
    case "applied":
      return [
        t("The new weights are in place, and the plane shows them. This point's loss went from {before} to {after}.", {
          before: pretty(passes.loss, 6),
          after: pretty(passes.lossAfter, 6),
        }),
        [],
      ];
  }
}

export function StepLines({
  model,
  step,
  chosen,
  asks,
}: {
  model: Model;
  step: Step;
  chosen: WeightId;
  asks: boolean;
}) {
  const [text, lines] = contentsOf(model, step, chosen);
  const { preActivations = [], outputs = [] } = model.passes.layers[step.depth] ?? {};
  const activation = step.kind === "activation" && model.summary.activations[step.depth - 1];
  const isQuestion = (line: Equation) => asks && step.kind !== "inputs" && line.value !== undefined && !line.note;
  return (
    <>
      <p class="caption">{text}</p>
      <div class="working">
        <div>
          {lines.map((line, index) => {
            const key = `${step.kind} ${step.depth} ${index} ${line.value}`;
            return isQuestion(line) ? (
              <Question key={key} number={index + 1} {...line} />
            ) : (
              <Line key={key} {...line} />
            );
          })}
        </div>
        {activation && activation !== "softmax" && !asks && (
          <div class="function">
            <ActivationGraph activation={activation} marks={preActivations.map((z, unit) => [z, outputs[unit] ?? 0])} />
            <GraphLegend />
          </div>
        )}
      </div>
    </>
  );
}
