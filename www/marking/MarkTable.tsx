// A row for each hand-in.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Lesson, type Pupil, type Session, type Sheet, type StepMark, workIn } from "../engine";
import { language, say, t } from "../i18n";
import { MEASURES } from "../i18n/terms";
import { measureText } from "../lessons/conditions";
import { Inline } from "../lessons/RichText";
import { usePreview } from "../shelf/usePreview";
import { notify } from "../state/notices";
import { sessionsOpened } from "../state/store";
import { Sorter } from "../ui/Sorter";
import { Table } from "../ui/Table";
import { openWork } from "../work/navigation";
import { fresh } from "../work/sources";
import { handInOpenedAt, isMarking } from "./classwork";
import type { Paper } from "./worker";

/** A number is a step. */
type Order = "name" | "points" | "flags" | number;

/** The column, and 1 for rising or −1 for falling. It outlasts a look at a student's work. */
const sorting = signal<[Order, number]>(["name", 1]);

function compare(order: Order, a: Pupil, b: Pupil): number {
  if (order === "name")
    return Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name, language.peek(), { numeric: true });
  if (order === "points") return a.points - b.points;
  if (order === "flags") return a.flags.length - b.flags.length;
  const worth = ({ steps }: Pupil) => Number(steps[order]?.isRight === true) + Number(steps[order]?.meetsGoal === true);
  return (
    worth(a) - worth(b) ||
    (a.steps[order]?.answer ?? "").localeCompare(b.steps[order]?.answer ?? "", undefined, { numeric: true })
  );
}

async function open(paper: Paper | undefined, name: string, step: number): Promise<void> {
  const title = t("{name}, step {number}", { name, number: step + 1 });
  if (await openWork(() => fresh(workIn(paper?.text ?? "", step) as Session, { title, isPrivate: true }))) {
    isMarking.value = false;
    handInOpenedAt.value = sessionsOpened.peek();
    notify(title);
  }
}

export function MarkTable({ lesson, sheet, papers }: { lesson: Lesson; sheet: Sheet; papers: Paper[] }) {
  const [order, sign] = sorting.value;
  const sorter = (by: Order, name: string) => (
    <Sorter
      name={name}
      sign={by === order ? sign : 0}
      onClick={() => (sorting.value = [by, by === order ? -sign : by === "name" ? 1 : -1])}
    />
  );
  const steps = [...lesson.steps.entries()]
    .filter(([, { question, goal }]) => question || goal?.length)
    .map(([index]) => index);
  const sorted = [...sheet.pupils.entries()].sort(([, a], [, b]) => sign * compare(order, a, b));
  const row = ([index, { name, file, points, flags, steps: marks }]: [number, Pupil]) => {
    const judged = marks.findLastIndex(({ hasWork, meetsGoal }) => hasWork && meetsGoal !== null);
    const last = judged < 0 ? marks.findLastIndex(({ hasWork }) => hasWork) : judged;
    return [
      last < 0 ? (
        name || file
      ) : (
        <button type="button" class="pupil" title={file} onClick={() => open(papers[index], name, last)}>
          {name}
        </button>
      ),
      <>
        {marks.length > 0 ? `${points} / ${sheet.outOf}` : "–"}
        {flags.length > 0 && <span class="problem flagged" role="img" aria-label={t("Flags")} />}
      </>,
      ...steps.map(
        (step) =>
          marks[step] && (
            <Cell
              key={`${index} ${step}`}
              mark={marks[step]}
              paper={papers[index]}
              name={name}
              step={step}
              isChoice={lesson.steps[step]?.question?.kind === "choice"}
            />
          ),
      ),
      <ul key="flags" class="problem flags">
        {flags.map((flag, at) => (
          <li key={at}>{say(flag)}</li>
        ))}
      </ul>,
    ];
  };
  return (
    <div class="marks">
      <Table
        label={t("Hand-ins")}
        head={[
          sorter("name", t("Name")),
          sorter("points", t("Score")),
          ...steps.map((step) => sorter(step, t("Step {number}", { number: step + 1 }))),
          sorter("flags", t("Flags")),
        ]}
        rows={sorted.map(row)}
      />
    </div>
  );
}

const Tick = ({ holds }: { holds: boolean | null }) =>
  holds === null ? null : (
    <strong role="img" class={holds ? undefined : "problem"} aria-label={holds ? t("right") : t("wrong")}>
      {holds ? "✓ " : "✗ "}
    </strong>
  );

interface CellProps {
  mark: StepMark;
  paper: Paper | undefined;
  name: string;
  step: number;
  isChoice: boolean;
}

function Cell(props: CellProps) {
  const { answer, isRight, meetsGoal, measured, hasWork, damage } = props.mark;
  return (
    <div class="row">
      {hasWork && meetsGoal !== null && !damage && <Thumbnail {...props} />}
      <div>
        {(answer !== null || isRight !== null) && (
          <p class="given">
            <Tick holds={isRight} />
            {props.isChoice ? <Inline text={answer ?? "–"} /> : (answer ?? "–")}
          </p>
        )}
        {meetsGoal !== null && (
          <p title={measured.map(([measure]) => t(MEASURES[measure])).join(" · ")}>
            <Tick holds={meetsGoal} />
            {measured.map(([measure, value]) => measureText(measure, value)).join(" · ")}
          </p>
        )}
      </div>
    </div>
  );
}

function Thumbnail({ paper, name, step }: CellProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  usePreview(canvas, paper, async () => workIn(paper?.text ?? "", step));
  return (
    <button
      type="button"
      class="work"
      aria-label={t("Open {name}'s work in step {number}", { name, number: step + 1 })}
      onClick={() => open(paper, name, step)}
    >
      <canvas ref={canvas} />
    </button>
  );
}
