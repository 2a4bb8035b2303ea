import { useEffect, useState } from "preact/hooks";
import { editDraft, isGivenCopy, newDraft, removeDraft } from "../editor/draft";
import { preset } from "../engine";
import { inLanguage, t } from "../i18n";
import { isMarking } from "../marking/classwork";
import { hasAllDigits } from "../pictures/digits";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { save } from "../work/autosave";
import { current } from "../work/current";
import type { Label } from "../work/entry";
import { openExperiment, openLesson, openWork } from "../work/navigation";
import * as shelf from "../work/shelf";
import { fromShelf } from "../work/sources";
import { chapters, isFinished } from "./course";

export function LessonMenu({ onClose }: { onClose: () => void }) {
  const [labels, setLabels] = useState<Label[]>([]);
  const relist = () => shelf.labels().then(setLabels);
  useEffect(() => {
    save();
    void relist();
  }, []);
  const closing = (open: () => unknown) => () => {
    onClose();
    open();
  };
  const item = (label: string, open: () => unknown, detail: string) => (
    <li key={label}>
      <button type="button" onClick={closing(open)}>
        <strong>{label}</strong>
        <span class="caption">{detail}</span>
      </button>
    </li>
  );
  const tutorial = (name: string) => () => openExperiment({ ...preset(name), view: { stage: "results" } });
  const latest = labels.find(({ lesson }) => lesson);
  const unfinished =
    latest?.lesson && latest.id !== current.place.id && !(latest.lesson.isBuiltIn && isFinished(latest.lesson.id))
      ? latest
      : undefined;
  const drafts = labels.filter((label) => label.isDraft && !isGivenCopy(label));
  return (
    <Dialog title={t("Lessons")} onClose={onClose}>
      <div class="row wrap">
        {unfinished && (
          <button
            type="button"
            class="primary carry-on"
            onClick={closing(() => openWork(() => fromShelf(unfinished.id)))}
          >
            {t("Carry on: {title}", { title: inLanguage(unfinished.lesson?.title) })}
          </button>
        )}
        <button type="button" onClick={closing(newDraft)}>
          {t("Write a lesson")}
        </button>
        <button type="button" onClick={closing(() => (isMarking.value = true))}>
          {t("Mark hand-ins")}
        </button>
      </div>
      {drafts.length > 0 && <h3>{t("Lessons that you wrote")}</h3>}
      <ul class="menu two-columns">
        {drafts.map((label) => (
          <li key={label.id} class="row tight">
            <button type="button" onClick={closing(() => editDraft(label.id))}>
              {label.names || t("Untitled")}
            </button>
            <IconButton
              icon="trash"
              label={t("Delete “{title}”", { title: label.names })}
              onClick={() => removeDraft(label).then(relist)}
            />
          </li>
        ))}
      </ul>
      <div class="course">
        {chapters().map(([title, lessons], index) => (
          <section key={title}>
            <h3>{`${index + 1}. ${title}`}</h3>
            <ol>
              {lessons.map(({ id, title }) => (
                <li key={id}>
                  <button type="button" onClick={closing(() => openLesson(id))}>
                    <span
                      class="tick"
                      role="img"
                      aria-label={isFinished(id) ? t("finished") : ""}
                      aria-hidden={!isFinished(id)}
                    >
                      {isFinished(id) ? "✓" : "○"}
                    </span>
                    {inLanguage(title)}
                  </button>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      <h3>{t("Ready-made experiments")}</h3>
      <ul class="menu two-columns">
        {item(
          t("Backpropagation on four points"),
          tutorial("first-network"),
          t("Tutorial 1: a first network, of nine weights."),
        )}
        {item(
          t("Training that converges steadily"),
          tutorial("tuned-perceptron"),
          t("Tutorial 2: a rate for each layer, and a hard limiter."),
        )}
        {item(
          t("Mazur's example"),
          () => openExperiment(preset("mazur")),
          t("One update of a 2-2-2 network, number by number."),
        )}
        {hasAllDigits &&
          item(
            t("Nielsen's digits"),
            () => openExperiment(preset("nielsen")),
            t("The 784-30-10 network of his book, on all of MNIST. It reaches 95%."),
          )}
        {item(t("The default playground"), () => openExperiment({}), t("Every setting as on a first visit."))}
      </ul>
    </Dialog>
  );
}
