// Fields for a lesson's words.

import type { ComponentChildren } from "preact";
import type { Text } from "../engine";
import { inLanguage, t } from "../i18n";
import { IconButton } from "../ui/Icon";

const LONGEST = 5000;

export function TextArea({
  label,
  rows,
  text,
  onChange,
}: {
  label: string;
  rows: number;
  text: Text | undefined;
  onChange: (text: string) => void;
}) {
  return (
    <label class="stacked">
      {label}
      <textarea
        class="prose"
        aria-label={label}
        rows={rows}
        maxLength={LONGEST}
        value={inLanguage(text)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface TextListProps {
  name: (number: number) => string;
  addLabel: string;
  texts: Text[];
  /** `removed` is the index of the text that went, if one did. */
  onChange: (texts: Text[], removed?: number) => void;
  before?: (index: number) => ComponentChildren;
}

export function TextList({ name, addLabel, texts, onChange, before }: TextListProps) {
  return (
    <div class="form-list">
      {texts.map((text, index) => (
        <div key={index} class="row">
          {before?.(index)}
          <input
            type="text"
            class="grow"
            aria-label={name(index + 1)}
            placeholder={name(index + 1)}
            maxLength={LONGEST}
            value={inLanguage(text)}
            onInput={(event) => onChange(texts.with(index, event.currentTarget.value))}
          />
          <IconButton
            icon="trash"
            label={t("Remove: {what}", { what: name(index + 1) })}
            onClick={() => onChange(texts.toSpliced(index, 1), index)}
          />
        </div>
      ))}
      {texts.length < 10 && (
        <button type="button" onClick={() => onChange([...texts, ""])}>
          {addLabel}
        </button>
      )}
    </div>
  );
}
