// A wide network's steps, a layer at a time and in matrix form.

import { LOSS } from "./equations";
import {
  bracketed,
  call,
  type Equation,
  equals,
  type Formula,
  matrix,
  minus,
  number,
  op,
  partial,
  power,
  row,
  symbol,
  word,
} from "./math";
import type { Model } from "./model";
import { isPlainDescent } from "./updates";

const named = (base: string, depth: number): Formula => power(symbol({ base }), word(`(${depth})`));
const transposed = (name: Formula): Formula => power(name, word("T"));
const column = (values: number[] = []): Formula => matrix(values.length, 1, (unit) => values[unit]);

/** A layer's weights or their like, without the biases. */
function weightMatrix(
  { summary: { sizes }, trace }: Model,
  depth: number,
  kind: "weights" | "gradients" | "updated",
): Formula {
  return matrix(sizes[depth] ?? 0, sizes[depth - 1] ?? 0, (unit, input) => trace[kind](depth - 1, unit)[input]);
}

function biasColumn({ summary: { sizes }, trace }: Model, depth: number, kind: "weights" | "updated"): Formula {
  return matrix(sizes[depth] ?? 0, 1, (unit) => trace[kind](depth - 1, unit).at(-1));
}

const hasBias = ({ summary }: Model): boolean => summary.experiment.network?.bias ?? true;

export function forwardLines(model: Model, depth: number): Equation[] {
  const [before, layer] = [model.passes.layers[depth - 1], model.passes.layers[depth]];
  const z = named("z", depth);
  return [
    {
      name: z,
      symbols: [equals(named("W", depth), named("a", depth - 1), hasBias(model) && [op("+"), named("b", depth)])],
      numbers: [
        equals(weightMatrix(model, depth, "weights")),
        column(before?.passedOn.slice(0, -1)),
        hasBias(model) && [op("+"), biasColumn(model, depth, "weights")],
        equals(column(layer?.preActivations)),
      ],
    },
    {
      name: named("a", depth),
      symbols: [equals(call(model.names.activation(depth), z))],
      numbers: [equals(column(layer?.outputs))],
    },
  ];
}

export function backwardLines(model: Model, depth: number): Equation[] {
  const { summary, passes, names, trace } = model;
  const [delta, z] = [named("δ", depth), named("z", depth)];
  const slope = [op("⊙"), call(`${names.activation(depth)}′`, z)];
  const { outputGradientAndSlope, errorFactor } = trace.chain({ layer: depth - 1, unit: 0, input: 0 });
  const error = row(
    errorFactor !== 1 && number(errorFactor),
    bracketed(minus(named("a", depth), symbol({ base: "t" }))),
  );
  const source =
    depth < summary.sizes.length - 1
      ? [bracketed(transposed(named("W", depth + 1)), named("δ", depth + 1)), slope]
      : outputGradientAndSlope
        ? [error, slope]
        : summary.loss === "crossEntropy"
          ? error
          : partial(LOSS, z);
  return [
    { name: delta, symbols: [equals(source)], numbers: [equals(column(passes.layers[depth]?.deltas))] },
    {
      name: partial(LOSS, named("W", depth)),
      symbols: [equals(delta, transposed(named("a", depth - 1)))],
      numbers: [equals(weightMatrix(model, depth, "gradients"))],
    },
    ...(hasBias(model) ? [{ name: partial(LOSS, named("b", depth)), symbols: [equals(delta)], numbers: [] }] : []),
  ];
}

export function newWeightLines(model: Model, depth: number): Equation[] {
  const moved = (name: Formula, values: Formula, isPlain: boolean): Equation => ({
    name,
    symbols: isPlain ? [[op("←"), minus(name, [symbol({ base: "η" }), partial(LOSS, name)])]] : [],
    numbers: [[op(isPlain ? "=" : "←"), values]],
  });
  const isPlain = isPlainDescent(model);
  const biases = moved(
    named("b", depth),
    biasColumn(model, depth, "updated"),
    isPlain && !model.summary.experiment.training?.holdBiases,
  );
  return [
    moved(named("W", depth), weightMatrix(model, depth, "updated"), isPlain),
    ...(hasBias(model) ? [biases] : []),
  ];
}
