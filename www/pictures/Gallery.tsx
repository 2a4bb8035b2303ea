// The most confident mistakes, or the pictures in one cell of the confusion matrix.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { scoredOn } from "../i18n/describe";
import { Heading } from "../results/Heading";
import { report, session, sessionsOpened } from "../state/store";
import { className } from "./Answer";
import { chooseRow, chosenRow } from "./chosen";
import { Pixels } from "./Pixels";

const MOST_SHOWN = 24;

export const openCell = signal<[truth: number, answer: number] | undefined>(undefined);
sessionsOpened.subscribe(() => (openCell.value = undefined));

function Picture({ row }: { row: number }) {
  return <Pixels pixels={useMemo(() => session.picture(row), [row, report.value?.edits])} />;
}

export function Gallery() {
  const cell = openCell.value;
  const exhibits = useMemo(() => session.gallery(cell, MOST_SHOWN), [cell, report.value]);
  const title = cell
    ? t("“{truth}” read as “{answer}”", { truth: className(cell[0]), answer: className(cell[1]) })
    : `${t("The most confident mistakes")} ${scoredOn(report.value?.findings.scored)}`;
  return (
    <>
      <Heading
        title={title}
        help={t(
          "Under each picture are its true class and the network's answer. Choose a number in the matrix to see its pictures.",
        )}
      >
        {cell && (
          <button type="button" class="quiet" onClick={() => (openCell.value = undefined)}>
            {t("All mistakes")}
          </button>
        )}
      </Heading>
      <div class="gallery" data-testid="gallery">
        {exhibits.map(({ row, truth, answer }) => (
          <button
            key={row}
            type="button"
            class="picture-button"
            aria-pressed={row === chosenRow.value}
            onClick={() => chooseRow(row)}
          >
            <Picture row={row} />
            {className(truth)} → {className(answer)}
          </button>
        ))}
        {exhibits.length === 0 && <p class="caption">{t("There are none.")}</p>}
      </div>
    </>
  );
}
