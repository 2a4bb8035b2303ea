// The score beside two baselines, and the inputs that it owes most to.

import { useState } from "preact/hooks";
import type { Verdicts } from "../engine";
import { t } from "../i18n";
import { FEATURES, percent, scoredOn } from "../i18n/describe";
import { completed, useView } from "../state/loop";
import { session, summary } from "../state/store";
import { training } from "../state/transport";
import { Meter } from "../ui/Meter";
import { Heading } from "./Heading";

const MOST_INPUTS_SHOWN = 10;

export function Appraisal() {
  const [verdicts, setVerdicts] = useState<Verdicts>();
  useView(
    function* () {
      if (summary.peek().trainCount === 0) return setVerdicts(undefined);
      const appraisal = session.appraise();
      yield* completed(appraisal);
      setVerdicts(appraisal.verdicts());
      appraisal.free();
    },
    [training.value],
    1500,
  );
  const { task, features, columns } = summary.value;
  const classifies = task === "classification";
  const text = (score = Number.NaN) =>
    !Number.isFinite(score)
      ? "–"
      : classifies
        ? percent(score)
        : score < -9
          ? "< −9"
          : (Number(score.toFixed(2)) + 0).toFixed(2).replace("-", "−");
  const names =
    features.length > 0
      ? features.map((feature) => columns[["x", "y"].indexOf(feature)] ?? FEATURES[feature])
      : columns;
  const ranked = [...(verdicts?.importance ?? []).entries()].sort((a, b) => b[1] - a[1]).slice(0, MOST_INPUTS_SHOWN);
  const scores = [
    [t("This network"), verdicts?.network],
    [t("A linear model"), verdicts?.linear],
    [classifies ? t("The commonest class") : t("The mean"), verdicts?.guess],
  ] as const;
  return (
    <>
      <section>
        <Heading
          title={`${classifies ? t("Right answers") : "R²"} ${scoredOn(verdicts?.role)}`}
          help={t(
            "A network is worth its trouble only if it beats a model with no hidden layer, and always giving the same answer.",
          )}
        />
        <ul>
          {scores.map(([name, score = Number.NaN]) => (
            <Meter key={name} name={name} share={score} text={text(score)} />
          ))}
        </ul>
      </section>
      <section hidden={summary.value.image !== null}>
        {" "}
        <Heading
          title={t("Which inputs matter")}
          help={t("What the score loses when one column's values are shuffled among the rows.")}
        />
        <ul>
          {ranked.map(([column, loss]) => (
            <Meter
              key={column}
              name={names[column] ?? ""}
              share={loss / Math.max(0.05, ranked[0]?.[1] ?? 0)}
              text={text(Math.max(0, loss))}
            />
          ))}
        </ul>
      </section>
    </>
  );
}
