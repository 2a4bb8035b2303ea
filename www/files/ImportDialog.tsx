import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Decimal, Preview, Selection, Task } from "../engine";
import { explain, say, t } from "../i18n";
import { TASKS } from "../i18n/terms";
import { session } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Table } from "../ui/Table";
import { incomingTable, openPrivate } from "../work/arrivals";
import { isWorkbook, readSheets, type Sheet } from "./sheets";
import type { Draft } from "./table-worker";
import { useDraft } from "./useDraft";

const ENCODINGS = ["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1252", "Windows-1251", "UTF-16"];
const MOST_COLUMNS_SHOWN = 40;

const close = () => {
  incomingTable.value = undefined;
};

export function ImportDialog({ file }: { file: File }) {
  const [encoding, setEncoding] = useState("UTF-8");
  const [sheets, setSheets] = useState<Sheet[] | Error>();
  const [sheet, setSheet] = useState(0);
  useEffect(() => void readSheets(file, encoding).then(setSheets, setSheets), [file, encoding]);

  const { draft: read, pending, choose } = useDraft(Array.isArray(sheets) ? (sheets[sheet]?.text ?? "") : undefined);
  const draft = sheets instanceof Error ? sheets : read;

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
        <Columns {...draft} pending={pending} choose={choose}>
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
  pending: Selection | undefined;
  choose: (selection: Selection) => void;
  children: ComponentChildren;
}

function Columns({ preview, points, pending, choose, children }: ColumnsProps) {
  const { error, classes } = preview;
  const selection = pending ?? preview.selection;
  const task = selection.task ?? preview.task;
  const change = (part: Partial<Selection>) => choose({ ...selection, ...part });
  const names = preview.names.map((name, index) => name || t("Column {number}", { number: index + 1 }));
  const columns = names.map((name, index) => [index, name] as const);
  const roleOf = (column: number) =>
    column === selection.x
      ? "x"
      : column === selection.y
        ? "y"
        : column === selection.label && task !== "curve"
          ? t("Label")
          : "";
  const marks: [Decimal | undefined, string][] = [
    [undefined, t("Automatic")],
    ["point", "1,234.5"],
    ["comma", "1.234,5"],
  ];
  const accept = async () => {
    const make = () => session.withTable(points, { data: { task, classes, columns: preview.columns } });
    if (await openPrivate(make, preview.count > 20_000)) close();
  };
  return (
    <>
      <div class="form-grid">
        <Select label="x" value={selection.x} options={columns} onChange={(x) => change({ x })} />
        <Select label="y" value={selection.y} options={columns} onChange={(y) => change({ y })} />
        {task !== "curve" && (
          <Select
            label={t("Label")}
            value={selection.label}
            options={columns}
            onChange={(label) => change({ label, task: undefined })}
          />
        )}
        <Select
          label={t("Task")}
          value={task}
          options={(Object.keys(TASKS) as Task[]).map((name) => [name, t(TASKS[name])] as const)}
          onChange={(task) => change({ task })}
        />
        <Select
          label={t("Decimal mark")}
          value={selection.decimal}
          options={marks}
          onChange={(decimal) => change({ decimal })}
        />
        {children}
      </div>
      <Table
        label={t("The first rows")}
        head={names
          .slice(0, MOST_COLUMNS_SHOWN)
          .map((name, column) => [roleOf(column) && <mark key="role">{roleOf(column)}</mark>, name])}
        rows={preview.rows.map((row) => row.slice(0, MOST_COLUMNS_SHOWN).map((cell) => cell.slice(0, 40) || "–"))}
      />
      {error ? (
        <p role="alert" class="problem">
          {say(error)}
        </p>
      ) : (
        <Summary {...preview} />
      )}
      <div class="row end">
        <button type="button" onClick={close}>
          {t("Cancel")}
        </button>
        <button type="button" class="primary" disabled={error !== null || pending !== undefined} onClick={accept}>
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
