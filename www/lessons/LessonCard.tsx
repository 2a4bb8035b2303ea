import "./lessons.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { notify } from "../state/notices";
import { openExperiment, openLesson } from "../state/open";
import { report, set, status } from "../state/store";
import { play, reset } from "../state/transport";
import { leaveAddress, showEveryControl } from "../state/work";
import { IconButton } from "../ui/Icon";
import { achievements } from "./achievements";
import { isMet, type Lesson } from "./lesson";
import { lessonNames, lessons, prepareTabs, textOf } from "./library";

/** Leaves the scene as it is, with every control back. */
function leave(): void {
  leaveAddress();
  showEveryControl();
}

export function LessonCard({ name }: { name: string }) {
  const lesson = lessons.get(name);
  useEffect(() => (lesson ? prepareTabs(lesson) : leave()), []);
  return lesson ? <Card name={name} lesson={lesson} /> : null;
}

function Card({ name, lesson }: { name: string; lesson: Lesson }) {
  const text = textOf(lesson);
  const number = lessonNames.indexOf(name) + 1;
  const next = lessonNames[number];
  const [guess, setGuess] = useState<number>();
  const [isRevealed, setRevealed] = useState(false);
  const [isDone, setDone] = useState(false);

  useSignalEffect(() => {
    const latest = report.value;
    const done = achievements.value;
    const now = status.peek();
    // A report from before an edit describes another run.
    if (latest?.edits !== now.edits) return;
    if (isMet(lesson.reveal, now, latest.findings.scores, done) || now.state === "diverged") setRevealed(true);
    if (isMet(lesson.goal, now, latest.findings.scores, done)) setDone(true);
  });

  const showMe = () => {
    reset();
    if (lesson.action.every((setting) => set(setting))) play();
  };
  const phase = guess === undefined ? "predict" : isDone ? "done" : isRevealed ? "task" : "test";
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const isOutOfSight = (card.current?.getBoundingClientRect().bottom ?? 0) < 100;
    if (isOutOfSight && phase === "task") notify(t("The answer and your next task are at the top of the page."));
    if (isOutOfSight && phase === "done") notify(t("✓ Goal reached. The lesson goes on at the top of the page."));
  }, [phase]);
  const needsTabs = phase === "test" ? lesson.tab !== undefined : phase === "task" && lesson.show.includes("layers");
  const verdict = (
    <p>
      <strong>
        {guess === lesson.answer
          ? t("You were right.")
          : t("Not quite. The answer is “{answer}”.", { answer: text.choices[lesson.answer] ?? "" })}
      </strong>{" "}
      {text.outcome}
    </p>
  );
  return (
    <section ref={card} class="card lesson" aria-label={t("Lesson")}>
      <div class="row spread">
        <span class="caption">{t("Lesson {number} of {count}", { number, count: lessonNames.length })}</span>
        <IconButton icon="close" label={t("Leave the lesson")} onClick={leave} />
      </div>
      <h2>{text.title}</h2>
      {(phase === "predict" || phase === "test") && (
        <>
          <p>{text.scene}</p>
          <fieldset class="choices">
            <legend>{text.question}</legend>
            {text.choices.map((choice, index) => (
              <label key={choice} class="chip">
                <input type="radio" name="guess" checked={guess === index} onChange={() => setGuess(index)} />
                {choice}
              </label>
            ))}
          </fieldset>
        </>
      )}
      <div role="status">
        {phase === "test" && <p class="task">{text.test}</p>}
        {(phase === "task" || phase === "done") && verdict}
        {phase === "task" && <p class="task">{text.task}</p>}
        {phase === "done" && (
          <p class="task done">
            <strong>{t("✓ Goal reached.")}</strong> {text.moral}
          </p>
        )}
      </div>
      {needsTabs && (
        <button type="button" class="narrow-only" onClick={() => document.querySelector(".tabs")?.scrollIntoView()}>
          {t("Go to the tab")}
        </button>
      )}
      {phase === "task" && (
        <button type="button" onClick={showMe}>
          {t("Show me")}
        </button>
      )}
      {phase === "done" && (
        <button type="button" class="primary" onClick={() => (next ? openLesson(next) : openExperiment({}))}>
          {next ? t("Next lesson") : t("Back to the playground")}
        </button>
      )}
    </section>
  );
}
