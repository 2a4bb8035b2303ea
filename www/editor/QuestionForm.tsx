import { useRef } from "preact/hooks";
import type { Question, Text } from "../engine";
import { t } from "../i18n";
import { NumberField } from "../ui/fields";
import { Segments } from "../ui/Segments";
import { TextList } from "./texts";

type Kind = Question["kind"] | "none";

export function QuestionForm({
  question,
  onChange,
}: {
  question: Question | undefined;
  onChange: (question: Question | undefined) => void;
}) {
  // A look at another kind of question must not cost what was typed.
  const ofKind = useRef<Record<Kind, Question | undefined>>({
    none: undefined,
    choice: { kind: "choice", choices: ["", ""] },
    number: { kind: "number", tolerance: 0 },
    text: { kind: "text" },
  }).current;
  if (question) ofKind[question.kind] = question;
  return (
    <>
      <div class="row wrap">
        <strong>{t("Question")}</strong>
        <Segments<Kind>
          label={t("Question")}
          value={question?.kind ?? "none"}
          options={{ none: t("None"), choice: t("Choices"), number: t("Number"), text: t("Free text") }}
          onChange={(kind) => onChange(ofKind[kind])}
        />
      </div>
      {question?.kind === "choice" && <Choices question={question} onChange={onChange} />}
      {question?.kind === "number" && (
        <div class="form-grid">
          <NumberField
            label={t("Right answer")}
            value={question.answer ?? undefined}
            onCommit={(answer) => onChange({ ...question, answer })}
            onClear={() => onChange({ ...question, answer: undefined })}
          />
          <NumberField
            label={t("Give or take")}
            value={question.tolerance}
            onCommit={(tolerance) => onChange({ ...question, tolerance: Math.abs(tolerance) })}
          />
        </div>
      )}
      {/* It keeps its room, or Done would move from under the click that commits the answer. */}
      {question && question.kind !== "text" && (
        <p class="caption" style={{ visibility: question.answer == null ? undefined : "hidden" }}>
          {t("Until you set the right answer, any answer is taken and none earns a point.")}
        </p>
      )}
    </>
  );
}

function Choices({
  question,
  onChange,
}: {
  question: Question & { kind: "choice" };
  onChange: (question: Question) => void;
}) {
  const { answer } = question;
  const change = (choices: Text[], removed = Number.POSITIVE_INFINITY) =>
    onChange({
      ...question,
      choices,
      answer: answer == null || answer === removed ? undefined : answer - Number(removed < answer),
    });
  const radio = (index: number) => (
    <input
      type="radio"
      name="right"
      aria-label={t("Choice {number} is right", { number: index + 1 })}
      title={t("Right answer")}
      checked={answer === index}
      onChange={() => onChange({ ...question, answer: index })}
    />
  );
  return (
    <TextList
      name={(number) => t("Choice {number}", { number })}
      addLabel={t("Add a choice")}
      texts={question.choices}
      onChange={change}
      before={radio}
    />
  );
}
