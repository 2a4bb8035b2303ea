// Which side of wide data the plane shows.

import { computed } from "@preact/signals";
import type { Axes } from "../engine";
import { t } from "../i18n";
import { pointCount, set, settings, summary } from "../state/store";
import { fitViewport } from "../state/ui";
import { NumberField, Select } from "../ui/fields";

const [COMPONENTS, HIDDEN] = [-1, -2];

export const showsHidden = computed(
  () => settings.value.view.axes === "hidden" && summary.value.hidden.length > 0 && !summary.value.isPlanar,
);

function show(axes: Axes): void {
  if (set({ axes })) fitViewport();
}

function heldRow(): number | undefined {
  const { axes } = settings.value.view;
  return typeof axes === "object" ? axes.columns.row : undefined;
}

export function AxisPicker() {
  const { columns, typical, shownColumns } = summary.value;
  const [across, up] = shownColumns ?? [showsHidden.value ? HIDDEN : COMPONENTS, 0];
  const names = columns.slice(0, typical.length).map((name, column) => [column, name] as const);
  const choose = (across: number, up: number) =>
    show(
      across === HIDDEN ? "hidden" : across === COMPONENTS ? "components" : { columns: { across, up, row: heldRow() } },
    );
  const hidden = summary.value.hidden.length > 0 ? [[HIDDEN, t("Last hidden layer")] as const] : [];
  if (typical.length <= 2) return null;
  return (
    <div class="axis-picker">
      <Select
        label={t("Across")}
        value={across}
        options={[[COMPONENTS, t("Main components")], ...hidden, ...names]}
        onChange={(next) => choose(next, next === up ? (next + 1) % names.length : up)}
      />
      {shownColumns && (
        <Select
          label={t("Up")}
          value={up}
          options={names}
          onChange={(next) => choose(next === across ? up : across, next)}
        />
      )}
    </div>
  );
}

/** What the colours behind the points stand for, since they are no longer the whole story. */
export function heldRemarks(): string[] {
  const { typical, shownColumns, task } = summary.value;
  if (showsHidden.value) return [t("The last hidden layer's activations, flattened to two dimensions.")];
  if (!shownColumns) return [t("The colours show the answers on the plane along which the scaled inputs vary most.")];
  return [
    typical.length > 2 ? t("The colours hold the other columns fixed.") : [],
    task === "classification" ? t("Rings mark the rows that are truly wrong.") : [],
  ].flat();
}

export function HeldColumns() {
  const { typical, shownColumns } = summary.value;
  const remarks = heldRemarks().join(" ");
  if (!shownColumns) return <p class="caption held">{remarks}</p>;
  const [across, up] = shownColumns;
  const row = heldRow();
  const hold = (row?: number) => set({ axes: { columns: { across, up, row } } });
  return (
    <div class="row held">
      <p class="caption grow">{remarks}</p>
      {typical.length > 2 && (
        <NumberField
          label={t("Hold at row")}
          placeholder={t("typical")}
          value={row === undefined ? undefined : row + 1}
          whole={[1, pointCount.value]}
          onCommit={(number) => hold(number - 1)}
          onClear={hold}
        />
      )}
    </div>
  );
}
