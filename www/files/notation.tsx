// The two things about a table's cells that the cells may not tell.

import type { Decimal, Selection } from "../engine";
import { t } from "../i18n";
import { Select } from "../ui/fields";

interface NotationProps {
  selection: Selection;
  change: (part: Selection) => void;
}

export function DecimalMark({ selection, change }: NotationProps) {
  const marks: [Decimal | undefined, string][] = [
    [undefined, t("Automatic")],
    ["point", "1,234.5"],
    ["comma", "1.234,5"],
  ];
  return (
    <Select
      label={t("Decimal mark")}
      value={selection.decimal}
      options={marks}
      onChange={(decimal) => change({ decimal })}
    />
  );
}

export function DateOrder({ selection, change }: NotationProps) {
  const orders: [boolean | undefined, string][] = [
    [undefined, t("Automatic")],
    [true, "31/12/2024"],
    [false, "12/31/2024"],
  ];
  return (
    <Select
      label={t("Dates")}
      value={selection.dayFirst}
      options={orders}
      onChange={(dayFirst) => change({ dayFirst })}
    />
  );
}
