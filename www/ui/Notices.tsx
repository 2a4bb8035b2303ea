import { t } from "../i18n";
import { busy } from "../state/busy";
import { dismiss, notices } from "../state/notices";
import { IconButton } from "./Icon";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {busy.value > 0 && (
        <div class="notice busy">
          <p>{t("Working…")}</p>
        </div>
      )}
      {notices.value.map((notice) => (
        <div key={notice} class={`notice ${notice.kind}`}>
          <p role={notice.kind}>{notice.text}</p>
          <IconButton icon="close" label={t("Dismiss")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
