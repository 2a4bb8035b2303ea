// The lines of each step. Every number in them comes from the engine's trace.

import type { Chain, WeightId } from "../engine";
import { t } from "../i18n";
import { termText } from "../i18n/describe";
import { OPTIMIZERS } from "../i18n/terms";
import type { Settings } from "../state/store";
import {
  bracketed,
  call,
  equals,
  type Formula,
  factor,
  fraction,
  joined,
  number,
  op,
  partial,
  product,
  result,
  row,
  squared,
  sumPieces,
  symbol,
  word,
} from "./math";
import { fanIn, type Model } from "./model";

type Pieces = Formula[];

export const LOSS = symbol({ base: "L" });

const inputOf = ({ passes }: Model, { layer, input }: WeightId): number | undefined =>
  passes.layers[layer]?.passedOn[input];

export function inputLine({ names, passes }: Model, unit: number): Pieces {
  return [symbol(names.output(0, unit)), result(passes.layers[0]?.outputs[unit])];
}

export function targetLine({ names, passes }: Model, unit: number): Pieces {
  return [symbol(names.target(unit)), result(passes.targets[unit])];
}

export function sumLine(model: Model, depth: number, unit: number): Pieces {
  const { names, summary, trace, passes } = model;
  const layer = depth - 1;
  const weights = trace.weights(depth - 1, unit);
  const count = fanIn(summary, layer);
  const bias = summary.sizes[layer];
  const inSymbols = (input: number) =>
    row(symbol(names.weight({ layer, unit, input })), input !== bias && [op("·"), symbol(names.output(layer, input))]);
  const inNumbers = (input: number) =>
    input === bias ? factor(weights[input]) : product(weights[input], inputOf(model, { layer, unit, input }));
  return [
    symbol(names.sum(depth, unit)),
    ...(count <= 4 ? sumPieces(count, inSymbols) : []),
    ...sumPieces(count, inNumbers),
    result(passes.layers[depth]?.preActivations[unit]),
  ];
}

export function activationLine({ names, passes }: Model, depth: number, unit: number): Pieces {
  const { preActivations: sums = [], outputs = [], kept = [] } = passes.layers[depth] ?? {};
  const name = names.activation(depth);
  const output = names.output(depth, unit);
  if (kept[unit] === 0) return [symbol(output), result(0), word(`\u00a0${t("(dropped out)")}`)];
  const argument =
    name === "softmax"
      ? joined(",", [...sums.slice(0, 6).map((sum) => number(sum)), ...(sums.length > 6 ? [op("…")] : [])])
      : number(sums[unit]);
  const boost =
    kept[unit] !== 1 && word(`\u00a0${t("(then × {factor} for dropout)", { factor: (kept[unit] ?? 1).toFixed(3) })}`);
  return [
    symbol(output),
    !output.of && name !== "softmax" && equals(call(name, symbol(names.sum(depth, unit)))),
    equals(call(name, argument)),
    result(outputs[unit]),
    boost,
  ].filter(Boolean);
}

export function lossLine({ names, passes, summary }: Model): Pieces {
  const { outputs = [] } = passes.layers.at(-1) ?? {};
  const count = outputs.length;
  const minus = (left: Formula, right: Formula) => row(left, op("−"), right);
  const share =
    summary.loss === "halfSse" ? fraction(number(1), number(2)) : count > 1 && fraction(number(1), number(count));
  if (summary.loss !== "crossEntropy") {
    const inSymbols = (unit: number) =>
      row(
        share,
        squared(bracketed(minus(symbol(names.output(summary.sizes.length - 1, unit)), symbol(names.target(unit))))),
      );
    const inNumbers = (unit: number) =>
      row(share, squared(bracketed(minus(number(outputs[unit]), factor(passes.targets[unit])))));
    return [LOSS, ...sumPieces(count, inSymbols, 5), ...sumPieces(count, inNumbers), result(passes.loss)];
  }
  // Each target is 0 or 1, so one of the cross-entropy's two terms always vanishes.
  const isSoftmax = summary.activations.at(-1) === "softmax";
  const units = isSoftmax ? [passes.targets.indexOf(1)] : [...outputs.keys()];
  const term = (show: (unit: number) => Formula) => (index: number) => {
    const unit = units[index] ?? 0;
    return row(
      op("−"),
      !isSoftmax && share,
      call("ln", passes.targets[unit] === 1 ? show(unit) : minus(number(1), show(unit))),
    );
  };
  const inSymbols = term((unit) => symbol(names.output(summary.sizes.length - 1, unit)));
  return [
    LOSS,
    ...sumPieces(units.length, inSymbols, 5),
    ...sumPieces(
      units.length,
      term((unit) => number(outputs[unit], 5)),
    ),
    result(passes.loss),
  ];
}

