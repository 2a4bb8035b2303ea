import { useEffect, useState } from "preact/hooks";
import { type Lesson, lessonLink, studentsCopy } from "../engine";
import { download, fileName } from "../files/download";
import { iframeFor } from "../files/iframe";
import { explain, inLanguage, t } from "../i18n";
import { withDigits } from "../pictures/digits";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Fold } from "../ui/fields";
import { LONGEST_QR_LINK, RoomCode } from "../ui/RoomCode";
import { LONGEST_LINK } from "../work/address";
import { keepAsGiven } from "./draft";

/** A lesson's code may be as dense as a code can be, since there is no shorter link to offer. */
const DENSEST_QR_LINK = 2900;

function publish(lesson: Lesson) {
  const copy = studentsCopy(JSON.stringify(lesson));
  keepAsGiven(lesson);
  const embedded = JSON.stringify({ ...JSON.parse(copy), embed: true });
  return { copy, link: lessonLink(copy, location.href), embed: lessonLink(embedded, location.href) };
}

export function PublishDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }) {
  const [made, setMade] = useState<ReturnType<typeof publish> | string>();
  useEffect(() => void withDigits(() => publish(lesson)).then(setMade, (error) => setMade(explain(error))), []);
  const title = inLanguage(lesson.title);
  return (
    <Dialog title={t("Give it to students")} onClose={onClose}>
      {typeof made === "string" && (
        <p role="alert" class="problem">
          {made}
        </p>
      )}
      {typeof made === "object" && (
        <>
          <p class="caption">
            {lesson.marked
              ? t("The students' copy has no right answers and no solutions.")
              : t("This lesson tells students whether they are right, so their copy holds the answers.")}
          </p>
          {made.link.length > LONGEST_LINK ? (
            <p>{t("This work is too large for a link that browsers can open. Send it as a file.")}</p>
          ) : (
            <>
              <Copyable label={t("Link")} text={made.link} />
              <Fold label={t("QR code for the room")}>
                {made.link.length <= DENSEST_QR_LINK && <RoomCode link={made.link} />}
                {made.link.length > LONGEST_QR_LINK && (
                  <p class="caption">
                    {t("This lesson is too long for a code that can be scanned from afar. Post the link, or the file.")}
                  </p>
                )}
              </Fold>
              <Fold label={t("Embed in a page")}>
                <Copyable label={t("Iframe snippet")} text={iframeFor(made.embed)} />
              </Fold>
            </>
          )}
          <div class="row wrap">
            <button type="button" onClick={() => download(`${fileName(title)}.lesson.json`, made.copy)}>
              {t("Save the students' file")}
            </button>
            <button
              type="button"
              onClick={() => download(`${fileName(title, t("teacher's copy"))}.lesson.json`, JSON.stringify(lesson))}
            >
              {t("Save my own copy")}
            </button>
          </div>
          {lesson.marked && (
            <p class="caption">{t("Marking needs your own copy. This browser keeps it, but save the file too.")}</p>
          )}
        </>
      )}
    </Dialog>
  );
}
