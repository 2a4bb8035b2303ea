// Predicted against true, for amounts.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { pretty, scoredOn } from "../i18n/describe";
import { useView } from "../state/loop";
import { report, session } from "../state/store";
import { Heading } from "./Heading";

export function Fit() {
  const [pairs, setPairs] = useState<number[]>([]);
  useView(
    () => setPairs([...session.trueAndPredicted()].map((value) => (Number.isFinite(value) ? value : 0))),
    [],
    300,
  );
  const [low, high] = [Math.min(...pairs), Math.max(...pairs)];
  const place = (index: number) => ((((pairs[index] ?? 0) - low) / (high - low || 1)) * 100).toFixed(1);
  const dots = Array.from({ length: pairs.length / 2 }, (_, pair) => `M${place(2 * pair)} -${place(2 * pair + 1)}h0`);
  const title = `${t("Predicted against true")} ${scoredOn(report.value?.findings.scored)}`;
  return (
    <>
      <Heading
        title={title}
        help={t("Each dot is a row. Those that the network gets exactly right lie on the diagonal.")}
      />
      <svg class="fit" viewBox="-4 -108 108 120" role="img" aria-label={title}>
        <path class="frame" d="M0 -100v100h100M0 0l100 -100" />
        <path class="dots" d={dots.join("")} />
        <text y={-102}>↑ {t("predicted")}</text>
        <text y={8}>{pretty(low)}</text>
        <text x={50} y={8} text-anchor="middle">
          {t("true")} →
        </text>
        <text x={100} y={8} text-anchor="end">
          {pretty(high)}
        </text>
      </svg>
    </>
  );
}
