import "./shelf.css";
import { useEffect, useState } from "preact/hooks";
import { download } from "../files/download";
import { t } from "../i18n";
import { complain } from "../state/store";
import { pause } from "../state/transport";
import { FileButton } from "../ui/FileButton";
import { Fold } from "../ui/fields";
import { openFile } from "../work/arrivals";
import { save, troubleText } from "../work/autosave";
import { backUp } from "../work/backup";
import { current, forget, recall } from "../work/current";
import type { Label } from "../work/entry";
import { go, openWork } from "../work/navigation";
import { trouble } from "../work/outbox";
import * as shelf from "../work/shelf";
import { blank, fromLink, fromShelf } from "../work/sources";
import { MOST_ON_BUILT_IN_DATA, versionsOf } from "../work/surplus";
import { type Actions, Row, titleOf } from "./Row";

async function remove(label: Label, versions: Label[]): Promise<void> {
  const values = { title: titleOf(label), count: versions.length };
  const question =
    versions.length > 0
      ? t("Delete “{title}” and its earlier versions ({count}) from this browser for good?", values)
      : t("Delete “{title}” from this browser for good?", values);
  if (!confirm(question)) return;
  if (label.id === current.place.id) await go(blank, "replaceState");
  forget(({ place }) => place.id === label.id);
  await shelf.remove([label, ...versions].map(({ id }) => id));
}

/** `onLeave` closes the dialog that it stands in. */
export function Shelf({ onLeave }: { onLeave: () => void }) {
  const [labels, setLabels] = useState<Label[]>();
  const relist = (change?: Promise<unknown>) => Promise.resolve(change).then(shelf.labels).then(setLabels, complain);
  useEffect(() => {
    pause();
    save();
    void relist();
  }, []);
  if (!labels) return null;

  const leaveFor = (find: Parameters<typeof openWork>[0]) => {
    onLeave();
    void openWork(find);
  };
  const actions: Actions = {
    open: ({ id }) => leaveFor(() => fromShelf(id)),
    rename({ id }, title) {
      Object.assign(recall(id)?.about ?? {}, { title });
      void relist(shelf.rename(id, title));
    },
    duplicate: (label) => relist(shelf.duplicate(label.id, t("{title} (copy)", { title: titleOf(label) }))),
    remove: (label) => relist(remove(label, versionsOf(label, labels))),
  };
  const filed = new Set(labels.flatMap((label) => (label.versionOf ? [] : versionsOf(label, labels))));
  const pieces = labels.filter((label) => !filed.has(label) && !label.isDraft);
  const { embed } = current.about;
  return (
    <>
      {trouble.value && <p class="problem">{troubleText()}</p>}
      {pieces.length === 0 && <p>{t("Nothing yet. Whatever you draw or train is kept here.")}</p>}
      <div class="row wrap">
        {embed && (
          <button type="button" onClick={() => leaveFor(() => fromLink(embed))}>
            {t("Start again")}
          </button>
        )}
        <button
          type="button"
          disabled={labels.length === 0}
          onClick={async () => download("earlier-work.playground.json", await backUp())}
        >
          {t("Save all to a file")}
        </button>
        <FileButton label={t("Restore from a file")} onChoose={(file) => relist(openFile(file))} />
      </div>
      <ul class="shelf">
        {pieces.map((label) => (
          <li key={label.id}>
            <Row label={label} actions={actions} />
            <Versions labels={versionsOf(label, labels)} actions={actions} />
          </li>
        ))}
      </ul>
      <p class="caption">
        {t(
          "Work is kept in this browser only, and Safari may clear it after seven days without a visit, so save what matters to a file. Of untitled work on the built-in data sets, the latest {count} pieces stay.",
          { count: MOST_ON_BUILT_IN_DATA },
        )}
      </p>
    </>
  );
}

function Versions({ labels, actions }: { labels: Label[]; actions: Actions }) {
  if (labels.length === 0) return null;
  return (
    <Fold label={t("Earlier versions ({count})", { count: labels.length })}>
      {labels.map((label) => (
        <Row key={label.id} label={label} actions={actions} />
      ))}
    </Fold>
  );
}
