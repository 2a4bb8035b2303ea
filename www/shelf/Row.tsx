import { useRef } from "preact/hooks";
import { type Generator, type Score, Session, type Split } from "../engine";
import { inLanguage, language, t } from "../i18n";
import { percent, plain } from "../i18n/describe";
import { GENERATORS } from "../i18n/terms";

import { IconButton } from "../ui/Icon";
import { current } from "../work/current";
import { assemble, type Label } from "../work/entry";
import { read } from "../work/shelf";
import { usePreview } from "./usePreview";

export function titleOf({ title, lesson, generator, names }: Label): string {
  if (title) return title;
  if (lesson) return t("Lesson: {title}", { title: inLanguage(lesson.title) });
  const source = generator ?? (names.startsWith("digits") && Object.hasOwn(GENERATORS, names) && (names as Generator));
  return source ? t(GENERATORS[source]) : names.replace(/^x, y( · A \/ B$)?/, t("Custom points"));
}

function scoreText({ train, validation, test }: Split<Score | null>): string | undefined {
  const score = test ?? validation ?? train;
  if (!score) return undefined;
  const values = { loss: plain(score.loss), share: percent(score.accuracy) };
  if (!test && validation)
    return score.accuracy === undefined
      ? t("validation loss {loss}", values)
      : t("{share} of validation points right", values);
  if (score.accuracy === undefined) return test ? t("test loss {loss}", values) : t("training loss {loss}", values);
  return test ? t("{share} of test points right", values) : t("{share} of training points right", values);
}

export interface Actions {
  open: (label: Label) => void;
  rename: (label: Label, title: string | undefined) => void;
  duplicate: (label: Label) => void;
  remove: (label: Label) => void;
}

export function Row({ label, actions }: { label: Label; actions: Actions }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scores = usePreview(canvas, `${label.id} ${label.changedAt}`, async () => {
    const entry = await read(label.id);
    return entry && Session.load(assemble(entry));
  });
  const title = titleOf(label);
  const facts = [
    t("{count} points", { count: label.points }),
    t("epoch {epoch}", { epoch: label.epoch }),
    scores && scoreText(scores),
  ];
  const date = new Date(label.changedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="piece" data-testid="piece">
      <canvas ref={canvas} onClick={() => actions.open(label)} />
      <input
        type="text"
        aria-label={t("Title")}
        title={t("Type to rename")}
        maxLength={80}
        key={title}
        defaultValue={title}
        onKeyDown={({ key, currentTarget }) => key === "Escape" && (currentTarget.value = title)}
        onChange={({ currentTarget }) => {
          actions.rename(label, currentTarget.value.trim() || undefined);
          currentTarget.value = currentTarget.value.trim() || title;
        }}
      />
      <p class="caption">
        {facts.filter(Boolean).join(" · ")}
        <br />
        {date} {label.id === current.place.id && <mark>{t("On screen")}</mark>}
      </p>
      <div class="row tight">
        <button type="button" aria-label={t("Open “{title}”", { title })} onClick={() => actions.open(label)}>
          {t("Open")}
        </button>
        <IconButton icon="copy" label={t("Duplicate “{title}”", { title })} onClick={() => actions.duplicate(label)} />
        <IconButton icon="trash" label={t("Delete “{title}”", { title })} onClick={() => actions.remove(label)} />
      </div>
    </div>
  );
}
