// The lines that take a weight from its gradient to its new value, under each optimiser.

import type { WeightId, Working } from "../engine";
import { t } from "../i18n";
import { termText } from "../i18n/describe";
import { OPTIMIZERS } from "../i18n/terms";
import type { Settings } from "../state/store";
import { inputOf, LOSS } from "./equations";
import {
  bracketed,
  call,
  type Equation,
  equals,
  type Formula,
  factor,
  fraction,
  minus,
  number,
  op,
  partial,
  power,
  product,
  root,
  row,
  squared,
  symbol,
  word,
} from "./math";
import type { Model } from "./model";

const [RATE, G, M, V, M_HAT, V_HAT] = ["η", "g", "m", "v", "m̂", "v̂"].map((base) => symbol({ base }));
const EPSILON = 1e-8;

const trainingOf = ({ summary }: Model) => ({ ...(summary.experiment as Settings).training, l2: summary.l2 });
const times = (left: Formula, right: Formula): Formula => row(left, op("·"), right);

/** An equation whose symbols and numbers are two fillings of one form. */
function line(
  name: Formula,
  form: (...parts: Formula[]) => Formula,
  parts: [Formula, number][],
  value: number,
  sign = "=",
): Equation {
  return {
    name,
    symbols: [[op(sign), form(...parts.map(([letter]) => letter))]],
    numbers: [equals(form(...parts.map(([, value]) => factor(value))))],
    value,
  };
}

/** The gradient as the optimiser gets it. */
function gradientOf(model: Model, id: WeightId, { gradient, weight, penalised }: Working): Equation[] {
  const { l1, l2 } = trainingOf(model);
  const w = symbol(model.names.weight(id));
  const isBias = id.input === model.summary.sizes[id.layer];
  const form = (slope: Formula, w: Formula) =>
    row(
      slope,
      !isBias && [l2 > 0 && [op("+"), times(number(l2), w)], l1 > 0 && [op("+"), times(number(l1), call("sign", w))]],
    );
  const whole = line(
    G,
    form,
    [
      [partial(LOSS, w), gradient],
      [w, weight],
    ],
    penalised,
  );
  return [isBias || l1 + l2 === 0 ? { ...whole, numbers: [] } : whole];
}

const average = (keep: number) => (old: Formula, latest: Formula) =>
  row(times(number(keep), old), op("+"), times(number(1 - keep), latest));
const averageSquare = (keep: number) => (old: Formula, g: Formula) => average(keep)(old, squared(g));
const overRoot = (above: Formula, below: Formula) => fraction(above, [root(below), op("+"), number(EPSILON)]);

/** The optimiser's own lines, and the direction that the rate multiplies. Adadelta and Rprop show only their step. */
function direction(
  model: Model,
  id: WeightId,
  working: Working,
): [Equation[], (...parts: Formula[]) => Formula, [Formula, number][]] | undefined {
  const { kind, nesterov } = trainingOf(model).optimizer;
  const { penalised: g, before, after, corrections } = working;
  const momentum = model.summary.momenta[id.layer] ?? 0;
  const square = (form: (old: Formula, g: Formula) => Formula) =>
    line(
      V,
      form,
      [
        [V, before[1]],
        [G, g],
      ],
      after[1],
      "←",
    );
  const carried = (v: Formula, g: Formula) => row(times(number(momentum), v), op("+"), g);
  const alone = (part: Formula) => part;
  switch (kind) {
    case "sgd": {
      if (momentum === 0) return [[], alone, [[G, g]]];
      const velocity = line(
        V,
        carried,
        [
          [V, before[0]],
          [G, g],
        ],
        after[0],
        "←",
      );
      return [
        [velocity],
        nesterov ? (v, g) => bracketed(carried(v, g)) : alone,
        [
          [V, after[0]],
          [G, g],
        ],
      ];
    }
    case "adam": {
      const [mean, meanSquare] = [after[0] / corrections[0], after[1] / corrections[1]];
      const share = (beta: number) => minus(number(1), power(number(beta), symbol({ base: "t" })));
      const lines = [
        line(
          M,
          average(0.9),
          [
            [M, before[0]],
            [G, g],
          ],
          after[0],
          "←",
        ),
        square(averageSquare(0.999)),
        line(
          M_HAT,
          fraction,
          [
            [M, after[0]],
            [share(0.9), corrections[0]],
          ],
          mean,
        ),
        line(
          V_HAT,
          fraction,
          [
            [V, after[1]],
            [share(0.999), corrections[1]],
          ],
          meanSquare,
        ),
      ];
      return [
        lines,
        overRoot,
        [
          [M_HAT, mean],
          [V_HAT, meanSquare],
        ],
      ];
    }
    case "rmsprop":
      return [
        [square(averageSquare(0.99))],
        overRoot,
        [
          [G, g],
          [V, after[1]],
        ],
      ];
    case "adagrad":
      return [
        [square((v, g) => row(v, op("+"), squared(g)))],
        (g, v) => fraction(g, root(v)),
        [
          [G, g],
          [V, after[1]],
        ],
      ];
    default:
      return undefined;
  }
}

