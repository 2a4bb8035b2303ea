import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n";
import { CONTROLS } from "../i18n/terms";
import { bench, choices, settings } from "../state/store";
import { pause } from "../state/transport";
import { lessonName } from "../state/ui";
import { Dialog } from "../ui/Dialog";
import { Fold, Toggle, toggled } from "../ui/fields";
import { Exports } from "./Exports";

/** A denser code than this cannot be scanned from across a room. */
const LONGEST_QR_LINK = 1200;
const LONGEST_SAFE_LINK = 8000;

export function ShareDialog({ onClose }: { onClose: () => void }) {
  useEffect(pause, []);
  const { view } = settings.value;
  const [withWeights, setWithWeights] = useState(true);
  // A lesson hides controls to keep itself simple, which is no reason to hide them in a link.
  const [hide, setHide] = useState(lessonName.value ? [] : view.hide);
  const linkWith = (weights: boolean, embed: boolean) => bench.link(location.href, weights, { ...view, hide, embed });
  const link = useMemo(() => linkWith(withWeights, false), [withWeights, hide]);
  const snippet = () => {
    const address = linkWith(withWeights, true).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return `<iframe src="${address}" title="Backprop Playground" width="100%" height="620" style="border:0"></iframe>`;
  };
  return (
    <Dialog title={t("Share, save and export")} onClose={onClose}>
      <Copyable label={t("Link")} text={link} />
      <Toggle label={t("Include the current weights")} checked={withWeights} onChange={setWithWeights} />
      {link.length > LONGEST_SAFE_LINK && (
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
        <RoomCode link={link} shortLink={() => linkWith(false, false)} />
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
        <Snippet make={snippet} />
      </Fold>
      <Exports />
    </Dialog>
  );
}

const Snippet = ({ make }: { make: () => string }) => <Copyable label={t("Iframe snippet")} text={make()} />;

function Copyable({ label, text }: { label: string; text: string }) {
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
        value={text.length < 200_000 ? text : t("Too long to show. Use Copy.")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="primary" aria-label={t("Copy: {what}", { what: label })} onClick={copy}>
        {state?.copied ? t("Copied") : t("Copy")}
      </button>
      {state?.copied === false && (
        <p role="alert">{t("The browser refused to copy. Select the text and copy it by hand.")}</p>
      )}
    </div>
  );
}

function RoomCode({ link, shortLink }: { link: string; shortLink: () => string }) {
  const fitting = link.length <= LONGEST_QR_LINK ? link : shortLink();
  if (fitting.length > LONGEST_QR_LINK)
    return <p class="caption">{t("There are too many points for a QR code. Send the link or a file.")}</p>;
  const { size, data } = encode(fitting, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <>
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
        <path d={squares.join("")} />
      </svg>
      {fitting !== link && <p class="caption">{t("The code leaves out the weights, which would not fit.")}</p>}
    </>
  );
}