/** ∂L/∂a for a unit, or ∂L/∂z where the loss goes straight to the delta: in symbols, and in numbers. */
export function outputGradient(
  { names, passes, summary }: Model,
  depth: number,
  unit: number,
  chain: Chain,
): [Pieces, Pieces] {
  const { paths, errorFactor, kept } = chain;
  if (paths.length > 0) {
    const scale = kept === 1 ? [] : [kept];
    const inSymbols = (next: number) =>
      row(
        symbol(names.weight({ layer: depth, unit: next, input: unit })),
        op("·"),
        symbol(names.delta(depth + 1, next)),
      );
    return [
      sumPieces(paths.length, inSymbols, 5),
      sumPieces(paths.length, (next) => product(...scale, ...(paths[next] ?? []))),
    ];
  }
  const scale = errorFactor !== 1 && [number(errorFactor), op("·")];
  const output = passes.layers[depth]?.outputs[unit];
  const target = passes.targets[unit];
  const a = symbol(names.output(depth, unit));
  const goal = symbol(names.target(unit));
  if (summary.activations.at(-1) === "softmax" && summary.loss !== "crossEntropy") {
    const each = symbol({ base: "ŷ", sub: "k" });
    const eachGoal = symbol({ base: "t", sub: "k" });
    const outputs = passes.layers[depth]?.outputs ?? [];
    const others = outputs
      .slice(0, 4)
      .map((value, k) => row(op("−"), number(value), bracketed(number(value), op("−"), number(passes.targets[k]))));
    return [
      [equals(scale, a, bracketed(a, op("−"), goal, op("−"), word("Σ"), each, bracketed(each, op("−"), eachGoal)))],
      [
        equals(scale, number(output), word("["), number(output), op("−"), number(target)),
        ...others,
        word(outputs.length > 4 ? "− ⋯]" : "]"),
      ],
    ];
  }
  return [
    [equals(scale, bracketed(a, op("−"), goal))],
    [equals(scale, bracketed(number(output), op("−"), factor(target)))],
  ];
}

export function deltaLines(model: Model, depth: number, unit: number): Pieces[] {
  const { names, trace } = model;
  const chain = trace.chain({ layer: depth - 1, unit, input: 0 });
  const [inSymbols, inNumbers] = outputGradient(model, depth, unit, chain);
  const delta = symbol(names.delta(depth, unit));
  const sum = symbol(names.sum(depth, unit));
  if (!chain.outputGradientAndSlope)
    return [[delta, equals(partial(LOSS, sum)), ...inSymbols, ...inNumbers, result(chain.delta)]];
  const byOutput = partial(LOSS, symbol(names.output(depth, unit)));
  return [
    [
      byOutput,
      ...(chain.paths.length <= 3 ? inSymbols : []),
      ...inNumbers,
      equals(number(chain.outputGradientAndSlope[0])),
    ],
    [
      delta,
      equals(byOutput, op("·"), call(`${names.activation(depth)}′`, sum)),
      equals(product(...chain.outputGradientAndSlope)),
      result(chain.delta),
    ],
  ];
}

export function gradientLine(model: Model, id: WeightId): Pieces {
  const { names, passes, summary, trace } = model;
  const isBias = id.input === summary.sizes[id.layer];
  const delta = passes.layers[id.layer + 1]?.deltas[id.unit];
  const inSymbols = equals(
    symbol(names.delta(id.layer + 1, id.unit)),
    !isBias && [op("·"), symbol(names.output(id.layer, id.input))],
  );
  return [
    partial(LOSS, symbol(names.weight(id))),
    inSymbols,
    !isBias && equals(product(delta, inputOf(model, id))),
    result(trace.gradients(id.layer, id.unit)[id.input]),
  ].filter(Boolean);
}

/** Only plain SGD's step is the rate times the gradient. Any other is shown as the optimiser made it. */
function isPlainDescent({ summary }: Model): boolean {
  const { optimizer, l1, l2 } = (summary.experiment as Settings).training;
  return optimizer.kind === "sgd" && summary.momenta.every((momentum) => momentum === 0) && l1 + l2 === 0;
}

export function updateLine(model: Model, id: WeightId, rate: number): Pieces {
  const { trace, names } = model;
  const [weight = 0, gradient, updated = 0] = [trace.weights, trace.gradients, trace.updated].map(
    (read) => read.call(trace, id.layer, id.unit)[id.input],
  );
  const step = isPlainDescent(model) ? product(rate, gradient) : factor(weight - updated);
  return [[symbol(names.weight(id)), op("←"), number(weight, 5), op("−"), step], result(updated, 5)];
}

export function optimizerNote(model: Model): string {
  if (isPlainDescent(model))
    return t("Each weight moves against its gradient, by the learning rate times that gradient.");
  const term = OPTIMIZERS[(model.summary.experiment as Settings).training.optimizer.kind];
  return `${termText(term)} ${t("The step shown includes the optimiser's memory and any penalty.")}`;
}
