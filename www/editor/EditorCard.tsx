// Writing a lesson. The card stands above the controls, since the playground itself is where a scene is set up.

import "./editor.css";
import { useState } from "preact/hooks";
import { Attempt, type Control, type Lesson, Session, type Step, studentsCopy } from "../engine";
import { inLanguage, t } from "../i18n";
import { firstLine, Inline } from "../lessons/RichText";
import { whileBusy } from "../state/busy";
import { inLesson } from "../state/lesson";
import { BASIC_CONTROLS, choices, isHuge, session } from "../state/store";
import { pause } from "../state/transport";
import { stage } from "../state/ui";
import { FileButton } from "../ui/FileButton";
import { Toggle } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { openPrivate } from "../work/arrivals";
import { leaveLesson, openWork } from "../work/navigation";
import { begin } from "../work/sources";
import { CheckDialog } from "./CheckDialog";
import { arrange, change, closeDraft, draft, editFile, sceneOf } from "./draft";
import { PublishDialog } from "./PublishDialog";
import { StepDialog } from "./StepDialog";

/** A goal is judged on the scene's own points, so their controls start hidden. */
const DATA_CONTROLS: Control[] = ["dataset", "task", "noise", "testShare", "drawing"];

const sceneOnScreen = (): Promise<Step> => {
  pause();
  return whileBusy(isHuge(), () => ({ scene: JSON.parse(session.asScene()), stage: stage.peek() }));
};

export function EditorCard() {
  const lesson = draft.value;
  if (!lesson) return null;
  if (!inLesson.value) return <Editor lesson={lesson} />;
  return (
    <button type="button" onClick={leaveLesson}>
      {t("Back to the editor")}
    </button>
  );
}

function Editor({ lesson }: { lesson: Lesson }) {
  const [dialog, setDialog] = useState<number | "check" | "publish">();
  const close = () => setDialog(undefined);
  const { steps } = lesson;
  const add = (step: Step) => {
    change({ steps: [...steps, step] });
    setDialog(steps.length);
  };
  const usual =
    steps.at(-1)?.show ??
    choices.controls.filter((control) => ![...BASIC_CONTROLS, ...DATA_CONTROLS].includes(control));
  const tryOut = () => openWork(() => begin(new Attempt(studentsCopy(JSON.stringify(lesson))), { isBuiltIn: false }));
  return (
    <section class="card lesson editor" aria-label={t("Lesson editor")}>
      <div class="row spread">
        <span class="caption">{t("Your lesson, saved as you go")}</span>
        <IconButton icon="close" label={t("Close the editor")} onClick={closeDraft} />
      </div>
      <input
        type="text"
        aria-label={t("Title of the lesson")}
        placeholder={t("Title of the lesson")}
        maxLength={120}
        value={inLanguage(lesson.title)}
        onInput={(event) => change({ title: event.currentTarget.value })}
      />
      {steps.length === 0 && <p>{t("Set the playground up as students should find it, and add it as a step.")}</p>}
      <ol>
        {steps.map((_, index) => (
          <StepRow key={index} steps={steps} index={index} onEdit={() => setDialog(index)} />
        ))}
      </ol>
      <button
        type="button"
        class={steps.length === 0 ? "primary" : undefined}
        onClick={async () => add({ ...(await sceneOnScreen()), show: usual })}
      >
        {t("Add this scene as a step")}
      </button>
      {steps.length === 0 ? (
        <FileButton label={t("Or edit a lesson file")} onChoose={editFile} />
      ) : (
        <>
          <button
            type="button"
            title={t("Students keep their work from the step before.")}
            onClick={() => add({ show: usual })}
          >
            {t("Add a step that carries on")}
          </button>
          <Toggle
            label={t("To be marked")}
            help={t("Students hand it in. Their copy leaves out the right answers and your solutions.")}
            checked={lesson.marked ?? false}
            onChange={(marked) => change({ marked })}
          />
          <div class="row even">
            <button type="button" onClick={tryOut}>
              {t("Try it")}
            </button>
            <button type="button" aria-haspopup="dialog" onClick={() => setDialog("check")}>
              {t("Check goals")}
            </button>
          </div>
          <button type="button" class="primary" aria-haspopup="dialog" onClick={() => setDialog("publish")}>
            {t("Give it to students")}
          </button>
        </>
      )}
      {typeof dialog === "number" && steps[dialog] && (
        <StepDialog steps={steps} index={dialog} sceneOnScreen={sceneOnScreen} onClose={close} />
      )}
      {dialog === "check" && <CheckDialog lesson={lesson} onClose={close} />}
      {dialog === "publish" && <PublishDialog lesson={lesson} onClose={close} />}
    </section>
  );
}

function StepRow({ steps, index, onEdit }: { steps: Step[]; index: number; onEdit: () => void }) {
  const [number, order] = [index + 1, [...steps.keys()]];
  const swapWith = (other: number) => arrange(order.with(index, other).with(other, index));
  const show = async () => {
    const scene = JSON.stringify(sceneOf(steps, index));
    if (await openPrivate(() => Session.load(scene), scene.length > 5e5)) stage.value = steps[index]?.stage ?? "data";
  };
  return (
    <li class="row tight">
      <button type="button" class="step-title" aria-label={t("Edit step {number}", { number })} onClick={onEdit}>
        {`${number}. `}
        <Inline text={firstLine(steps[index]?.text) || "…"} />
      </button>
      <IconButton icon="show" label={t("Show the scene of step {number}", { number })} onClick={show} />
      <IconButton
        icon="up"
        label={t("Move step {number} up", { number })}
        disabled={index === 0}
        onClick={() => swapWith(index - 1)}
      />
      <IconButton
        icon="down"
        label={t("Move step {number} down", { number })}
        disabled={number === steps.length}
        onClick={() => swapWith(index + 1)}
      />
    </li>
  );
}
