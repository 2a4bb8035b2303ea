// The network's answer for every row of a second file.

import { useState } from "preact/hooks";
import type { Selection } from "../engine";
import { BYTE_ORDER_MARK, download } from "../files/download";
import { DateOrder, DecimalMark } from "../files/notation";
import { flawOf, readSheets } from "../files/sheets";
import { explain, messageIn, t } from "../i18n";
import { whileBusy } from "../state/busy";
import { complain, session, settings } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";

async function predict(file: File, selection: Selection): Promise<void> {
  const [sheet] = await readSheets(file, "UTF-8");
  const flaw = sheet && flawOf(sheet);
  if (flaw) throw flaw;
  const predicted = await whileBusy(file.size > 1e5, () => session.predictTable(sheet?.text ?? "", selection));
  download("predictions.csv", BYTE_ORDER_MARK + predicted);
}

const isAmbiguity = (error: unknown): boolean => messageIn(error)?.template.includes("is ambiguous") ?? false;

export function PredictFile() {
  /** A file that waits for the person to say how it writes its dates or numbers. */
  const [unclear, setUnclear] = useState<{ file: File; selection: Selection; error: unknown }>();
  const attempt = (file: File, selection: Selection = {}) =>
    predict(file, selection).then(
      () => setUnclear(undefined),
      (error) => (isAmbiguity(error) ? setUnclear({ file, selection, error }) : complain(error)),
    );
  const change = (part: Selection) => unclear && attempt(unclear.file, { ...unclear.selection, ...part });
  return (
    <>
      <FileButton label={t("Predict a file")} onChoose={(file) => attempt(file)} />
      {unclear && (
        <Dialog title={unclear.file.name} onClose={() => setUnclear(undefined)}>
          <p role="alert">{explain(unclear.error)}</p>
          <div class="form-grid">
            {settings.value.data.dates && <DateOrder selection={unclear.selection} change={change} />}
            <DecimalMark selection={unclear.selection} change={change} />
          </div>
        </Dialog>
      )}
    </>
  );
}
