// One traced update, and the steps that walk through it.

import { signal } from "@preact/signals";
import type { Passes, Summary, Trace, WeightId } from "../engine";
import { unitsShown } from "../network/layout";
import { inLesson } from "../state/lesson";
import { sessionsOpened } from "../state/store";
import type { Names } from "./names";

const MOST_UNITS_SHOWN = 4;

export interface Model {
  trace: Trace;
  passes: Passes;
  summary: Summary;
  names: Names;
  /** The point in the user's units, unless the numbers were typed in. */
  point: number[] | undefined;
  isTest: boolean;
}

export interface Step {
  kind: "inputs" | "sum" | "activation" | "forward" | "loss" | "delta" | "gradient" | "backward" | "update" | "applied";
  depth: number;
}

export const stepIndex = signal(0);
export const chosenWeight = signal<WeightId>({ layer: 0, unit: 0, input: 0 });
export const focus = signal<"update" | "weight" | "type" | "practice">("update");

// New work, and a lesson's directions, start from the first step.
sessionsOpened.subscribe(() => {
  stepIndex.value = 0;
  if (inLesson.peek()) focus.value = "update";
});

/** A wide network is worked through in matrix form. */
export const isWide = ({ sizes }: Summary): boolean => sizes.some((units) => units > MOST_UNITS_SHOWN);

export function stepsOf(summary: Summary): Step[] {
  const depths = summary.sizes.slice(1).map((_, index) => index + 1);
  const last = depths.length;
  const through = (order: number[], ...kinds: Step["kind"][]) =>
    order.flatMap((depth) => kinds.map((kind) => ({ kind, depth })));
  const backward = isWide(summary)
    ? through(depths.toReversed(), "backward")
    : through(depths.toReversed(), "delta", "gradient");
  // The perceptron rule goes straight from the mistake to the weights.
  const isPerceptron = summary.experiment.training?.optimizer?.kind === "perceptron";
  return [
    { kind: "inputs", depth: 0 },
    ...(isWide(summary) ? through(depths, "forward") : through(depths, "sum", "activation")),
    ...(isPerceptron ? [] : [{ kind: "loss" as const, depth: last }, ...backward]),
    ...through(depths, "update"),
    { kind: "applied", depth: last },
  ];
}

const IN_MATRIX_FORM: Partial<Record<Step["kind"], Step["kind"]>> = {
  sum: "forward",
  activation: "forward",
  delta: "backward",
  gradient: "backward",
};

/** Whether a walk that has come to `now` has been through the `wanted` step. With no walk, all are done. */
export function hasReached(summary: Summary, now: Step | undefined, wanted: Step): boolean {
  const placeOf = ({ kind, depth }: Step) =>
    stepsOf(summary).findIndex((step) => step.depth === depth && [kind, IN_MATRIX_FORM[kind]].includes(step.kind));
  return placeOf(wanted) >= 0 && (!now || placeOf(wanted) <= placeOf(now));
}

/** The units of a depth that are drawn and worked through: all of a small layer, or the chosen weight's neighbours. */
export function neighbourhood(sizes: number[], depth: number, chosen: WeightId, most = MOST_UNITS_SHOWN): number[] {
  const wanted = depth === chosen.layer + 1 ? chosen.unit : depth === chosen.layer ? chosen.input : 0;
  return unitsShown(sizes[depth] ?? 0, most, wanted);
}

export function weightsShown(summary: Summary, depth: number, chosen: WeightId, most?: number): WeightId[] {
  const layer = depth - 1;
  const bias = fanIn(summary, layer) > (summary.sizes[layer] ?? 0) ? [fanIn(summary, layer) - 1] : [];
  const inputs = [...neighbourhood(summary.sizes, layer, chosen, most), ...bias];
  return neighbourhood(summary.sizes, depth, chosen, most).flatMap((unit) =>
    inputs.map((input) => ({ layer, unit, input })),
  );
}

/** How many parameters lead into each unit of a layer, its bias included. */
export const fanIn = ({ sizes, experiment }: Summary, layer: number): number =>
  (sizes[layer] ?? 0) + Number(experiment.network?.bias);

/** The nearest weight that the network has. */
export function withinNetwork(summary: Summary, wanted: WeightId): WeightId {
  const layer = Math.min(wanted.layer, summary.sizes.length - 2);
  return {
    layer,
    unit: Math.min(wanted.unit, (summary.sizes[layer + 1] ?? 1) - 1),
    input: Math.min(wanted.input, fanIn(summary, layer) - 1),
  };
}

/** Terms that cancel on paper leave a rounding error in 32 bits, which would puzzle someone checking by hand. */
export function withoutNoise(passes: Passes): Passes {
  for (const depth of passes.layers)
    depth.preActivations = depth.preActivations.map((sum) => (Math.abs(sum) < 1e-7 ? 0 : sum));
  return passes;
}
