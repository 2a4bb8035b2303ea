// The gradient by each pixel, and the picture nudged along it.

import { useRef, useState } from "preact/hooks";
import type { Recognition } from "../engine";
import { t } from "../i18n";
import { percent } from "../i18n/describe";
import { useView } from "../state/loop";
import { session, summary } from "../state/store";
import { dark } from "../state/ui";
import { Select, Slider } from "../ui/fields";
import { className, useRecognition } from "./Answer";
import { chosenPixels } from "./chosen";
import { Pixels } from "./Pixels";

const MOST_LEVELS = 100;

const verdict = (recognition: Recognition | undefined): string =>
  recognition
    ? `${className(recognition.class)} (${percent(Math.min(1, recognition.outputs[recognition.class] ?? 0))})`
    : "–";

export function Fooling() {
  const pixels = chosenPixels.value;
  const [levels, setLevels] = useState(0);
  const [wanted, setWanted] = useState<number>();
  const [nudged, setNudged] = useState(pixels);
  const gradient = useRef<HTMLCanvasElement>(null);
  const [before, after] = [useRecognition(pixels), useRecognition(nudged)];
  const target = wanted === undefined || wanted === before?.class ? (before?.rival ?? 0) : wanted;
  useView(
    () => {
      if (!gradient.current || !summary.peek().image) return;
      session.paintGradient(gradient.current, pixels, target, dark.peek());
      setNudged(session.nudged(pixels, target, levels));
    },
    [pixels, target, levels, dark.value, before === undefined],
    100,
  );
  if (!before) return <p class="plane-note empty still">{t("Choose an example below, or draw on the pad first.")}</p>;

  const others = [...summary.value.classes.entries()].filter(([index]) => index !== before.class);
  const isFooled = levels > 0 && after !== undefined && after.class !== before.class;
  return (
    <div class="fooling">
      <figure>
        <Pixels pixels={pixels} label={t("The picture")} />
        <figcaption>
          {t("It reads")} <strong>{verdict(before)}</strong>
        </figcaption>
      </figure>
      <figure>
        <canvas ref={gradient} class="pixels" role="img" aria-label={t("The gradient by each pixel")} />
        <figcaption>{t("The gradient by each pixel")}</figcaption>
      </figure>
      <figure>
        <Pixels pixels={nudged} label={t("The nudged picture")} />
        <figcaption aria-live="polite" class={isFooled ? "problem" : undefined}>
          {isFooled ? t("Fooled: it reads") : t("It reads")} <strong data-testid="answer">{verdict(after)}</strong>
        </figcaption>
      </figure>
      <Select label={t("Towards")} value={target} options={others} onChange={setWanted} />
      <Slider
        label={t("Nudge")}
        value={levels}
        max={MOST_LEVELS}
        step={1}
        text={percent(levels / 255)}
        onInput={setLevels}
      />
      <p class="caption">
        {t(
          "Backpropagation can go one step further, to the pixels. More ink where the gradient is blue, and less where it is orange, makes “{name}” likelier. The slider moves every pixel that way by the same amount.",
          { name: className(target) },
        )}
      </p>
    </div>
  );
}
