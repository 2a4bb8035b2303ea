import "./lessons.css";
import { untracked, useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { plan, planFrom } from "../compare/plan";
import { standings } from "../compare/race";
import { Controls } from "../controls/Controls";
import { draft, editCopy } from "../editor/draft";
import { Attempt, type Lesson, type Standing, type Step } from "../engine";
import { inLanguage, t } from "../i18n";
import { currentLesson, lessonStep } from "../state/lesson";
import { complain, edits, isEmbed, isFocused, report } from "../state/store";
import { NORMAL_SPEED, speed } from "../state/transport";
import { Fold } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { current } from "../work/current";
import { leaveLesson, openLesson, openWork } from "../work/navigation";
import { begin } from "../work/sources";
import { lessonAfter } from "./course";
import { Goal, obstacleIn } from "./Goal";
import { HandInDialog } from "./HandInDialog";
import { goToStep, judge, restoreSettings, showSolution, standing, takeHint } from "./progress";
import { Question } from "./Question";
import { RichText } from "./RichText";

export function LessonCard() {
  const [lesson, step, now] = [currentLesson.value, lessonStep.value, standing.value];
  const card = useRef<HTMLElement>(null);
  useSignalEffect(() => {
    void [currentLesson.value, report.value, edits.value, standings.value];
    try {
      untracked(judge);
    } catch (error) {
      complain(error);
    }
  });
  useEffect(() => void (speed.value = NORMAL_SPEED), [lesson]);
  useEffect(() => {
    if (step?.race) plan.value = planFrom(step.race);
    card.current?.parentElement?.scrollTo({ top: 0 });
  }, [step]);
  useEffect(() => {
    card.current?.querySelector(".outcome > *")?.scrollIntoView({ block: "nearest" });
  }, [now?.tells, now?.isRight]);
  if (!lesson || !step || !now) return null;

  const hasGoal = now.judgement.findings.length > 0;
  // The goal of a run would give away the guess at what it will show.
  const isGuessing = step.question?.kind === "choice" && !lesson.marked && now.answer === null;
  // After a later step, the text may no longer be true of the network on the screen.
  const isAltered = now.judgement.changedControls.length > 0 && !now.judgement.hasOtherData;
  return (
    <section ref={card} class="card lesson" data-testid="lesson" aria-label={t("Lesson")}>
      <div class="row spread">
        <span class="caption">
          {t("Step {number} of {count}", { number: now.step + 1, count: lesson.steps.length })}
        </span>
        {!isEmbed.value && <IconButton icon="close" label={t("Leave the lesson")} onClick={leaveLesson} />}
      </div>
      <h2>{inLanguage(lesson.title)}</h2>
      {isAltered && (
        <div class="hint">
          <p>{obstacleIn(now.judgement)}</p>
          <button type="button" onClick={restoreSettings}>
            {t("Put the settings back")}
          </button>
        </div>
      )}
      <RichText text={step.text} />
      {step.question && (
        <Question
          key={`${current.place.id} ${now.step}`}
          question={step.question}
          given={now.answer}
          isClosed={now.hasProof && now.isRight !== null}
          isMarked={lesson.marked ?? false}
        />
      )}
      {hasGoal && !isGuessing && (
        <Goal
          judgement={now.judgement}
          isQuiet={now.hasProof || isAltered}
          isChallenge={Boolean(step.solution?.length)}
        />
      )}
      <div class="outcome" role="status">
        <Outcome step={step} now={now} hasGoal={hasGoal} />
      </div>
      {isFocused.value && <Controls />}
      {!(now.tells && (hasGoal || now.isRight)) && <Hints step={step} taken={now.hints} />}
      <Onward lesson={lesson} now={now} />
    </section>
  );
}

/** A guess at what a run will show is judged only once the run has shown it. */
function Outcome({ step: { question, outcome }, now, hasGoal }: { step: Step; now: Standing; hasGoal: boolean }) {
  if (!now.tells) {
    if (hasGoal && now.hasProof)
      return (
        <p class="caption">
          {now.answer === null && question
            ? t("Now give your answer.")
            : t("✓ You met this goal with an earlier network.")}
        </p>
      );
    if (hasGoal && question?.kind === "number" && now.answer !== null)
      return <p class="caption">{t("Your answer is noted. Now meet the goal.")}</p>;
    return !hasGoal && now.isRight === false ? <p class="problem">{t("✗ Not yet.")}</p> : null;
  }
  const right =
    question?.kind === "choice"
      ? inLanguage(question.choices[question.answer ?? 0])
      : question?.kind === "number"
        ? question.answer
        : "";
  const verdict =
    now.isRight === null
      ? hasGoal && t("✓ Goal reached.")
      : now.isRight
        ? t("You were right.")
        : t("Not quite. The answer is “{answer}”.", { answer: right ?? "" });
  if (!verdict && !outcome) return null;
  return (
    <div class="task">
      {verdict && <strong>{verdict}</strong>}
      <RichText text={outcome} />
    </div>
  );
}

function Hints({ step: { hints = [], solution = [] }, taken }: { step: Step; taken: number }) {
  return (
    <>
      {hints.slice(0, taken).map((hint, index) => (
        <div key={index} class="hint">
          <RichText text={hint} />
        </div>
      ))}
      {taken < hints.length ? (
        <button type="button" onClick={takeHint}>
          {taken === 0 ? t("A hint") : t("Another hint")}
        </button>
      ) : (
        solution.length > 0 && (
          <button type="button" onClick={showSolution}>
            {t("Show me")}
          </button>
        )
      )}
    </>
  );
}

function Onward({ lesson, now }: { lesson: Lesson; now: Standing }) {
  const [isHandingIn, setHandingIn] = useState(false);
  const label = current.about.lesson;
  const [isLast, emphasis] = [now.step === lesson.steps.length - 1, now.done[now.step] ? "primary" : undefined];
  const following = label?.isBuiltIn ? lessonAfter(lesson.id) : undefined;
  const handIn = (emphasis?: string) => (
    <button type="button" class={emphasis} aria-haspopup="dialog" onClick={() => setHandingIn(true)}>
      {t("Hand in")}
    </button>
  );
  const startAgain = () => {
    const text = JSON.stringify(lesson);
    return label?.isBuiltIn
      ? openLesson(lesson.id)
      : openWork(() => begin(new Attempt(text), { isBuiltIn: false, source: label?.source }));
  };
  return (
    <>
      {isLast && !lesson.marked && now.done.every(Boolean) && (
        <p class="caption">{t("✓ You have finished this lesson.")}</p>
      )}
      <div class="row even onward">
        {now.step > 0 && (
          <button type="button" onClick={() => goToStep(now.step - 1)}>
            {t("Previous step")}
          </button>
        )}
        {!isLast && (
          <button type="button" class={emphasis} onClick={() => goToStep(now.step + 1)}>
            {t("Next step")}
          </button>
        )}
        {isLast && lesson.marked && handIn(emphasis)}
        {isLast && following && (
          <button type="button" class={emphasis} onClick={() => openLesson(following)}>
            {t("Next lesson")}
          </button>
        )}
      </div>
      <Fold label={t("More")}>
        <div class="row wrap">
          {!(isLast && lesson.marked) && handIn()}
          <button type="button" onClick={startAgain}>
            {t("Start again")}
          </button>
          {!isEmbed.value && !draft.value && (
            <button type="button" onClick={() => editCopy(lesson)}>
              {t("Edit a copy")}
            </button>
          )}
        </div>
      </Fold>
      {isHandingIn && <HandInDialog lesson={lesson} done={now.done} onClose={() => setHandingIn(false)} />}
    </>
  );
}
