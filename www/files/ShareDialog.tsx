import { useEffect, useState } from "preact/hooks";
import { encode } from "uqr";
import type { View } from "../engine";
import { t } from "../i18n";
import { CONTROLS } from "../i18n/terms";
import { choices, settings } from "../state/store";
import { pause } from "../state/transport";
import { lessonName, stage } from "../state/ui";
import { Dialog } from "../ui/Dialog";
import { Fold, Toggle, toggled } from "../ui/fields";
import { LONGEST_LINK } from "../work/address";
import { Exports, saveToFile } from "./Exports";
import { useLink } from "./useLink";

/** A denser code than this cannot be scanned from across a room. */
const LONGEST_QR_LINK = 1200;
const LONGEST_SAFE_LINK = 8000;

const isTooLong = (link = ""): boolean => link.length > LONGEST_LINK;

export function ShareDialog({ onClose }: { onClose: () => void }) {
  useEffect(pause, []);
  const { view } = settings.value;
  const [withWeights, setWithWeights] = useState(true);
  // A lesson hides controls to keep itself simple, which is no reason to hide them in a link.
  const [hide, setHide] = useState(lessonName.value ? [] : view.hide);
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
      <Fold label={t("Hide controls in the link")}>
        <div class="check-grid">
          {choices.controls.map((control) => (
            <Toggle
              key={control}
              label={t(CONTROLS[control])}
              checked={hide.includes(control)}
              onChange={() => setHide(toggled(choices.controls, hide, control))}
            />
          ))}
        </div>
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
  const address = useLink(withWeights, { ...view, embed: true })
    ?.replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;");
  const snippet = `<iframe src="${address}" title="Backprop Playground" width="100%" height="620" style="border:0"></iframe>`;
  if (isTooLong(address)) return <p class="caption">{t("This work is too large to embed.")}</p>;
  return <Copyable label={t("Iframe snippet")} text={address && snippet} />;
}

/** The text is empty while it is being made. */
function Copyable({ label, text = "" }: { label: string; text?: string }) {
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      setOutcome({ text, copied: false });
    }
  };
  const state = outcome?.text === text ? outcome : undefined;
  return (
    <div class="row wrap">
      {/* Laying out megabytes of text would freeze the page. */}
      <input
        type="text"
        class="grow"
        readOnly
        aria-label={label}
        placeholder={t("Making the link…")}
        value={text.length < 200_000 ? text : t("Too long to show. Use Copy.")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="primary"
        disabled={!text}
        aria-label={t("Copy: {what}", { what: label })}
        onClick={copy}
      >
        {state?.copied ? t("Copied") : t("Copy")}
      </button>
      {state?.copied === false && (
        <p role="alert">{t("The browser refused to copy. Select the text and copy it by hand.")}</p>
      )}
    </div>
  );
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

function RoomCode({ link }: { link: string }) {
  const { size, data } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
      <path d={squares.join("")} />
    </svg>
  );
}
