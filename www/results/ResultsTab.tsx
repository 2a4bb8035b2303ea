import "./results.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Verdict } from "../engine";
import { t } from "../i18n";
import { coordinate, pretty } from "../i18n/describe";
import { ClassName, outputsText, Readout } from "../plane/Readout";
import { changePoints } from "../plane/tools";
import { useView } from "../state/loop";
import { edits, pointCount, report, session, shows, summary } from "../state/store";
import { newLabel, probe, probeIsTyped, viewport } from "../state/ui";
import { Help, NumberField, Toggle } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Table } from "../ui/Table";
import { endGesture } from "../work/autosave";

const PAGE = 8;

export function ResultsTab() {
  return (
    <>
      <section class="wide">
        <Probe />
      </section>
      <section class="wide">
        <Samples />
      </section>
      <section class={summary.value.classes.length > 3 ? "wide" : undefined}>
        {summary.value.task === "classification" ? <Confusion /> : <Fit />}
      </section>
      <section>
        <StartingSpread />
      </section>
    </>
  );
}

function Heading({ title, help, children }: { title: string; help: string; children?: ComponentChildren }) {
  return (
    <div class="heading">
      <h2>{title}</h2>
      <Help about={title} text={help} />
      {children}
    </div>
  );
}

function Probe() {
  const { task } = summary.value;
  const [x, y] = probe.value ?? [];
  const shown = (value: number | undefined) =>
    value === undefined ? "" : Number(value.toPrecision(Math.abs(value) > 1e5 ? 15 : 6));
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
        <p class="probe-answer">
          <Readout allOutputs />
        </p>
      </Heading>
      <div class="probe-form">
        <NumberField label="x" value={shown(x)} onCommit={(x) => type(x, y ?? 0)} />
        <NumberField label="y" value={shown(y)} onCommit={(y) => type(x ?? 0, y)} />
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

function Samples() {
  const { task, trainCount, testCount } = summary.value;
  const [wanted, setFirst] = useState(0);
  const [onlyMistakes, setOnlyMistakes] = useState(false);
  const version = report.value?.mistakesVersion;
  const wrong = useMemo(
    () => (onlyMistakes && task === "classification" ? session.wrongRows() : undefined),
    [onlyMistakes, task, version],
  );
  const count = wrong?.length ?? pointCount.value;
  const first = wanted < count ? wanted : 0;
  const [rows, setRows] = useState<(Verdict & { index: number })[]>([]);
  const rowAt = (place: number) => {
    const index = wrong ? wrong[place] : place;
    const verdict = index !== undefined && session.verdict(index);
    return verdict ? { ...verdict, index } : [];
  };
  useView(() => setRows(Array.from({ length: PAGE }, (_, at) => rowAt(first + at)).flat()), [first, wrong], 200);
  const { x, y } = viewport.value;
  const verdict = ({ point, answer, targets }: Verdict) =>
    answer.class === null ? (
      pretty((answer.outputs[0] ?? 0) - (targets[0] ?? 0), 2)
    ) : (
      <span class="class-name">
        {answer.class === point[2] ? (
          <span role="img" aria-label={t("right")}>
            ✓
          </span>
        ) : (
          <strong role="img" aria-label={t("wrong")}>
            ✗
          </strong>
        )}
        <ClassName index={answer.class} />
      </span>
    );
  return (
    <>
      <div class="row spread wrap">
        <h2>{t("Points")}</h2>
        <div class="row tight wrap">
          {task === "classification" && (
            <Toggle label={t("Only the mistakes")} checked={onlyMistakes} onChange={setOnlyMistakes} />
          )}
          {testCount > 0 && trainCount >= PAGE && !wrong && (
            <button type="button" class="quiet" onClick={() => setFirst(trainCount)}>
              {t("Go to test points")}
            </button>
          )}
          <IconButton
            icon="left"
            label={t("Earlier points")}
            disabled={first === 0}
            onClick={() => setFirst(Math.max(0, first - PAGE))}
          />
          <IconButton
            icon="right"
            label={t("Later points")}
            disabled={first + PAGE >= count}
            onClick={() => setFirst(first + PAGE)}
          />
        </div>
      </div>
      <Table
        label={t("Points")}
        head={[t("No."), "x", "y", t("Output"), t("Target"), task === "classification" ? t("Verdict") : t("Error")]}
        rows={rows.map((row) => [
          `${row.index + 1}${row.test ? ` ${t("test")}` : ""}`,
          coordinate(row.point[0] ?? 0, x[1] - x[0]),
          coordinate(row.point[1] ?? 0, y[1] - y[0]),
          outputsText(row.answer.outputs),
          outputsText(row.targets),
          verdict(row),
        ])}
      />
      {wrong?.length === 0 && <p class="caption">{t("There are no mistakes.")}</p>}
    </>
  );
}

function Confusion() {
  const { classes, testCount } = summary.value;
  const counts = (report.value?.findings.confusion ?? []).slice(0, classes.length);
  const answers = classes.map((_, index) => index).concat(counts.some((row) => row.at(-1)) ? [-1] : []);
  const title = testCount > 0 ? t("Confusion matrix, on the test points") : t("Confusion matrix");
  return (
    <>
      <Heading
        title={title}
        help={t("Each row is a true class and each column an answer, so everything off the diagonal is a mistake.")}
      />
      <Table
        label={t("Counts of answers")}
        head={[t("True ↓ Answer →"), ...answers.map((index) => <ClassName key={index} index={index} />)]}
        rows={counts.map((row, truth) => [
          <ClassName key="name" index={truth} />,
          ...answers.map((answer) =>
            answer === truth ? <strong key={answer}>{row[answer]}</strong> : row.at(answer) || "·",
          ),
        ])}
      />
    </>
  );
}

function Fit() {
  const { train, test } = report.value?.findings.rSquared ?? {};
  return (
    <>
      <Heading
        title="R²"
        help={t(
          "The share of the targets' variation that the network explains: 1 is perfect, and 0 is no better than their mean.",
        )}
      />
      <p>{t("Training {train}, test {test}", { train: pretty(train), test: pretty(test) })}</p>
    </>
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
