import "./lessons.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { plan } from "../compare/plan";
import { t } from "../i18n";
import { report, set, status } from "../state/store";
import { NORMAL_SPEED, play, reset, speed } from "../state/transport";
import { lessonProgress } from "../state/ui";
import { IconButton } from "../ui/Icon";
import { leaveLesson, openLesson } from "../work/navigation";
import { isMet, type Lesson } from "./lesson";
import { lessonNames, lessons, textOf } from "./library";
import { noteProgress } from "./progress";

function prepare(lesson: Lesson): void {
  speed.value = NORMAL_SPEED;
  if (lesson.race) plan.value = lesson.race;
}

export function LessonCard({ name }: { name: string }) {
  const lesson = lessons.get(name);
  useEffect(() => void (lesson ? prepare(lesson) : leaveLesson()), []);
  return lesson ? <Card name={name} lesson={lesson} /> : null;
}

function Card({ name, lesson }: { name: string; lesson: Lesson }) {
  const text = textOf(lesson);
  const number = lessonNames.indexOf(name) + 1;
  const next = lessonNames[number];
  const { guess, isRevealed, isDone } = lessonProgress.value ?? {};

  useSignalEffect(() => {
    const [latest, progress, now] = [report.value, lessonProgress.value, status.peek()];
    // A report from before an edit describes another run.
    if (latest?.edits !== now.edits || progress?.name !== name) return;
    const meets = (condition: Lesson["goal"]) => isMet(condition, now, latest.findings.scores, progress);
    if (!progress.isRevealed && (meets(lesson.reveal) || now.state === "diverged")) noteProgress({ isRevealed: true });
    if (!progress.isDone && meets(lesson.goal)) noteProgress({ isDone: true });
  });

  const showMe = () => {
    reset();
    if (lesson.action.every((setting) => set(setting))) play();
  };
  const phase = guess === undefined ? "predict" : isDone ? "done" : isRevealed ? "task" : "test";
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector(".task")?.scrollIntoView({ block: "nearest" }), [phase]);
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
    <section ref={card} class="card lesson" data-testid="lesson" aria-label={t("Lesson")}>
      <div class="row spread">
        <span class="caption">{t("Lesson {number} of {count}", { number, count: lessonNames.length })}</span>
        <IconButton icon="close" label={t("Leave the lesson")} onClick={leaveLesson} />
      </div>
      <h2>{text.title}</h2>
      {(phase === "predict" || phase === "test") && (
        <>
          <p>{text.scene}</p>
          <fieldset class="choices">
            <legend>{text.question}</legend>
            {text.choices.map((choice, index) => (
              <label key={choice} class="chip">
                <input
                  type="radio"
                  name="guess"
                  checked={guess === index}
                  onChange={() => noteProgress({ guess: index })}
                />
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
      {phase === "task" && (
        <button type="button" onClick={showMe}>
          {t("Show me")}
        </button>
      )}
      {phase === "done" && (
        <button type="button" class="primary" onClick={() => (next ? openLesson(next) : leaveLesson())}>
          {next ? t("Next lesson") : t("Back to the playground")}
        </button>
      )}
    </section>
  );
}
