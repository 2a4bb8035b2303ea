import { useState } from "preact/hooks";
import { ShareDialog } from "../files/ShareDialog";
import { language, setLanguage, t } from "../i18n";
import { LessonMenu } from "../lessons/LessonMenu";
import { ShelfButton } from "../shelf/ShelfButton";
import { complain, isEmbed, shows } from "../state/store";
import { toggleTheme } from "../state/ui";
import { Icon, IconButton } from "../ui/Icon";
import { Transport } from "./Transport";

export function Header() {
  const [dialog, setDialog] = useState<"lessons" | "share">();
  const close = () => setDialog(undefined);
  const inChinese = language.value === "zh";
  const isWhole = !isEmbed.value;
  return (
    <header>
      <div class="row brand">
        <h1>Backprop Playground</h1>
        {shows("lessons") && isWhole && (
          <button type="button" aria-haspopup="dialog" onClick={() => setDialog("lessons")}>
            {t("Lessons")}
            <Icon name="down" />
          </button>
        )}
      </div>
      <Transport />
      <div class="row tight extras">
        <ShelfButton />
        {isWhole && (
          <>
            <button type="button" aria-haspopup="dialog" onClick={() => setDialog("share")}>
              {t("Share")}
            </button>
            <button
              type="button"
              class="quiet"
              lang={inChinese ? "en" : "zh-Hans"}
              onClick={() => setLanguage(inChinese ? "en" : "zh").catch(complain)}
            >
              {inChinese ? "EN" : "中文"}
            </button>
            <IconButton icon="theme" label={t("Light or dark")} onClick={toggleTheme} />
          </>
        )}
      </div>
      {dialog === "lessons" && <LessonMenu onClose={close} />}
      {dialog === "share" && <ShareDialog onClose={close} />}
    </header>
  );
}
