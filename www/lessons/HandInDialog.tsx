import { useEffect, useState } from "preact/hooks";
import type { Lesson } from "../engine";
import { download, fileName } from "../files/download";
import { inLanguage, t } from "../i18n";
import { withDigits } from "../pictures/digits";
import { preference } from "../preferences";
import { whileBusy } from "../state/busy";
import { complain, isHuge, session } from "../state/store";
import { pause } from "../state/transport";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { current } from "../work/current";

const name = preference("name", "");

export function HandInDialog({ lesson, done, onClose }: { lesson: Lesson; done: boolean[]; onClose: () => void }) {
  useEffect(pause, []);
  const [made, setMade] = useState<{ name: string; text?: string; file?: string }>();
  const make = (use: (file: string, text: string) => void) => () =>
    withDigits(() => whileBusy(isHuge(), () => current.attempt?.handIn(name.value, session) ?? [])).then(
      ([file = "", text = ""]) => use(file, text),
      complain,
    );
  const saveFile = make((contents) => {
    const file = `${fileName(name.value, inLanguage(lesson.title))}.hand-in.json`;
    download(file, contents);
    setMade({ name: name.value, file });
  });
  const open = done.flatMap((isDone, index) => (isDone ? [] : index + 1));
  const isNameless = !name.value.trim();
  return (
    <Dialog title={t("Hand in")} onClose={onClose}>
      <label class="stacked">
        {t("Your name")}
        <input
          type="text"
          maxLength={100}
          autocomplete="name"
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
      </label>
      {open.length > 0 && (
        <p class="problem">
          {t("These steps are not finished: {steps}. You can hand in all the same.", { steps: open.join(", ") })}
        </p>
      )}
      <p class="caption">
        {t(
          "The hand-in holds your answers, networks and curves. Nothing is sent from here: pass it to your teacher yourself.",
        )}
      </p>
      <div class="row wrap">
        <button type="button" class="primary" disabled={isNameless} onClick={saveFile}>
          {t("Save the file")}
        </button>
        <button type="button" disabled={isNameless} onClick={make((_, text) => setMade({ name: name.value, text }))}>
          {t("Make a text to paste")}
        </button>
      </div>
      {made?.name === name.value && made.file && <p role="status">{t("Saved as “{file}”.", { file: made.file })}</p>}
      {made?.name === name.value && made.text && <Copyable label={t("Text to paste")} text={made.text} />}
    </Dialog>
  );
}
