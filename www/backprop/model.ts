// One traced update, and the steps that walk through it.

import { signal } from "@preact/signals";
import type { Passes, Setup, Trace, WeightId } from "../engine";
import { lessonName } from "../state/ui";
import type { Names } from "./names";

export interface Model {
  trace: Trace;
  passes: Passes;
  setup: Setup;
  names: Names;
  /** The point in the user's units. */
  point: [number, number, number];
}

export interface Step {
  kind: "inputs" | "sum" | "activation" | "loss" | "delta" | "gradient" | "update" | "applied";
  stage: number;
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
  const stages = sizes.slice(1).map((_, index) => index + 1);
  const last = sizes.length - 1;
  const through = (order: number[], ...kinds: Step["kind"][]) =>
    order.flatMap((stage) => kinds.map((kind) => ({ kind, stage })));
  return [
    { kind: "inputs", stage: 0 },
    ...through(stages, "sum", "activation"),
    { kind: "loss", stage: last },
    ...through(stages.toReversed(), "delta", "gradient"),
    ...through(stages, "update"),
    { kind: "applied", stage: last },
  ];
}

/** How many parameters lead into each unit of a layer, its bias included. */
export const fanIn = ({ sizes, experiment }: Setup, layer: number): number =>
  (sizes[layer] ?? 0) + Number(experiment.network?.bias);

/** The nearest weight that the network has. */
export function withinNetwork(setup: Setup, wanted: WeightId): WeightId {
  const layer = Math.min(wanted.layer, setup.sizes.length - 2);
  return {
    layer,
    unit: Math.min(wanted.unit, (setup.sizes[layer + 1] ?? 1) - 1),
    input: Math.min(wanted.input, fanIn(setup, layer) - 1),
  };
}

/** Terms that cancel on paper leave a rounding error in 32 bits, which would puzzle someone checking by hand. */
export function withoutNoise(passes: Passes): Passes {
  for (const stage of passes.layers) stage.preActivations = stage.preActivations.map((sum) => (Math.abs(sum) < 1e-7 ? 0 : sum));
  return passes;
}
