// The network's answer for a case that is typed in, or for every row of a second file.

import { useEffect, useState } from "preact/hooks";
import type { Probe } from "../engine";
import { BYTE_ORDER_MARK, download } from "../files/download";
import { flawOf, readSheets } from "../files/sheets";
import { t } from "../i18n";
import { percent, pretty } from "../i18n/describe";
import { ClassName } from "../plane/Readout";
import { whileBusy } from "../state/busy";
import { useView } from "../state/loop";
import { complain, session, summary } from "../state/store";
import { FileButton } from "../ui/FileButton";
import { ColumnField } from "./ColumnField";
import { Heading } from "./Heading";

const MOST_FIELDS = 60;

async function predictFile(file: File): Promise<void> {
  const [sheet] = await readSheets(file, "UTF-8");
  const flaw = sheet && flawOf(sheet);
  if (flaw) throw flaw;
  const predicted = await whileBusy(file.size > 1e5, () => session.predictTable(sheet?.text ?? ""));
  download("predictions.csv", BYTE_ORDER_MARK + predicted);
}

export const PredictFile = () => (
  <FileButton label={t("Predict a file")} onChoose={(file) => predictFile(file).catch(complain)} />
);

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