export function isPlainDescent(model: Model): boolean {
  const { optimizer, l1, l2 } = trainingOf(model);
  return optimizer.kind === "sgd" && model.summary.momenta.every((momentum) => momentum === 0) && l1 + l2 === 0;
}

/** The last line gives the new weight. */
export function updateLines(model: Model, id: WeightId): Equation[] {
  const { names, passes, summary, trace } = model;
  const working = trace.working(id);
  const { weight, gradient, rate, updated } = working;
  const { optimizer, holdBiases, l1, l2 } = trainingOf(model);
  const w = symbol(names.weight(id));
  const isBias = id.input === summary.sizes[id.layer];
  if (isBias && holdBiases)
    return [{ name: w, symbols: [], numbers: [], value: weight, note: word(`\u00a0${t("(held fixed)")}`) }];
  const step = (form: (...parts: Formula[]) => Formula, parts: [Formula, number][]) =>
    line(
      w,
      (w, rate, ...rest) => minus(w, times(rate, form(...rest))),
      [[w, weight], [RATE, rate], ...parts],
      updated,
      "←",
    );

  if (optimizer.kind === "perceptron" && l1 + l2 === 0) {
    const form = (w: Formula, rate: Formula, target: Formula, y: Formula, x: Formula) =>
      row(w, op("+"), times(rate, bracketed(minus(target, y))), !isBias && [op("·"), x]);
    const parts: [Formula, number][] = [
      [symbol(names.target(id.unit)), passes.targets[id.unit] ?? 0],
      [symbol(names.output(1, id.unit)), passes.layers[1]?.outputs[id.unit] ?? 0],
      [symbol(names.output(0, id.input)), inputOf(model, id) ?? 1],
    ];
    return [line(w, form, [[w, weight], [RATE, rate], ...parts], updated, "←")];
  }
  if (isPlainDescent(model)) return [step((slope) => slope, [[partial(LOSS, w), gradient]])];
  const [lines = [], form, parts] = direction(model, id, working) ?? [];
  const bare = {
    name: w,
    symbols: [],
    numbers: [[op("←"), minus(number(weight), product(weight - updated))]],
    value: updated,
  };
  const last = form && parts ? step(form, parts) : bare;
  const isStopped = l1 > 0 && updated === 0 && !isBias;
  return [
    ...gradientOf(model, id, working),
    ...lines,
    isStopped ? { ...last, note: word(`\u00a0${t("(L1 stops it at zero)")}`) } : last,
  ];
}

export function optimizerNote(model: Model): string {
  if (isPlainDescent(model))
    return t("Each weight moves against its gradient, by the learning rate η times that gradient.");
  return termText(OPTIMIZERS[trainingOf(model).optimizer.kind]);
}
