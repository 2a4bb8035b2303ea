// The form of a lesson file, and how its goal is judged. See docs/teaching.md.

import type { Plan } from "../compare/plan";
import type { Control, Experiment, Findings, Setting, Stage, Status } from "../engine";

export interface LessonText {
  title: string;
  scene: string;
  question: string;
  choices: string[];
  /** How to find out the answer. */
  test: string;
  /** What happened, and why. */
  outcome: string;
  task: string;
  moral: string;
}

/** Every condition that is given must hold. */
export interface Goal {
  trainAccuracy?: number;
  testAccuracy?: number;
  trainLossBelow?: number;
  testLossBelow?: number;
  worstErrorBelow?: number;
  afterEpochs?: number;
  withinEpochs?: number;
  /** Updates applied in the Backprop tab. */
  updates?: number;
  /** Races run to their end in the Compare tab. */
  races?: number;
}

export interface Lesson {
  experiment: Experiment;
  show: Control[];
  /** The view that it opens on. */
  tab?: Stage;
  race?: Plan;
  /** The index of the right choice. */
  answer: number;
  /** What must have happened before the answer is given away. */
  reveal: Goal;
  goal: Goal;
  /** The changes that "Show me" makes before it trains. */
  action: Setting[];
  text: { en: LessonText; zh?: LessonText };
}

export interface Achievements {
  updates: number;
  races: number;
}

export function isMet(
  goal: Goal,
  status: Status,
  { train, test }: Findings["scores"],
  { updates, races }: Achievements,
): boolean {
  const atLeast = (value: number | undefined, least: number | undefined) =>
    least === undefined || (value != null && value >= least);
  const below = (value: number | undefined, limit: number | undefined) =>
    limit === undefined || (value != null && value < limit);
  return (
    atLeast(train?.accuracy, goal.trainAccuracy) &&
    atLeast(test?.accuracy, goal.testAccuracy) &&
    below(train?.loss, goal.trainLossBelow) &&
    below(test?.loss, goal.testLossBelow) &&
    below(train?.worst, goal.worstErrorBelow) &&
    atLeast(status.epoch, goal.afterEpochs) &&
    atLeast(goal.withinEpochs ?? status.epoch, status.epoch) &&
    atLeast(updates, goal.updates) &&
    atLeast(races, goal.races)
  );
}
