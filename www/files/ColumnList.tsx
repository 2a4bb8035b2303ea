// The import preview's table: a row for each column of the file.

import type { ColumnPreview, Kind, Preview, Selection } from "../engine";
import { say, t } from "../i18n";
import { Bars } from "../ui/Bars";
import { Menu } from "../ui/Menu";
import { Table } from "../ui/Table";

/** More than this would take long to lay out, and nobody goes through them one by one. */
const MOST_SHOWN = 120;

type Role = "input" | "target" | "alsoTarget" | "unused";

interface ColumnListProps {
  preview: Preview;
  selection: Selection;
  change: (part: Selection) => void;
}

export function ColumnList({ preview, selection, change }: ColumnListProps) {
  const { inputs, targets, table } = preview;
  const kinds: Record<Kind, string> = {
    number: t("Number"),
    category: t("Category"),
    date: t("Date"),
    text: t("Text"),
  };
  // Amounts can be predicted together.
  const rolesOf = (column: number): Partial<Record<Role, string>> => ({
    input: t("Input"),
    target: t("To predict"),
    ...(preview.task === "regression" &&
      table[column]?.kind === "number" &&
      !targets.includes(column) && { alsoTarget: t("Predict too") }),
    unused: t("Left out"),
  });
  const roleOf = (column: number): Role =>
    targets.includes(column) ? "target" : inputs.includes(column) ? "input" : "unused";

  const setRole = (column: number, role: Role) => {
    const without = (columns: number[]) => columns.filter((other) => other !== column);
    const kept = role === "target" ? [] : without(targets);
    change({
      // A target that gives way to another becomes an input.
      inputs: [...without(inputs), ...(role === "target" ? without(targets) : role === "input" ? [column] : [])].sort(
        (a, b) => a - b,
      ),
      targets: role === "target" || role === "alsoTarget" ? [...kept, column] : kept,
      task: undefined,
    });
  };
  const setKind = (column: number, kind: Kind) =>
    change({
      kinds: [...(selection.kinds ?? []).filter(([other]) => other !== column), [column, kind]],
      task: undefined,
    });

  const titleOf = (column: number) => table[column]?.name || t("Column {number}", { number: column + 1 });
  const row = ({ kind, cells, counts, gaps, flaw }: ColumnPreview, column: number) => {
    const title = titleOf(column);
    const role = roleOf(column);
    return [
      <span key="name" class={`column-name ${role}`}>
        <strong>{title}</strong>
        <span class="caption">{role === "unused" && flaw ? say(flaw) : cells.join(", ")}</span>
      </span>,
      <Menu
        key="role"
        label={t("Role of {name}", { name: title })}
        value={role}
        names={rolesOf(column)}
        onChange={(role) => setRole(column, role)}
      />,
      <Menu
        key="kind"
        label={t("Kind of {name}", { name: title })}
        value={kind}
        names={kinds}
        onChange={(kind) => setKind(column, kind)}
      />,
      kind !== "text" && (
        <Bars
          key="bars"
          label={t("How the values of {name} are spread", { name: title })}
          counts={counts}
          ticks={[]}
          isAccented={role === "target"}
        />
      ),
      gaps || "·",
    ];
  };
  // A sheet's table need not begin in its first column.
  const filled = [...table.entries()].filter(([, { name, counts }]) => name || counts.length > 0);
  const shown = filled.filter(([column]) => column < MOST_SHOWN || targets.includes(column));
  return (
    <div class="column-list">
      <p>
        {targets.length > 0 && (
          <strong>{t("To predict: {names}.", { names: targets.map(titleOf).join(", ") })} </strong>
        )}
        <span class="caption">
          {t("Columns: {count}, of which inputs: {inputs}", { count: filled.length, inputs: inputs.length })}
        </span>
      </p>
      <Table
        label={t("Columns")}
        head={[t("Column"), t("Role"), t("Kind"), t("Spread"), t("Gaps")]}
        rows={shown.map(([column, contents]) => row(contents, column))}
      />
      {shown.length < filled.length && (
        <p class="caption">{t("+{count} more", { count: filled.length - shown.length })}</p>
      )}
    </div>
  );
}
