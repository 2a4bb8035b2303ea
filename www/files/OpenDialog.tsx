import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { autosave } from "../state/autosave";
import { openFile, openText } from "../state/open";
import { discard, type Label, labels, take } from "../state/shelf";
import { openSnapshot, showEveryControl } from "../state/work";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";

function ownWork(): Label[] {
  try {
    autosave();
    return labels().filter((label) => label.fingerprint);
  } catch {
    return [];
  }
}

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [shelf, setShelf] = useState(ownWork);
  const closing = (open: () => unknown) => {
    onClose();
    open();
  };
  const remove = ({ id, title }: Label) => {
    if (!confirm(t("Delete “{title}” from this browser for good?", { title }))) return;
    discard(id);
    setShelf(shelf.filter((label) => label.id !== id));
  };
  return (
    <Dialog title={t("Open your own data")} onClose={onClose}>
      <p class="caption">
        {t(
          "A table (CSV, text, ARFF or .xlsx) with a row for each point, or a saved playground. You can also drop or paste it anywhere on the page. It never leaves this device.",
        )}
      </p>
      <label class="file-picker">
        {t("Choose a file")}
        <input
          type="file"
          onChange={({ currentTarget: { files } }) => closing(() => files?.[0] && openFile(files[0]))}
        />
      </label>
      <label class="stacked">
        {t("Or paste a table, one of our links, or a TensorFlow Playground link")}
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={"height,weight,animal\n25,4.1,cat\n58,27,dog"}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row end">
        <button type="button" disabled={!text.trim()} onClick={() => closing(() => openText(text))}>
          {t("Read this text")}
        </button>
      </div>
      {shelf.length > 0 && (
        <>
          <h3>{t("Earlier work")}</h3>
          <ul class="menu">
            {shelf.map((label) => (
              <li key={label.id} class="row">
                <button
                  type="button"
                  class="grow"
                  onClick={() => closing(async () => (await openSnapshot(take(label))) && showEveryControl())}
                >
                  <strong>{label.title}</strong>
                  <span class="caption">
                    {t("{count} points", { count: label.points })} ·{" "}
                    {new Date(label.savedAt).toLocaleString(language.value, {
                      dateStyle: "medium",
                      timeStyle: "short",
                    })}
                  </span>
                </button>
                <IconButton
                  icon="trash"
                  label={t("Delete “{title}”", { title: label.title })}
                  onClick={() => remove(label)}
                />
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
