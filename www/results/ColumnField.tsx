// A field for one column of the data, in the user's terms: a name, a date or a number.

import { dateText, yearsOf } from "../engine";
import { holdsDates, summary } from "../state/store";
import { Field, NumberField, Select } from "../ui/fields";

interface ColumnFieldProps {
  column: number;
  value: number | undefined;
  isLive?: boolean;
  onChange: (value: number) => void;
}

export function ColumnField({ column, value, isLive, onChange }: ColumnFieldProps) {
  const [label = "", names] = [summary.value.columns[column], summary.value.categories[column]];
  if (names) return <Select label={label} value={value ?? 0} options={[...names.entries()]} onChange={onChange} />;
  if (!holdsDates(column)) return <NumberField label={label} value={value} onCommit={onChange} isLive={isLive} />;
  const choose = (date: string) => {
    const years = yearsOf(date);
    if (years !== undefined) onChange(years);
  };
  const date = dateText(value ?? -1)?.slice(0, 10);
  return (
    <Field label={label}>
      {(id) => <input type="date" id={id} value={date} onChange={({ currentTarget }) => choose(currentTarget.value)} />}
    </Field>
  );
}
