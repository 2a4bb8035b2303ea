import { useEffect, useMemo, useRef } from "preact/hooks";
import type { WeightId } from "../engine";
import { t } from "../i18n";
import { plain } from "../i18n/describe";
import { dark } from "../state/ui";
import { chartScale, fitted, useSize } from "../ui/canvas";
import { LOSS, outputGradient } from "./equations";
import { Line } from "./Line";
import { bracketed, equals, fraction, joined, minus, number, op, partial, product, row, symbol } from "./math";
import { chosenWeight, type Model } from "./model";
import { asText } from "./names";
import { updateLines } from "./updates";
import { WeightPicker } from "./WeightPicker";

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
  const { nudge, above, below, estimate, agrees } = chain.check;
  const nudged = (sign: string) => row(LOSS, bracketed(w, op(sign), number(nudge)));
  return (
    <>
      <WeightPicker chosen={chosen} onChange={(id) => (chosenWeight.value = id)} />
      <Line
        name={partial(LOSS, w)}
        symbols={[equals(...joined("·", links))]}
        numbers={[equals(product(...values))]}
        value={chain.gradient}
      />
      <Line name={links[0]} {...outputGradient(model, depth, chosen.unit, chain)} value={values[0]} />
      <p class="caption">
        <strong>
          {agrees
            ? t("✓ A nudge each way agrees:")
            : t("A nudge each way differs, since the curve has a corner or a sharp turn here:")}
        </strong>
      </p>
      <Line
        name={fraction(minus(nudged("+"), nudged("−")), product(2, nudge))}
        symbols={[]}
        numbers={[equals(fraction(minus(number(above, 7), number(below, 7)), number(2 * nudge)))]}
        value={estimate}
      />
      {updateLines(model, chosen).map((line, index) => (
        <Line key={index} {...line} />
      ))}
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
