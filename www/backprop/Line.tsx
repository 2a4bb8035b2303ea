// One equation, worked out or left for the student.

import { useState } from "preact/hooks";
import { isRight } from "../engine";
import { t } from "../i18n";
import { type Equation, equals, type Formula, result } from "./math";

/** MathML never wraps, so each piece is a formula of its own and the line breaks between them. */
const pieces = (formulas: Formula[]) =>
  formulas.filter(Boolean).map((piece, index) => (
    <math key={index} displaystyle>
      {piece}
    </math>
  ));

export function Line({ name, symbols, numbers, value, note }: Equation) {
  return (
    <div class="equation">{pieces([name, ...symbols, ...numbers, value !== undefined && result(value), note])}</div>
  );
}

export function Question({ number, ...equation }: Equation & { number: number }) {
  const [state, setState] = useState<"open" | "wrong" | "right" | "shown">("open");
  const check = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const answer = event.currentTarget.querySelector("input")?.valueAsNumber ?? Number.NaN;
    setState(isRight(answer, equation.value ?? 0) ? "right" : "wrong");
  };
  const isOver = state === "right" || state === "shown";
  return (
    <div class="question">
      {isOver ? (
        <Line {...equation} />
      ) : (
        <form class="equation" onSubmit={check}>
          {pieces([equation.name, ...equation.symbols, equals()])}
          <input
            type="number"
            step="any"
            required
            aria-label={t("Answer {number}", { number })}
            onInput={() => setState("open")}
          />
          <button type="submit">{t("Check")}</button>
          <button type="button" class="quiet" onClick={() => setState("shown")}>
            {t("Show")}
          </button>
        </form>
      )}
      <strong role="status" class={state === "wrong" ? "problem" : undefined}>
        {state === "right" ? t("✓ Right") : state === "wrong" ? t("✗ Not yet. Keep four decimals.") : ""}
      </strong>
    </div>
  );
}
