// Labelled inputs. Each can explain itself in place, without hover.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Activation, InitKind, OptimizerKind } from "../engine";
import { t } from "../i18n";
import { termText } from "../i18n/describe";
import type { Term } from "../i18n/terms";
import { notify } from "../state/notices";

/** The methods that menus list under a second heading. */
const RARE: string[] = [
  ...(["scaledTanh", "elu", "silu", "sine", "step"] satisfies Activation[]),
  ...(["adagrad", "adadelta", "rprop"] satisfies OptimizerKind[]),
  ...(["bestOfN", "stepwise"] satisfies InitKind[]),
];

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
  /** These go under a second heading. */
  rare?: readonly T[];
  onChange: (value: T) => unknown;
}

export function Select<T>({ value, options: all, rare = [], onChange, ...labelled }: SelectProps<T>) {
  const [usual = [], others = []] = [false, true].map((isRare) =>
    all.filter(([option]) => rare.includes(option) === isRare),
  );
  const options = [...usual, ...others];
  const item = ([option, name]: readonly [T, string]) => (
    <option key={String(option)} value={String(option)}>
      {name}
    </option>
  );
  const chosen = options.findIndex(([option]) => option === value);
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const option = options[currentTarget.selectedIndex];
    if (option && onChange(option[0]) === false) currentTarget.selectedIndex = chosen;
  };
  return (
    <Field {...labelled}>
      {(id) => (
        <select id={id} value={String(value)} onChange={choose}>
          {usual.map(item)}
          {others.length > 0 && <optgroup label={t("Less common")}>{others.map(item)}</optgroup>}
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
  return (
    <Select
      {...rest}
      options={options}
      rare={among.filter((choice) => RARE.includes(choice))}
      help={`${help ?? ""} ${termText(terms[rest.value])}`}
    />
  );
}

interface NumberSelectProps extends Omit<SelectProps<number>, "options">, Pick<NumberInputProps, "whole"> {
  usual: number[];
  name?: (value: number) => string;
  /** Given where the value can go back to following other settings. */
  onAutomatic?: () => unknown;
}

/** A menu of usual values and the current one. Its last choice opens a field for any other. */
export function NumberSelect({ usual, name = String, whole, onChange, onAutomatic, ...rest }: NumberSelectProps) {
  const [isTyping, setTyping] = useState(false);
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => field.current?.querySelector("input")?.select(), [isTyping]);
  const values = [...new Set([...usual, rest.value])].sort((a, b) => a - b);
  const options: [number | "automatic" | "other", string][] = values.map((value) => [value, name(value)]);
  if (onAutomatic) options.unshift(["automatic", t("Automatic")]);
  const choose = (choice: (typeof options)[number][0]) => {
    setTyping(choice === "other");
    if (choice === "automatic") onAutomatic?.();
    return typeof choice === "number" && onChange(choice);
  };
  return (
    <>
      <Select {...rest} options={[...options, ["other", t("Other…")]]} onChange={choose} />
      {isTyping && (
        <div ref={field} class="other-number">
          <NumberField
            label={t("Other: {name}", { name: rest.label })}
            value={rest.value}
            whole={whole}
            onCommit={(value) => setTyping(onChange(value) === false)}
          />
        </div>
      )}
    </>
  );
}

interface NumberInputProps {
  id?: string;
  label?: string;
  value: number | string | undefined;
  /** Given where the field may be left empty. */
  placeholder?: string;
  /** The range of a field that takes only whole numbers. */
  whole?: [low: number, high: number];
  onCommit: (value: number) => unknown;
  onClear?: () => unknown;
  /** Commits at each keystroke. */
  isLive?: boolean;
}

/** Chromium would drop a decimal comma, and make 5 of 0,05. */
function commaAsPoint(event: InputEvent): void {
  if (!event.data?.includes(",")) return;
  event.preventDefault();
  document.execCommand("insertText", false, event.data.replace(",", "."));
}

/** Holds still while it is being typed in, even if its value is changing. */
export function NumberInput({ id, label, value, placeholder, whole, onCommit, onClear, isLive }: NumberInputProps) {
  const [draft, setDraft] = useState<string>();
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const typed = input.valueAsNumber;
    if (whole && input.value && !(Number.isInteger(typed) && typed >= whole[0] && typed <= whole[1])) {
      const values = { field: label ?? input.labels?.[0]?.textContent ?? "", low: whole[0], high: whole[1] };
      notify(t("“{field}” must be a whole number from {low} to {high}.", values), "alert", performance.now());
    } else if (Number.isFinite(typed)) onCommit(typed);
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
      onInput={({ currentTarget: input }) => {
        setDraft(input.value);
        if (isLive && Number.isFinite(input.valueAsNumber)) onCommit(input.valueAsNumber);
      }}
      onBeforeInput={whole ? undefined : commaAsPoint}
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
export function Fold({
  label,
  isOpenAtFirst = false,
  children,
}: {
  label: string;
  isOpenAtFirst?: boolean;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(isOpenAtFirst);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && children}
    </details>
  );
}

/** Adds an item to a list, or takes it out, keeping the order of `all`. */
export const toggled = <T,>(all: readonly T[], chosen: readonly T[], item: T): T[] =>
  all.filter((other) => chosen.includes(other) !== (other === item));
