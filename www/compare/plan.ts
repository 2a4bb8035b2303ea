import { signal } from "@preact/signals";
import type { RacePlan, Setting } from "../engine";

/** The settings that a race can vary. */
export type Variable =
  "init" | "optimizer" | "learningRate" | "activation" | "width" | "depth" | "scaling" | "l2" | "dropout" | "batchSize";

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

export function racePlan({ variable, values, ...rules }: Plan): RacePlan {
  const lanes = values.map((value) => ({ [variable]: Number.isNaN(Number(value)) ? value : Number(value) }) as Setting);
  return { lanes, ...rules };
}
