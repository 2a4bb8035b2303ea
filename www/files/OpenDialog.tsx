import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Shelf } from "../shelf/Shelf";
import { Dialog } from "../ui/Dialog";
import { openFile, openText } from "../work/arrivals";

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const closing = (open: () => unknown) => {
    onClose();
    open();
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
          placeholder={t("height,weight,animal\n25,4.1,cat\n58,27,dog")}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row end">
        <button type="button" disabled={!text.trim()} onClick={() => closing(() => openText(text))}>
          {t("Read this text")}
        </button>
      </div>
      <h3>{t("Earlier work")}</h3>
      <Shelf onLeave={onClose} />
    </Dialog>
  );
}
