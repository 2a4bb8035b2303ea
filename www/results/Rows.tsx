// Each row with the network's answer, a page at a time.

import { useMemo, useState } from "preact/hooks";
import { dateText, type Listing, type Verdict } from "../engine";
import { t } from "../i18n";
import { pretty } from "../i18n/describe";
import { ClassName, outputsText } from "../plane/Readout";
import { useView } from "../state/loop";
import { edits, holdsDates, report, session, summary } from "../state/store";
import { training } from "../state/transport";
import { Toggle } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Sorter } from "../ui/Sorter";
import { Table } from "../ui/Table";

const PAGE = 8;
const MOST_COLUMNS = 30;

function Judgement({ point, answer, targets }: Verdict) {
  if (answer.class === null) return <>{pretty((answer.outputs[0] ?? 0) - (targets[0] ?? 0), 2)}</>;
  const isRight = answer.class === point.at(-1);
  return (
    <span class="class-name">
      <strong role="img" aria-label={isRight ? t("right") : t("wrong")}>
        {isRight ? "✓" : "✗"}
      </strong>
      <ClassName index={answer.class} />
    </span>
  );
}

export function Rows() {
  const { task, trainCount, validationCount, typical, columns, categories, classes } = summary.value;
  const classifies = task === "classification";
  const [listing, setListing] = useState<Listing>({ onlyMistakes: false, order: "row", isDescending: false });
  const [wanted, setFirst] = useState(0);
  const list = (change: Partial<Listing>) => {
    setListing({ ...listing, ...change });
    setFirst(0);
  };
  const onlyMistakes = listing.onlyMistakes && classifies;
  // An order by error holds still while training, and is made anew at each pause.
  const version =
    listing.order === "miss" ? training.value || report.value : onlyMistakes && report.value?.mistakesVersion;
  const listed = useMemo(() => session.listedRows({ ...listing, onlyMistakes }), [listing, edits.value, version]);
  const first = wanted < listed.length ? wanted : 0;
  const [rows, setRows] = useState<(Verdict & { index: number })[]>([]);
  const rowAt = (index: number) => {
    const verdict = session.verdict(index);
    return verdict ? { ...verdict, index } : [];
  };
  useView(() => setRows([...listed.subarray(first, first + PAGE)].flatMap(rowAt)), [first, listed], 200);

  const shown = [...Array(Math.min(typical.length, MOST_COLUMNS)).keys()];
  const sorter = (order: Listing["order"], name: string) => {
    const isChosen = JSON.stringify(order) === JSON.stringify(listing.order);
    return (
      <Sorter
        name={name}
        sign={Number(isChosen) * (listing.isDescending ? -1 : 1)}
        onClick={() => list({ order, isDescending: isChosen && !listing.isDescending })}
      />
    );
  };
  const cell = (value: number | undefined, column: number) =>
    (holdsDates(column) ? dateText(value ?? -1) : categories[column]?.[value ?? -1]) ?? pretty(value, 7);
  const roles = { train: "", validation: t("validation"), test: t("test") };
  const firstTest = listed.indexOf(trainCount + validationCount);
  return (
    <>
      <div class="row spread wrap">
        <h2>{t("Points")}</h2>
        <div class="row tight wrap">
          {classifies && (
            <Toggle
              label={t("Only the mistakes")}
              checked={onlyMistakes}
              onChange={(onlyMistakes) => list({ onlyMistakes })}
            />
          )}
          {firstTest >= PAGE && listing.order === "row" && (
            <button type="button" class="quiet" onClick={() => setFirst(firstTest)}>
              {t("Go to test points")}
            </button>
          )}
          <div class="row tight">
            <IconButton
              icon="left"
              label={t("Earlier points")}
              disabled={first === 0}
              onClick={() => setFirst(Math.max(0, first - PAGE))}
            />
            <IconButton
              icon="right"
              label={t("Later points")}
              disabled={first + PAGE >= listed.length}
              onClick={() => setFirst(first + PAGE)}
            />
          </div>
        </div>
      </div>
      <Table
        label={t("Points")}
        head={[
          sorter("row", t("No.")),
          sorter("miss", classifies ? t("Verdict") : t("Error")),
          t("Output"),
          sorter({ column: typical.length }, t("Target")),
          ...shown.map((column) => sorter({ column }, columns[column] ?? "")),
        ]}
        rows={rows.map((row) => [
          `${row.index + 1} ${roles[row.role]}`,
          <Judgement key="verdict" {...row} />,
          outputsText(row.answer.outputs),
          classifies ? classes[row.point.at(-1) ?? 0] : outputsText(row.targets),
          ...shown.map((column) => cell(row.point[column], column)),
        ])}
      />
      {onlyMistakes && listed.length === 0 && <p class="caption">{t("There are no mistakes.")}</p>}
    </>
  );
}
