import { useEffect, useMemo, useRef } from "preact/hooks";
import type { WeightId } from "../engine";
import { t } from "../i18n";
import { plain } from "../i18n/describe";
import { send } from "../state/store";
import { dark } from "../state/ui";
import { chartScale, fitted, useSize } from "../ui/canvas";
import { NumberField, Select } from "../ui/fields";
import { LOSS, outputGradient, updateLine } from "./equations";
import { bracketed, equals, fraction, joined, Line, number, op, partial, product, result, row, symbol } from "./math";
import { chosenWeight, fanIn, type Model } from "./model";
import { asText } from "./names";
import { weightsShown } from "./StepLines";

const upTo = (count: number, name: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => [index, name(index)] as const);

export function WeightPicker({ model: { summary, names }, chosen }: { model: Model; chosen: WeightId }) {
  const choose = (change: Partial<WeightId>) => (chosenWeight.value = { ...chosen, ...change });
  const layers = summary.sizes.length - 1;
  return (
    <div class="weight-picker">
      <Select
        label={t("Layer")}
        value={chosen.layer}
        options={upTo(layers, (layer) => (layer === layers - 1 ? t("Output") : String(layer + 1)))}
        onChange={(layer) => choose({ layer })}
      />
      <Select
        label={t("Unit")}
        value={chosen.unit}
        options={upTo(summary.sizes[chosen.layer + 1] ?? 0, (unit) => String(unit + 1))}
        onChange={(unit) => choose({ unit })}
      />
      <Select
        label={t("Weight")}
        value={chosen.input}
        options={upTo(fanIn(summary, chosen.layer), (input) =>
          asText({ ...names.weight({ ...chosen, input }), sup: undefined }),
        )}
        onChange={(input) => choose({ input })}
      />
    </div>
  );
}

/** One weight's chain rule, its check, and the loss along it. */
export function WeightView({ model, chosen }: { model: Model; chosen: WeightId }) {
  const { names, trace } = model;
  const chain = useMemo(() => trace.chain(chosen), [trace, JSON.stringify(chosen)]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const labels: [string, string, string, string] = [
    asText(names.weight(chosen)),
    t("This point's loss"),
    t("now"),
    t("after the step"),
  ];
  useEffect(() => {
    const sized = fitted(canvas.current, size);
    if (sized) trace.paintSlice(sized, chosen, labels, dark.value, chartScale(size));
  }, [chain, size.width, size.height, size.scale, dark.value, String(labels)]);

  const depth = chosen.layer + 1;
  const [w, z, a] = [names.weight(chosen), names.sum(depth, chosen.unit), names.output(depth, chosen.unit)].map(symbol);
  const links = chain.outputGradientAndSlope
    ? [partial(LOSS, a), partial(a, z), partial(z, w)]
    : [partial(LOSS, z), partial(z, w)];
  const values = [...(chain.outputGradientAndSlope ?? [chain.delta]), chain.input];
  const [inSymbols, inNumbers] = outputGradient(model, depth, chosen.unit, chain);
  const { nudge, above, below, estimate, agrees } = chain.check;
  const nudged = (sign: string) => row(LOSS, bracketed(w, op(sign), number(nudge)));
  return (
    <>
      <Line
        pieces={[partial(LOSS, w), equals(...joined("·", links)), equals(product(...values)), result(chain.gradient)]}
      />
      <Line pieces={[links[0], ...inSymbols, ...inNumbers, equals(number(values[0]))]} />
      <p class="caption">
        <strong>
          {agrees
            ? t("✓ A nudge each way agrees:")
            : t("A nudge each way differs, since the curve has a corner or a sharp turn here:")}
        </strong>
      </p>
      <Line
        pieces={[
          fraction([nudged("+"), op("−"), nudged("−")], product(2, nudge)),
          equals(fraction([number(above, 7), op("−"), number(below, 7)], number(2 * nudge))),
          result(estimate),
        ]}
      />
      <Line pieces={updateLine(model, chosen, chain.rate)} />
      <div class="plot slice">
        <canvas
          ref={canvas}
          role="img"
          aria-label={t("The loss along this weight, with its tangent. The step takes it from {before} to {after}.", {
            before: plain(model.passes.loss),
            after: plain(chain.lossAfter),
          })}
        />
      </div>
      <p class="caption">
        {chain.lossAfter > model.passes.loss * 1.0001
          ? t("This step ends higher than it began. Too large a learning rate overshoots like this.")
          : t("The dashed tangent's slope is the gradient. Raise the learning rate to see the step overshoot.")}
      </p>
    </>
  );
}

/** For checking homework: every weight in view, as a field. */
export function WeightForm({ model, chosen }: { model: Model; chosen: WeightId }) {
  const { summary, names, trace } = model;
  const depths = summary.parameters <= 40 ? summary.sizes.slice(1).map((_, index) => index + 1) : [chosen.layer + 1];
  const ids = depths.flatMap((depth) => weightsShown(model, depth, chosen));
  const isBias = (id: WeightId) => Number(id.input === summary.sizes[id.layer]);
  return (
    <>
      <p class="caption">
        {t("Type the weights from an exercise, then check each line. The Results tab adds a point by its coordinates.")}
      </p>
      <div class="weight-form">
        {ids
          .sort((a, b) => isBias(a) - isBias(b))
          .map((id) => (
            <NumberField
              key={JSON.stringify(id)}
              label={asText(names.weight(id))}
              value={Number(plain(trace.weights(id.layer, id.unit)[id.input], 5))}
              onCommit={(value) => send({ setWeight: { id, value } })}
            />
          ))}
      </div>
    </>
  );
}
