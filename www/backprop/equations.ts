// The lines of the forward and the backward pass. Every number in them comes from the engine's trace.

import type { Chain, WeightId } from "../engine";
import { t } from "../i18n";
import {
  bracketed,
  call,
  type Equation,
  equals,
  type Formula,
  factor,
  fraction,
  joined,
  minus,
  number,
  op,
  partial,
  product,
  row,
  squared,
  sumPieces,
  symbol,
  word,
} from "./math";
import { fanIn, type Model } from "./model";

type Pieces = Formula[];

export const LOSS = symbol({ base: "L" });

export const inputOf = ({ passes }: Model, { layer, input }: WeightId): number | undefined =>
  passes.layers[layer]?.passedOn[input];

export const given = (name: Formula, value = 0): Equation => ({ name, symbols: [], numbers: [], value });

export function sumLine(model: Model, depth: number, unit: number): Equation {
  const { names, summary, trace, passes } = model;
  const layer = depth - 1;
  const weights = trace.weights(layer, unit);
  const count = fanIn(summary, layer);
  const bias = summary.sizes[layer];
  const inSymbols = (input: number) =>
    row(symbol(names.weight({ layer, unit, input })), input !== bias && [op("·"), symbol(names.output(layer, input))]);
  const inNumbers = (input: number) =>
    input === bias ? factor(weights[input]) : product(weights[input], inputOf(model, { layer, unit, input }));
  return {
    name: symbol(names.sum(depth, unit)),
    symbols: sumPieces(count, inSymbols),
    numbers: sumPieces(count, inNumbers),
    value: passes.layers[depth]?.preActivations[unit],
  };
}

export function activationLine({ names, passes }: Model, depth: number, unit: number): Equation {
  const { preActivations: sums = [], outputs = [], kept = [] } = passes.layers[depth] ?? {};
  const f = names.activation(depth);
  const output = names.output(depth, unit);
  if (kept[unit] === 0) return { ...given(symbol(output)), note: word(`\u00a0${t("(dropped out)")}`) };
  const argument =
    f === "softmax"
      ? joined(
          ",",
          sums.map((sum) => number(sum)),
        )
      : number(sums[unit]);
  const boost = t("(then × {factor} for dropout)", { factor: (kept[unit] ?? 1).toFixed(3) });
  return {
    name: symbol(output),
    symbols: output.of || f === "softmax" ? [] : [equals(call(f, symbol(names.sum(depth, unit))))],
    numbers: [equals(call(f, argument))],
    value: outputs[unit],
    note: kept[unit] !== 1 && word(`\u00a0${boost}`),
  };
}

export function lossLine({ names, passes, summary }: Model): Equation {
  const { outputs = [] } = passes.layers.at(-1) ?? {};
  const { targets } = passes;
  const isSoftmax = summary.loss === "crossEntropy" && summary.activations.at(-1) === "softmax";
  const parts = summary.loss === "halfSse" ? 2 : isSoftmax ? 1 : outputs.length;
  const share = parts > 1 && fraction(number(1), number(parts));
  const term = (unit: number, a: Formula, target: Formula): Formula => {
    if (summary.loss !== "crossEntropy") return row(share, squared(bracketed(minus(a, target))));
    // With a target of 0 or 1, one of the cross-entropy's two terms vanishes.
    const [yes, no] = [call("ln", a), call("ln", minus(number(1), a))];
    const both = bracketed(target, yes, op("+"), bracketed(minus(number(1), target)), no);
    return row(op("−"), share, targets[unit] === 1 ? yes : isSoftmax ? [target, yes] : targets[unit] === 0 ? no : both);
  };
  const units = [...outputs.keys()].filter((unit) => !isSoftmax || targets[unit] !== 0);
  const sum = (show: (unit: number) => [Formula, Formula]) =>
    sumPieces(units.length, (index) => term(units[index] ?? 0, ...show(units[index] ?? 0)), 5);
  return {
    name: LOSS,
    symbols: sum((unit) => [symbol(names.output(summary.sizes.length - 1, unit)), symbol(names.target(unit))]),
    numbers: sum((unit) => [number(outputs[unit]), factor(targets[unit])]),
    value: passes.loss,
  };
}

