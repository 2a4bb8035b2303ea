// The network's answer for a case that is typed in.

import { useEffect, useState } from "preact/hooks";
import type { Probe } from "../engine";
import { t } from "../i18n";
import { percent, pretty } from "../i18n/describe";
import { ClassName } from "../plane/Readout";
import { useView } from "../state/loop";
import { session, summary } from "../state/store";
import { ColumnField } from "./ColumnField";
import { Heading } from "./Heading";
import { PredictFile } from "./PredictFile";

const MOST_FIELDS = 60;

export function NewCase() {
  const { typical, columns, activations } = summary.value;
  const [typed, setTyped] = useState<Record<number, number>>({});
  const [answer, setAnswer] = useState<Probe>();
  useEffect(() => setTyped({}), [String(columns)]);
  const row = typical.map((value, column) => typed[column] ?? value);
  useView(
    () => setAnswer(summary.peek().typical.length === row.length ? session.answer(Float64Array.from(row)) : undefined),
    [String(row)],
    200,
  );

  const field = (value: number, column: number) => (
    <ColumnField
      key={column}
      column={column}
      value={Number(value.toPrecision(13))}
      isLive
      onChange={(value) => setTyped({ ...typed, [column]: value })}
    />
  );
  const [first = 0, ...others] = answer?.outputs ?? [];
  const sureness =
    ["sigmoid", "softmax"].includes(activations.at(-1) ?? "") &&
    Math.max(first, ...(others.length > 0 ? others : [1 - first]));
  return (
    <>
      <Heading
        title={t("A new case")}
        help={t(
          "The fields start at typical values. A file needs columns with the same names, and comes back with the answers added.",
        )}
      >
        <p class="probe-answer grow" role="status">
          →{" "}
          {answer?.class == null ? (
            answer?.outputs.map((value, target) => `${columns[typical.length + target]} ${pretty(value, 4)}`).join(", ")
          ) : (
            <>
              {columns.at(-1)}: <ClassName index={answer.class} /> {sureness && percent(sureness)}
            </>
          )}
        </p>
        <PredictFile />
      </Heading>
      {answer?.isFarOut && (
        <p class="problem">
          {t("A value lies far outside those that the network learnt from, so do not trust this answer.")}
        </p>
      )}
      <div class="case-form">{row.slice(0, MOST_FIELDS).map(field)}</div>
    </>
  );
}
