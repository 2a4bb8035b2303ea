// Trains each step that has a goal, to see that the goal can be met.

import { useEffect, useState } from "preact/hooks";
import { type Lesson, Rehearsal, studentsCopy, type Trial } from "../engine";
import { explain, t } from "../i18n";
import { CONTROLS } from "../i18n/terms";
import { Goal } from "../lessons/Goal";
import { withDigits } from "../pictures/digits";
import { inSlices } from "../state/slices";
import { pause } from "../state/transport";
import { Dialog } from "../ui/Dialog";

const SEEDS = 3;

function verdictOn(trials: Trial[]): string {
  const met = trials.filter(({ isMet }) => isMet);
  const values = {
    met: met.length,
    count: trials.length,
    epoch: Math.max(...(met.length > 0 ? met : trials).map(({ epoch }) => epoch)),
  };
  const hidden = trials[0]?.judgement.changedControls ?? [];
  if (hidden.length > 0)
    return t("✗ Your solution needs controls that the step hides: {controls}.", {
      controls: hidden.map((control) => t(CONTROLS[control])).join(", "),
    });
  if (met.length === 0)
    return t("✗ Not met by epoch {epoch}. Ease the goal, or give the step a solution that meets it.", values);
  if (values.epoch === 0) return t("It is met before any training. Is that what you meant?");
  return t("✓ Met in {met} of {count} runs, by epoch {epoch}.", values);
}

export function CheckDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }) {
  const [results, setResults] = useState<Record<number, Trial[]>>({});
  const [problem, setProblem] = useState<string>();
  const withGoals = [...lesson.steps.keys()].filter((index) => lesson.steps[index]?.goal?.length);
  useEffect(() => {
    pause();
    let isClosed = false;
    const text = JSON.stringify(lesson);
    const check = async () => {
      studentsCopy(text);
      for (const index of withGoals) {
        const rehearsal = new Rehearsal(text, index, SEEDS);
        await inSlices((deadline) => isClosed || rehearsal.run(deadline));
        const trials = isClosed ? undefined : rehearsal.trials();
        rehearsal.free();
        if (!trials) return;
        setResults((results) => ({ ...results, [index]: trials }));
      }
    };
    withDigits(check).catch((error) => setProblem(explain(error)));
    return () => void (isClosed = true);
  }, []);
  return (
    <Dialog title={t("Check goals")} onClose={onClose}>
      <p class="caption">
        {withGoals.length > 0
          ? t("Each scene is trained under your solution, or as it is, from a few sets of starting weights.")
          : t("No step has a goal.")}
      </p>
      {problem ? (
        <p role="alert" class="problem">
          {problem}
        </p>
      ) : (
        withGoals.map((index) => {
          const trials = results[index];
          const failed = trials?.every(({ isMet }) => !isMet) && trials[0];
          return (
            <div key={index}>
              <p role="status">
                <strong>{t("Step {number}", { number: index + 1 })}</strong>{" "}
                {trials ? verdictOn(trials) : t("Working…")}
              </p>
              {failed && <Goal judgement={failed.judgement} isQuiet />}
            </div>
          );
        })
      )}
    </Dialog>
  );
}
