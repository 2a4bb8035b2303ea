/** A menu whose label is not shown. */
export function Menu<T extends string>(props: {
  label: string;
  value: T;
  names: Partial<Record<T, string>>;
  onChange: (value: T) => void;
}) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value as T)}
    >
      {Object.entries<string | undefined>(props.names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
