import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preview, Selection, Task } from "../engine";
import { explain, say, t } from "../i18n";
import { TASKS } from "../i18n/terms";
import { session } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Select, Toggle } from "../ui/fields";
import { incomingTable, openPrivate } from "../work/arrivals";
import { ColumnList } from "./ColumnList";
import { DateOrder, DecimalMark } from "./notation";
import { flawOf, isWorkbook, readSheets, type Sheet } from "./sheets";
import type { Draft } from "./table-worker";
import { useDraft } from "./useDraft";

const ENCODINGS = ["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1252", "Windows-1251", "UTF-16"];

const close = () => {
  incomingTable.value = undefined;
};

export function ImportDialog({ file }: { file: File }) {
  const [encoding, setEncoding] = useState("UTF-8");
  const [sheets, setSheets] = useState<Sheet[] | Error>();
  const [chosenSheet, setSheet] = useState<number>();
  // A workbook often opens with a sheet of notes.
  const sheet =
    chosenSheet ??
    (Array.isArray(sheets)
      ? Math.max(
          0,
          sheets.findIndex(({ text }) => text.includes('","')),
        )
      : 0);
  useEffect(() => void readSheets(file, encoding).then(setSheets, setSheets), [file, encoding]);

  const { draft: read, ...choice } = useDraft(Array.isArray(sheets) ? (sheets[sheet]?.text ?? "") : undefined);
  const draft = sheets instanceof Error ? sheets : ((sheets?.[sheet] && flawOf(sheets[sheet])) ?? read);

  const source = isWorkbook(file) ? (
    Array.isArray(sheets) &&
    sheets.length > 1 && (
      <Select
        label={t("Sheet")}
        value={sheet}
        options={sheets.map(({ name }, index) => [index, name] as const)}
        onChange={setSheet}
      />
    )
  ) : file.type.includes("charset") ? null : (
    <Select
      label={t("Encoding")}
      value={encoding}
      options={ENCODINGS.map((name) => [name, name] as const)}
      onChange={setEncoding}
    />
  );
  return (
    <Dialog title={file.name} onClose={close}>
      {draft && "preview" in draft ? (
        <Columns {...draft} {...choice}>
          {source}
        </Columns>
      ) : (
        <>
          <p role={draft ? "alert" : "status"} class={draft && "problem"}>
            {draft ? explain(draft) : t("Reading…")}
          </p>
          {source}
        </>
      )}
    </Dialog>
  );
}

interface ColumnsProps extends Draft {
  selection: Selection;
  isPending: boolean;
  choose: (selection: Selection) => void;
  children: ComponentChildren;
}

function Columns({ preview, points, testPoints, pictures, selection, isPending, choose, children }: ColumnsProps) {
  const { error, classes, columns, categories, dates, task, targets, image } = preview;
  const change = (part: Selection) => choose({ ...selection, ...part });
  const accept = async () => {
    const data = {
      task,
      classes,
      columns,
      dates,
      targets: targets.length,
      categories: categories.some(Boolean) ? categories : [],
    };
    const make = () =>
      pictures && image
        ? session.withPictures(pictures, { data: { ...data, image } })
        : session.withTable(points, testPoints, { data });
    if (await openPrivate(make, (pictures?.inputs ?? points).length > 60_000)) close();
  };
  return (
    <>
      {preview.couldBePictures && (
        <Toggle
          label={t("Each row is a picture")}
          checked={image !== null}
          onChange={(pictures) => choose({ pictures })}
        />
      )}
      {image ? (
        <p>
          {t("{width} × {height} pixels, labelled by “{name}”.", {
            width: image[0],
            height: image[1],
            name: preview.table[targets[0] ?? 0]?.name ?? "",
          })}
        </p>
      ) : (
        <ColumnList preview={preview} selection={selection} change={change} />
      )}
      {error ? (
        <p role="alert" class="problem">
          {say(error)}
        </p>
      ) : (
        <Summary {...preview} />
      )}
      <div class="form-grid">
        {!image && (
          <Select
            label={t("Task")}
            value={task}
            options={(Object.keys(TASKS) as Task[]).map((name) => [name, t(TASKS[name])] as const)}
            onChange={(task) => change({ task })}
          />
        )}
        <DecimalMark selection={selection} change={change} />
        {preview.table.some(({ kind }) => kind === "date") && <DateOrder selection={selection} change={change} />}
        {children}
      </div>
      <div class="row wrap reading-options">
        <Toggle
          label={t("The first row is a header")}
          checked={selection.header ?? preview.hasHeader}
          onChange={(header) => change({ header })}
        />
        <Toggle
          label={t("Capitals tell names apart")}
          checked={selection.keepApart ?? false}
          onChange={(keepApart) => change({ keepApart })}
        />
        <Toggle
          label={t("NA is a name")}
          checked={selection.naIsAName ?? false}
          onChange={(naIsAName) => change({ naIsAName })}
        />
      </div>
      <div class="row end">
        <button type="button" onClick={close}>
          {t("Cancel")}
        </button>
        <button type="button" class="primary" disabled={error !== null || isPending} onClick={accept}>
          {t("Import")}
        </button>
      </div>
    </>
  );
}

function Summary({ count, classes, notes, skipped, skippedCount }: Preview) {
  return (
    <>
      <p role="status">
        <strong>
          {classes.length > 0
            ? t("{count} points in these classes: {classes}", { count, classes: classes.join(", ") })
            : t("{count} points", { count })}
        </strong>{" "}
        {notes.map(say).join(" ")}
      </p>
      {skippedCount > 0 && (
        <>
          <p>{t("Rows skipped: {count}", { count: skippedCount })}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <ul class="skipped" tabIndex={0}>
            {skipped.map(({ line, reason }) => (
              <li key={line}>{t("Line {line}: {reason}", { line, reason: say(reason) })}</li>
            ))}
            {skippedCount > skipped.length && <li>…</li>}
          </ul>
        </>
      )}
    </>
  );
}
