// The letters for a network's numbers. A small network with one hidden layer gets the first tutorial's.

import type { Activation, Summary, WeightId } from "../engine";
import { FEATURES } from "../i18n/describe";
import type { Name } from "./math";

const FUNCTIONS: Partial<Record<Activation, string>> = {
  sigmoid: "σ",
  tanh: "tanh",
  relu: "relu",
  sine: "sin",
  step: "step",
  softmax: "softmax",
};

export class Names {
  private readonly isSmall: boolean;

  constructor(private readonly summary: Summary) {
    this.isSmall = summary.sizes.length <= 3 && summary.parameters <= 20;
  }

  private indexed(base: string, depth: number, unit: number): Name {
    return { base, sub: String(unit + 1), sup: `(${depth})` };
  }

  activation(depth: number): string {
    return FUNCTIONS[this.summary.activations[depth - 1] ?? "linear"] ?? "f";
  }

  sum(depth: number, unit: number): Name {
    if (!this.isSmall) return this.indexed("z", depth, unit);
    return { base: depth === this.summary.sizes.length - 1 ? "o" : "h", sub: String(unit + 1) };
  }

  output(depth: number, unit: number): Name {
    const feature = this.summary.features[unit];
    if (depth === 0) return feature ? { base: FEATURES[feature] } : { base: "x", sub: String(unit + 1) };
    if (depth === this.summary.sizes.length - 1) return this.perOutput("ŷ", unit);
    return this.isSmall ? { ...this.sum(depth, unit), of: this.activation(depth) } : this.indexed("a", depth, unit);
  }

  target(unit: number): Name {
    return this.perOutput("t", unit);
  }

  private perOutput(base: string, unit: number): Name {
    return this.summary.sizes.at(-1) === 1 ? { base } : { base, sub: String(unit + 1) };
  }

  delta(depth: number, unit: number): Name {
    const { base, sub } = this.sum(depth, unit);
    return this.isSmall ? { base: "δ", sub: `${base}${sub}` } : this.indexed("δ", depth, unit);
  }

  weight({ layer, unit, input }: WeightId): Name {
    const [first = 0, second = 0] = this.summary.sizes;
    const inputs = this.summary.sizes[layer] ?? 0;
    if (input === inputs)
      return this.isSmall ? { base: "b", sub: String(layer * second + unit + 1) } : this.indexed("b", layer + 1, unit);
    if (this.isSmall) return { base: "w", sub: String(layer * first * second + unit * inputs + input + 1) };
    return { base: "w", sub: `${unit + 1},${input + 1}`, sup: `(${layer + 1})` };
  }
}

export function asText({ base, sub = "", sup = "", of }: Name): string {
  return of ? `${of}(${base}${sub})` : `${base}${sub}${sup && ` ${sup}`}`;
}
