import "./results.css";
import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { percent, pretty, scoredOn } from "../i18n/describe";
import { className } from "../pictures/Answer";
import { Gallery, openCell } from "../pictures/Gallery";
import { ClassName, Readout } from "../plane/Readout";
import { changePoints } from "../plane/tools";
import { edits, holdsDates, report, session, shows, showsPictures, summary } from "../state/store";
import { newLabel, probe, probeIsTyped } from "../state/ui";
import { Table } from "../ui/Table";
import { endGesture } from "../work/autosave";
import { Appraisal } from "./Appraisal";
import { ColumnField } from "./ColumnField";
import { Fit } from "./Fit";
import { Heading } from "./Heading";
import { NewCase } from "./NewCase";
import { PredictFile } from "./PredictFile";
import { Rows } from "./Rows";

export function ResultsTab() {
  const { task, classes, isPlanar } = summary.value;
  if (showsPictures())
    return (
      <>
        <section class="wide">
          <Gallery />
        </section>
        <section class="wide">
          <Confusion />
        </section>
        <Appraisal />
        <section>
          <div class="row">
            <PredictFile />
          </div>
        </section>
      </>
    );
  return (
    <>
      <Appraisal />
      <section class="wide">{isPlanar ? <Probe /> : <NewCase />}</section>
      <section class="wide">
        <Rows />
      </section>
      <section class={classes.length > 0 ? "wide" : undefined}>
        {task === "classification" ? <Confusion /> : <Fit />}
      </section>
      <section>
        <StartingSpread />
      </section>
    </>
  );
}

function Probe() {
  const { task } = summary.value;
  const [x, y] = probe.value ?? [];
  const shown = (value: number | undefined, column: number) =>
    value === undefined || holdsDates(column) ? value : Number(value.toPrecision(Math.abs(value) > 1e5 ? 15 : 6));
  const type = (x: number, y: number) => {
    probe.value = [x, y];
    probeIsTyped.value = true;
  };
  // A tiny brush keeps every digit that was typed.
  const add = () => {
    changePoints({
      addPoint: { brush: { x: x ?? 0, y: y ?? 0, radiusX: 1e-70, radiusY: 1e-70 }, label: newLabel.peek() },
    });
    endGesture();
  };
  return (
    <>
      <Heading
        title={t("Probe")}
        help={t("Type a position, or point at one on the plane, to see the network's answer there.")}
      >
        <p class="probe-answer grow">
          <Readout allOutputs />
        </p>
        <PredictFile />
      </Heading>
      <div class="probe-form">
        <ColumnField column={0} value={shown(x, 0)} onChange={(x) => type(x, y ?? 0)} />
        <ColumnField column={1} value={shown(y, 1)} onChange={(y) => type(x ?? 0, y)} />
        {shows("drawing") && (
          <button
            type="button"
            disabled={!probe.value}
            title={task === "curve" ? undefined : t("It gets the class or value that is chosen above the plane.")}
            onClick={add}
          >
            {t("Add as a point")}
          </button>
        )}
      </div>
    </>
  );
}

function Confusion() {
  const { classes } = summary.value;
  const { scored, byClass = [] } = report.value?.findings ?? {};
  const counts = (report.value?.findings.confusion ?? []).slice(0, classes.length);
  const answers = classes.map((_, index) => index).concat(counts.some((row) => row.at(-1)) ? [-1] : []);
  const title = `${t("Confusion matrix")} ${scoredOn(scored)}`;
  return (
    <>
      <Heading
        title={title}
        help={t(
          "Each row is a true class and each column an answer, so everything off the diagonal is a mistake. Precision is how often an answer is right, and recall how much of a class is found.",
        )}
      />
      <Table
        label={t("Counts of answers")}
        head={[
          t("True ↓ Answer →"),
          ...answers.map((index) => <ClassName key={index} index={index} />),
          t("Precision"),
          t("Recall"),
        ]}
        rows={counts.map((row, truth) => [
          <ClassName key="name" index={truth} />,
          ...answers.map((answer) => <Count key={answer} truth={truth} answer={answer} count={row.at(answer) ?? 0} />),
          ...(byClass[truth] ?? []).map((share) => percent(share)),
        ])}
      />
    </>
  );
}

function Count({ truth, answer, count }: { truth: number; answer: number; count: number }) {
  const text = answer === truth ? <strong>{count}</strong> : count || "·";
  if (!showsPictures()) return <>{text}</>;
  return (
    <button
      type="button"
      class="cell"
      disabled={count === 0}
      aria-label={`${t("“{truth}” read as “{answer}”", { truth: className(truth), answer: className(answer) })}: ${count}`}
      aria-pressed={String(openCell.value) === String([truth, answer])}
      onClick={({ currentTarget }) => {
        openCell.value = [truth, answer];
        currentTarget.closest("[role=tabpanel]")?.scrollTo({ top: 0 });
      }}
    >
      {text}
    </button>
  );
}

function StartingSpread() {
  const spreads = useMemo(() => session.startingSpread(), [edits.value]);
  const { sizes } = summary.value;
  return (
    <>
      <Heading
        title={t("Starting weights")}
        help={t(
          "Signals keep their size through a layer whose weights have a mean near 0 and a variance near 1 / inputs.",
        )}
      />
      <Table
        label={t("Starting weights")}
        head={[t("Layer"), t("Mean"), t("Variance"), t("1 / inputs")]}
        rows={spreads.map(({ mean, variance }, layer) => [
          layer === spreads.length - 1 ? t("Output") : layer + 1,
          pretty(mean),
          pretty(variance),
          pretty(1 / (sizes[layer] ?? 1)),
        ])}
      />
    </>
  );
}
