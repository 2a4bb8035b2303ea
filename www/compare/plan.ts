import { signal } from "@preact/signals";
import type { Variable } from "./variables";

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
