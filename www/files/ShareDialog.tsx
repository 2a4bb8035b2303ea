import { useEffect, useState } from "preact/hooks";
import { ControlGrid } from "../controls/ControlGrid";
import type { Control, View } from "../engine";
import { t } from "../i18n";
import { preference } from "../preferences";
import { inLesson } from "../state/lesson";
import { choices, settings } from "../state/store";
import { pause } from "../state/transport";
import { stage } from "../state/ui";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Fold, Toggle } from "../ui/fields";
import { LONGEST_QR_LINK, RoomCode } from "../ui/RoomCode";
import { LONGEST_LINK } from "../work/address";
import { Exports, saveToFile } from "./Exports";
import { iframeFor } from "./iframe";
import { useLink } from "./useLink";

/** The controls that were last hidden in a link. */
const lastHidden = preference("hidden", "");
const LONGEST_SAFE_LINK = 8000;

const isTooLong = (link = ""): boolean => link.length > LONGEST_LINK;

export function ShareDialog({ onClose }: { onClose: () => void }) {
  useEffect(pause, []);
  const { view } = settings.value;
  const [withWeights, setWithWeights] = useState(true);
  const [hide, setHide] = useState(() =>
    view.hide.length > 0 && !inLesson.value
      ? view.hide
      : choices.controls.filter((control) => lastHidden.value.split(" ").includes(control)),
  );
  const choose = (next: Control[]) => {
    setHide(next);
    lastHidden.value = next.join(" ");
  };
  const linkView = { ...view, hide, embed: false, stage: stage.value };
  const link = useLink(withWeights, linkView);
  return (
    <Dialog title={t("Share, save and export")} onClose={onClose}>
      {isTooLong(link) ? <FileInstead /> : <Copyable label={t("Link")} text={link} />}
      <Toggle label={t("Include the current weights")} checked={withWeights} onChange={setWithWeights} />
      {link && link.length > LONGEST_SAFE_LINK && !isTooLong(link) && (
        <p class="caption">
          {t("This link has {count} characters, and some apps cut long links. A saved file is safer.", {
            count: link.length,
          })}
        </p>
      )}
      {location.protocol === "file:" && (
        <p class="caption">
          {t("This link points to a file on this computer. Others can paste it into their own playground.")}
        </p>
      )}
      <Fold label={t("QR code for the room")}>
        {link && (link.length <= LONGEST_QR_LINK ? <RoomCode link={link} /> : <CodeWithoutWeights view={linkView} />)}
      </Fold>
      <Fold label={t("Hide controls in the link")} isOpenAtFirst={hide.length > 0}>
        <ControlGrid among={choices.controls} ticked={hide} onChange={choose} />
      </Fold>
      <Fold label={t("Embed in a page")}>
        <Snippet withWeights={withWeights} view={linkView} />
      </Fold>
      <Exports />
    </Dialog>
  );
}

function FileInstead() {
  return (
    <div class="row wrap">
      <p class="grow">{t("This work is too large for a link that browsers can open. Send it as a file.")}</p>
      <button type="button" class="primary" onClick={saveToFile}>
        {t("Save the file")}
      </button>
    </div>
  );
}

function Snippet({ withWeights, view }: { withWeights: boolean; view: View }) {
  const address = useLink(withWeights, { ...view, embed: true });
  if (isTooLong(address)) return <p class="caption">{t("This work is too large to embed.")}</p>;
  return <Copyable label={t("Iframe snippet")} text={address && iframeFor(address)} />;
}

function CodeWithoutWeights({ view }: { view: View }) {
  const link = useLink(false, view);
  if (!link) return null;
  if (link.length > LONGEST_QR_LINK)
    return <p class="caption">{t("There are too many points for a QR code. Send the link or a file.")}</p>;
  return (
    <>
      <RoomCode link={link} />
      <p class="caption">{t("The code leaves out the weights, which would not fit.")}</p>
    </>
  );
}
