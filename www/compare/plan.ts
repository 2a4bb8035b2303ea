import { computed, signal } from "@preact/signals";
import type { RacePlan, Setting } from "../engine";

import { summary } from "../state/store";

/** The settings that a race can vary. */
export type Variable =
  | "init"
  | "initScale"
  | "optimizer"
  | "learningRate"
  | "momentum"
  | "activation"
  | "width"
  | "depth"
  | "bias"
  | "scaling"
  | "loss"
  | "l1"
  | "l2"
  | "dropout"
  | "batchSize"
  | "shuffle";

export interface Plan {
  variable: Variable;
  values: string[];
  seeds: number;
  epochs: number;
  goal: number;
}

/** The race that the form describes. A lesson may fill it in. */
export const plan = signal<Plan>({
  variable: "optimizer",
  values: ["sgd", "adam", "rmsprop"],
  seeds: 10,
  epochs: 300,
  goal: 0.05,
});

// An epoch of pictures takes thousands of times as long as one of points.
computed(() => summary.value.image !== null).subscribe((arePictures) => {
  plan.value = {
    ...plan.peek(),
    ...(arePictures ? { seeds: 3, epochs: 3, goal: 0.15 } : { seeds: 10, epochs: 300, goal: 0.05 }),
  };
});

export function planFrom({ lanes, ...rules }: RacePlan): Plan {
  return {
    ...rules,
    variable: Object.keys(lanes[0] ?? {})[0] as Variable,
    values: lanes.map((lane) => String(Object.values(lane)[0])),
  };
}

export function racePlan({ variable, values, ...rules }: Plan): RacePlan {
  const lanes = values.map(
    (value) => ({ [variable]: /^(-?\d|true$|false$)/.test(value) ? JSON.parse(value) : value }) as Setting,
  );
  return { lanes, ...rules };
}
