// One traced update, and the steps that walk through it.

import { signal } from "@preact/signals";
import type { Passes, Summary, Trace, WeightId } from "../engine";
import { lessonName } from "../state/ui";
import type { Names } from "./names";

export interface Model {
  trace: Trace;
  passes: Passes;
  summary: Summary;
  names: Names;
  /** The point in the user's units. */
  point: number[];
}

export interface Step {
  kind: "inputs" | "sum" | "activation" | "loss" | "delta" | "gradient" | "update" | "applied";
  depth: number;
}

export const stepIndex = signal(0);
export const chosenWeight = signal<WeightId>({ layer: 0, unit: 0, input: 0 });
export const focus = signal<"update" | "weight" | "type">("update");

// A lesson's directions start from the first step.
lessonName.subscribe((lesson) => {
  if (lesson === undefined) return;
  stepIndex.value = 0;
  focus.value = "update";
});

export function stepsOf(sizes: number[]): Step[] {
  const depths = sizes.slice(1).map((_, index) => index + 1);
  const last = sizes.length - 1;
  const through = (order: number[], ...kinds: Step["kind"][]) =>
    order.flatMap((depth) => kinds.map((kind) => ({ kind, depth })));
  return [
    { kind: "inputs", depth: 0 },
    ...through(depths, "sum", "activation"),
    { kind: "loss", depth: last },
    ...through(depths.toReversed(), "delta", "gradient"),
    ...through(depths, "update"),
    { kind: "applied", depth: last },
  ];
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
