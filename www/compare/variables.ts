// The settings that a race can vary.

import type { Activation, InitKind, OptimizerKind, Scaling } from "../engine";
import type { Patch, Settings } from "../state/store";

export type Variable = "init" | "optimizer" | "learningRate" | "activation" | "width" | "scaling";

/** The change that gives one lane its value. */
export function lanePatch(variable: Variable, value: string, { network }: Settings): Patch {
  const everyLayer = (change: object) => ({
    network: { hidden: network.hidden.map((layer) => ({ ...layer, ...change })) },
  });
  switch (variable) {
    case "init":
      return { network: { init: { kind: value as InitKind } } };
    case "optimizer":
      return { training: { optimizer: { kind: value as OptimizerKind } } };
    case "learningRate":
      return { training: { learningRate: Number(value) } };
    case "activation":
      return everyLayer({ activation: value as Activation });
    case "width":
      return everyLayer({ units: Number(value) });
    case "scaling":
      return { data: { scaling: value as Scaling } };
  }
}
