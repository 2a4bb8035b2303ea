// The letters for a network's numbers. A small network with one hidden layer gets the first tutorial's.

import type { Activation, Setup, WeightId } from "../engine";
import { FEATURES } from "../i18n/describe";
import type { Name } from "./math";

const FUNCTIONS: Partial<Record<Activation, string>> = {
  sigmoid: "σ",
  tanh: "tanh",
  relu: "relu",
  sine: "sin",
  softmax: "softmax",
};

export class Names {
  private readonly isSmall: boolean;

  constructor(private readonly setup: Setup) {
    this.isSmall = setup.sizes.length <= 3 && setup.parameters <= 20;
  }

  private indexed(base: string, stage: number, unit: number): Name {
    return { base, sub: String(unit + 1), sup: `(${stage})` };
  }

  activation(stage: number): string {
    return FUNCTIONS[this.setup.activations[stage - 1] ?? "linear"] ?? "f";
  }

  sum(stage: number, unit: number): Name {
    if (!this.isSmall) return this.indexed("z", stage, unit);
    return { base: stage === this.setup.sizes.length - 1 ? "o" : "h", sub: String(unit + 1) };
  }

  output(stage: number, unit: number): Name {
    if (stage === 0) return { base: FEATURES[this.setup.features[unit] ?? "x"] };
    if (stage === this.setup.sizes.length - 1) return this.perOutput("ŷ", unit);
    return this.isSmall ? { ...this.sum(stage, unit), of: this.activation(stage) } : this.indexed("a", stage, unit);
  }

  target(unit: number): Name {
    return this.perOutput("t", unit);
  }

  private perOutput(base: string, unit: number): Name {
    return this.setup.sizes.at(-1) === 1 ? { base } : { base, sub: String(unit + 1) };
  }

  delta(stage: number, unit: number): Name {
    const { base, sub } = this.sum(stage, unit);
    return this.isSmall ? { base: "δ", sub: `${base}${sub}` } : this.indexed("δ", stage, unit);
  }

  weight({ layer, unit, input }: WeightId): Name {
    const [first = 0, second = 0] = this.setup.sizes;
    const inputs = this.setup.sizes[layer] ?? 0;
    if (input === inputs)
      return this.isSmall ? { base: "b", sub: String(layer * second + unit + 1) } : this.indexed("b", layer + 1, unit);
    if (this.isSmall) return { base: "w", sub: String(layer * first * second + unit * inputs + input + 1) };
    return { base: "w", sub: `${unit + 1},${input + 1}`, sup: `(${layer + 1})` };
  }
}

export function asText({ base, sub = "", sup = "", of }: Name): string {
  return of ? `${of}(${base}${sub})` : `${base}${sub}${sup && ` ${sup}`}`;
}
