import "./marking.css";
import { useEffect } from "preact/hooks";
import type { Lesson, Sheet } from "../engine";
import { BYTE_ORDER_MARK, download, fileName } from "../files/download";
import { inLanguage, t } from "../i18n";
import { firstLine, Inline } from "../lessons/RichText";
import { pause } from "../state/transport";
import { Dialog } from "../ui/Dialog";
import { Fold } from "../ui/fields";
import { Meter } from "../ui/Meter";
import { current } from "../work/current";
import { addFiles, forgetClass, isMarking, isWorking, marks, problem, showsHandIn } from "./classwork";
import { MarkTable } from "./MarkTable";

/** Says whose work is open, and leads back. */
export function BackToMarks() {
  if (!marks.value) return null;
  return (
    <>
      {showsHandIn.value && <h2>{current.about.title}</h2>}
      <button type="button" onClick={() => (isMarking.value = true)}>
        {t("Back to the marks")}
      </button>
    </>
  );
}

function Picker({ label, isFolder }: { label: string; isFolder?: boolean }) {
  return (
    <label class="file-button">
      {label}
      <input
        type="file"
        multiple
        ref={(input) => void (input && (input.webkitdirectory = isFolder ?? false))}
        onChange={({ currentTarget }) => {
          void addFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** A phone can only paste into a field. */
function PasteBox() {
  return (
    <input
      type="text"
      class="paste-box"
      aria-label={t("Paste a text here")}
      placeholder={t("Paste a text here")}
      onPaste={(event) => {
        event.preventDefault();
        void addFiles([new File([event.clipboardData?.getData("text/plain") ?? ""], t("Pasted text"))]);
      }}
    />
  );
}

export function MarkingDialog() {
  useEffect(pause, []);
  const marked = marks.value;
  const title = inLanguage(marked?.lesson.title);
  return (
    <Dialog
      title={marked ? t("Marks: {title}", { title }) : t("Mark hand-ins")}
      onClose={() => (isMarking.value = false)}
    >
      {!marked && (
        <p class="drop-zone">
          {t("Drop a folder, a zip or the files here, or paste the students' texts. They never leave this device.")}
        </p>
      )}
      <div class="row wrap">
        <Picker label={t("Add files or a zip")} />
        <Picker label={t("Add a folder")} isFolder />
        <PasteBox />
        {(marked || problem.value) && (
          <button type="button" onClick={forgetClass}>
            {t("Start another class")}
          </button>
        )}
        {marked && (
          <button
            type="button"
            class="primary"
            onClick={() => download(`${fileName(title, t("marks"))}.csv`, BYTE_ORDER_MARK + marked.csv)}
          >
            {t("Save as CSV")}
          </button>
        )}
      </div>
      {isWorking.value && <p role="status">{t("Working…")}</p>}
      {problem.value && (
        <p role="alert" class="problem">
          {problem.value}
        </p>
      )}
      {marked && (
        <>
          <Fold label={t("Summary of {count} hand-ins", { count: marked.sheet.marked })} isOpenAtFirst>
            <Summaries lesson={marked.lesson} sheet={marked.sheet} />
          </Fold>
          <MarkTable {...marked} />
        </>
      )}
      <p class="caption">
        {t(
          "Every score is computed again from the weights, on your own data. Without a server, nobody can prove who made a file or when, that the weights came from training here, how many epochs it took, or that the test points were not looked at. Flags are reasons to look, and no proof.",
        )}
      </p>
    </Dialog>
  );
}

function Summaries({ lesson, sheet: { summaries, marked } }: { lesson: Lesson; sheet: Sheet }) {
  return (
    <div class="summaries">
      {lesson.steps.map(({ question, goal = [], text }, index) => {
        const { answers = [], right = 0, met = 0 } = summaries[index] ?? {};
        const meter = (name: string, count: number) => (
          <Meter key={name} name={<Inline text={name} />} share={count / marked} text={String(count)} />
        );
        if (!question && goal.length === 0) return null;
        return (
          <section key={index}>
            <h3 title={inLanguage(text)}>
              {`${t("Step {number}", { number: index + 1 })} · `}
              <Inline text={firstLine(text)} />
            </h3>
            <ul>
              {goal.length > 0 && meter(t("✓ Met the goal"), met)}
              {question && "answer" in question && meter(t("✓ Right"), right)}
              {question?.kind === "text"
                ? meter(
                    t("Answered"),
                    answers.reduce((sum, [, count]) => sum + count, 0),
                  )
                : answers.slice(0, 5).map(([answer, count]) => meter(answer, count))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
