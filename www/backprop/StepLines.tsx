import type { WeightId } from "../engine";
import { t } from "../i18n";
import { layerName, pretty, termText } from "../i18n/describe";
import { ACTIVATIONS, LOSSES } from "../i18n/terms";
import { unitsShown } from "../network/layout";
import {
  activationLine,
  deltaLines,
  gradientLine,
  inputLine,
  lossLine,
  optimizerNote,
  sumLine,
  targetLine,
  updateLine,
} from "./equations";
import { type Formula, Line } from "./math";
import { fanIn, type Model, type Step } from "./model";

const MOST_UNITS_SHOWN = 4;

export function stepTitle({ kind, depth }: Step, sizes: number[]): string {
  const layer = layerName(sizes, depth);
  return {
    inputs: t("The point"),
    sum: t("{layer}: weighted sums", { layer }),
    activation: t("{layer}: activation", { layer }),
    loss: t("The loss"),
    delta: t("{layer}: deltas", { layer }),
    gradient: t("{layer}: gradients", { layer }),
    update: t("{layer}: new weights", { layer }),
    applied: t("The boundary moves"),
  }[kind];
}

/** The units of a depth that are drawn and worked through: all of a small layer, or the chosen weight's neighbours. */
export function neighbourhood(sizes: number[], depth: number, chosen: WeightId): number[] {
  const wanted = depth === chosen.layer + 1 ? chosen.unit : depth === chosen.layer ? chosen.input : 0;
  return unitsShown(sizes[depth] ?? 0, MOST_UNITS_SHOWN, wanted);
}

export function weightsShown({ summary }: Model, depth: number, chosen: WeightId): WeightId[] {
  const layer = depth - 1;
  const bias = fanIn(summary, layer) > (summary.sizes[layer] ?? 0) ? [fanIn(summary, layer) - 1] : [];
  const inputs = [...neighbourhood(summary.sizes, layer, chosen), ...bias];
  return neighbourhood(summary.sizes, depth, chosen).flatMap((unit) => inputs.map((input) => ({ layer, unit, input })));
}

function contentsOf(model: Model, { kind, depth }: Step, chosen: WeightId): [string, Formula[][]] {
  const { summary, passes, point, trace } = model;
  const units = neighbourhood(summary.sizes, depth, chosen);
  switch (kind) {
    case "inputs": {
      const values = { x: pretty(point[0], 6), y: pretty(point[1], 6) };
      const text =
        summary.experiment.data?.scaling === "none"
          ? t("The point ({x}, {y}) gives the inputs, and its label gives the target t.", values)
          : t("The point ({x}, {y}) is scaled to give the inputs, and its label gives the target t.", values);
      return [
        text,
        [
          ...summary.features.map((_, unit) => inputLine(model, unit)),
          ...passes.targets.slice(0, 8).map((_, unit) => targetLine(model, unit)),
        ],
      ];
    }
    case "sum":
      return [
        t("Each unit multiplies its inputs by its weights, and adds them up with its bias."),
        units.map((unit) => sumLine(model, depth, unit)),
      ];
    case "activation": {
      const term = ACTIVATIONS[summary.activations[depth - 1] ?? "linear"];
      return [termText(term), units.map((unit) => activationLine(model, depth, unit))];
    }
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
        weightsShown(model, depth, chosen).map((id) => gradientLine(model, id)),
      ];
    case "update": {
      const { rate } = trace.chain({ layer: depth - 1, unit: 0, input: 0 });
      return [optimizerNote(model), weightsShown(model, depth, chosen).map((id) => updateLine(model, id, rate))];
    }
    case "applied":
      return [
        t("The new weights are in place, and the plane shows them. This point's loss went from {before} to {after}.", {
          before: pretty(passes.loss, 4),
          after: pretty(passes.lossAfter, 4),
        }),
        [],
      ];
  }
}

export function StepLines({ model, step, chosen }: { model: Model; step: Step; chosen: WeightId }) {
  const [text, lines] = contentsOf(model, step, chosen);
  return (
    <>
      <p class="caption">{text}</p>
      {lines.map((pieces, index) => (
        <Line key={`${step.kind}-${index}`} pieces={pieces} />
      ))}
    </>
  );
}
