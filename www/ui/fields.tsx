// Labelled inputs. Each can explain itself in place, without hover.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { termText } from "../i18n/describe";
import type { Term } from "../i18n/terms";

interface Labelled {
  label: string;
  help?: string;
}

/** A question mark that unfolds a sentence at the end of its row. */
export function Help({ about, text }: { about: string; text: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="help"
        aria-label={t("Explain: {term}", { term: about })}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        ?
      </button>
      {open && <p class="explanation">{text}</p>}
    </>
  );
}

export function Field({ label, help, children }: Labelled & { children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {help && <Help about={label} text={help} />}
      <div class="field-input">{children(id)}</div>
    </div>
  );
}

interface SelectProps<T> extends Labelled {
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => unknown;
}

export function Select<T>({ value, options, onChange, ...labelled }: SelectProps<T>) {
  const chosen = options.findIndex(([option]) => option === value);
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const option = options[currentTarget.selectedIndex];
    if (option && onChange(option[0]) === false) currentTarget.selectedIndex = chosen;
  };
  return (
    <Field {...labelled}>
      {(id) => (
        <select id={id} value={String(value)} onChange={choose}>
          {options.map(([option, name]) => (
            <option key={String(option)} value={String(option)}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface TermSelectProps<T extends string> extends Omit<SelectProps<T>, "options"> {
  terms: Record<T, Term>;
  among: readonly T[];
}

/** Its explanation goes on to describe the current choice. */
export function TermSelect<T extends string>({ terms, among, help, ...rest }: TermSelectProps<T>) {
  const options = among.map((choice) => [choice, t(terms[choice][0])] as const);
  return <Select {...rest} options={options} help={`${help ?? ""} ${termText(terms[rest.value])}`} />;
}

/** A menu of usual values, which also holds the current one if a link or a file brought another. */
export function NumberSelect({
  usual,
  name = String,
  ...rest
}: Omit<SelectProps<number>, "options"> & { usual: number[]; name?: (value: number) => string }) {
  const values = [...new Set([...usual, rest.value])].sort((a, b) => a - b);
  return <Select {...rest} options={values.map((value) => [value, name(value)] as const)} />;
}

interface NumberInputProps {
  id?: string;
  label?: string;
  value: number | string | undefined;
  /** Given where the field may be left empty. */
  placeholder?: string;
  onCommit: (value: number) => unknown;
  onClear?: () => unknown;
}

/** Holds still while it is being typed in, even if its value is changing. */
export function NumberInput({ id, label, value, placeholder, onCommit, onClear }: NumberInputProps) {
  const [draft, setDraft] = useState<string>();
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (Number.isFinite(input.valueAsNumber)) onCommit(input.valueAsNumber);
    else if (!input.validity.badInput) onClear?.();
    setDraft(undefined);
  };
  return (
    <input
      type="number"
      step="any"
      id={id}
      aria-label={label}
      placeholder={placeholder}
      value={draft ?? value ?? ""}
      onFocus={(event) => setDraft(event.currentTarget.value)}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={commit}
      onBlur={() => setDraft(undefined)}
    />
  );
}

export function NumberField({ label, help, ...rest }: Labelled & NumberInputProps) {
  return (
    <Field label={label} help={help}>
      {(id) => <NumberInput id={id} {...rest} />}
    </Field>
  );
}

interface SliderProps extends Labelled {
  value: number;
  max: number;
  step: number;
  text: string;
  onInput: (value: number) => unknown;
}

export function Slider({ value, max, step, text, onInput, ...labelled }: SliderProps) {
  return (
    <Field {...labelled}>
      {(id) => (
        <>
          <input
            type="range"
            id={id}
            min={0}
            max={max}
            step={step}
            value={value}
            aria-valuetext={text}
            onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
          />
          <span class="slider-value">{text}</span>
        </>
      )}
    </Field>
  );
}

export function Toggle({
  label,
  help,
  checked,
  onChange,
}: Labelled & { checked: boolean; onChange: (checked: boolean) => unknown }) {
  const change = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    if (onChange(box.checked) === false) box.checked = checked;
  };
  return (
    <div class="toggle">
      <label>
        <input type="checkbox" checked={checked} onChange={change} />
        {label}
      </label>
      {help && <Help about={label} text={help} />}
    </div>
  );
}

/** A fold whose contents exist only while it is open. */
export function Fold({ label, children }: { label: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && children}
    </details>
  );
}

/** Adds an item to a list, or takes it out, keeping the order of `all`. */
export const toggled = <T,>(all: readonly T[], chosen: readonly T[], item: T): T[] =>
  all.filter((other) => chosen.includes(other) !== (other === item));
