import { useState } from "preact/hooks";
import { t } from "../i18n";

/** The text is empty while it is being made. */
export function Copyable({ label, text = "" }: { label: string; text?: string }) {
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      setOutcome({ text, copied: false });
    }
  };
  const state = outcome?.text === text ? outcome : undefined;
  return (
    <div class="row wrap">
      {/* Laying out megabytes of text would freeze the page. */}
      <input
        type="text"
        class="grow"
        readOnly
        aria-label={label}
        placeholder={t("Making the link…")}
        value={text.length < 200_000 ? text : t("Too long to show. Use Copy.")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="primary"
        disabled={!text}
        aria-label={t("Copy: {what}", { what: label })}
        onClick={copy}
      >
        {state?.copied ? t("Copied") : t("Copy")}
      </button>
      {state?.copied === false && (
        <p role="alert">{t("The browser refused to copy. Select the text and copy it by hand.")}</p>
      )}
    </div>
  );
}
