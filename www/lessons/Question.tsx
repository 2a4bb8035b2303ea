import type { Question as Asked, Response } from "../engine";
import { t } from "../i18n";
import { NumberField } from "../ui/fields";
import { answer } from "./progress";
import { Inline } from "./RichText";

export function Question({
  question,
  given,
  isClosed,
  isMarked,
}: {
  question: Asked;
  given: Response | null;
  isClosed: boolean;
  /** The teacher judges the answer, and the page does not. */
  isMarked: boolean;
}) {
  if (question.kind === "choice") {
    return (
      <fieldset class="choices" aria-label={t("Your answer")} disabled={isClosed}>
        {question.choices.map((choice, index) => (
          <label key={index} class="chip">
            <input type="radio" name="answer" checked={given === index} onChange={() => answer(index)} />
            <Inline text={choice} />
          </label>
        ))}
      </fieldset>
    );
  }
  if (question.kind === "number") {
    return (
      <fieldset class="number-answer" disabled={isClosed}>
        <NumberField
          label={t("Your answer")}
          value={given ?? undefined}
          onCommit={answer}
          onClear={() => answer(undefined)}
        />
        {/* Leaving the field gives the answer, and a phone's number pad may have no Enter key. */}
        {!isClosed && !isMarked && (
          <button type="button" onClick={({ currentTarget }) => currentTarget.focus()}>
            {t("Check")}
          </button>
        )}
      </fieldset>
    );
  }
  return (
    <label class="stacked">
      {t("Your answer")}
      <textarea
        class="prose"
        rows={4}
        maxLength={5000}
        defaultValue={String(given ?? "")}
        onInput={({ currentTarget }) => answer(currentTarget.value.trim() ? currentTarget.value : undefined)}
      />
    </label>
  );
}