/** ∂L/∂a for a unit, or ∂L/∂z where the loss goes straight to the delta. */
export function outputGradient(
  { names, passes, summary }: Model,
  depth: number,
  unit: number,
  { paths, errorFactor, kept }: Chain,
): { symbols: Pieces; numbers: Pieces } {
  if (paths.length > 0) {
    const scale = kept === 1 ? [] : [kept];
    const inSymbols = (next: number) =>
      row(
        symbol(names.weight({ layer: depth, unit: next, input: unit })),
        op("·"),
        symbol(names.delta(depth + 1, next)),
      );
    return {
      symbols: sumPieces(paths.length, inSymbols, 5),
      numbers: sumPieces(paths.length, (next) => product(...scale, ...(paths[next] ?? []))),
    };
  }
  const scale = errorFactor !== 1 && [number(errorFactor), op("·")];
  const outputs = passes.layers[depth]?.outputs ?? [];
  const error = (k: number) => minus(number(outputs[k]), factor(passes.targets[k]));
  const [a, goal] = [names.output(depth, unit), names.target(unit)].map(symbol);
  if (summary.activations.at(-1) === "softmax" && summary.loss !== "crossEntropy") {
    const [each, eachGoal] = ["ŷ", "t"].map((base) => symbol({ base, sub: "k" }));
    const others = outputs.slice(0, 4).map((value, k) => row(op("−"), number(value), bracketed(error(k))));
    return {
      symbols: [
        equals(scale, a, bracketed(minus(a, goal), op("−"), word("Σ"), each, bracketed(minus(each, eachGoal)))),
      ],
      numbers: [
        equals(scale, number(outputs[unit]), word("["), error(unit)),
        ...others,
        word(outputs.length > 4 ? "− ⋯]" : "]"),
      ],
    };
  }
  return { symbols: [equals(scale, bracketed(minus(a, goal)))], numbers: [equals(scale, bracketed(error(unit)))] };
}

export function deltaLines(model: Model, depth: number, unit: number): Equation[] {
  const { names, trace } = model;
  const chain = trace.chain({ layer: depth - 1, unit, input: 0 });
  const { symbols, numbers } = outputGradient(model, depth, unit, chain);
  const [delta, sum] = [names.delta(depth, unit), names.sum(depth, unit)].map(symbol);
  if (!chain.outputGradientAndSlope)
    return [{ name: delta, symbols: [equals(partial(LOSS, sum)), ...symbols], numbers, value: chain.delta }];
  const byOutput = partial(LOSS, symbol(names.output(depth, unit)));
  const slope = call(`${names.activation(depth)}′`, sum);
  return [
    { name: byOutput, symbols, numbers, value: chain.outputGradientAndSlope[0] },
    { name: slope, ...slopeOf(model, depth, unit), value: chain.outputGradientAndSlope[1] },
    {
      name: delta,
      symbols: [equals(byOutput, op("·"), slope)],
      numbers: [equals(product(...chain.outputGradientAndSlope))],
      value: chain.delta,
    },
  ];
}

/** The two slopes that are worked out from the unit's output. */
function slopeOf({ names, passes, summary }: Model, depth: number, unit: number): { symbols: Pieces; numbers: Pieces } {
  const written = (a: Formula): Pieces => {
    const activation = summary.activations[depth - 1];
    if (activation === "sigmoid") return [equals(a, op("·"), bracketed(minus(number(1), a)))];
    return activation === "tanh" ? [equals(minus(number(1), squared(a)))] : [];
  };
  return {
    symbols: written(symbol(names.output(depth, unit))),
    numbers: written(factor(passes.layers[depth]?.outputs[unit])),
  };
}

export function gradientLine(model: Model, id: WeightId): Equation {
  const { names, passes, summary, trace } = model;
  const isBias = id.input === summary.sizes[id.layer];
  const delta = passes.layers[id.layer + 1]?.deltas[id.unit];
  return {
    name: partial(LOSS, symbol(names.weight(id))),
    symbols: [
      equals(
        symbol(names.delta(id.layer + 1, id.unit)),
        !isBias && [op("·"), symbol(names.output(id.layer, id.input))],
      ),
    ],
    numbers: isBias ? [] : [equals(product(delta, inputOf(model, id)))],
    value: trace.gradients(id.layer, id.unit)[id.input],
  };
}
