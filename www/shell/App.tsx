import { Controls } from "../controls/Controls";
import { ErrorPanel } from "../error/ErrorPanel";
import { ImportDialog } from "../files/ImportDialog";
import { t } from "../i18n";
import { LessonCard } from "../lessons/LessonCard";
import { PlanePanel } from "../plane/PlanePanel";
import { busy } from "../state/busy";
import { dismiss, notices } from "../state/notices";
import { sessionsOpened, settings } from "../state/store";
import { lessonName, tab } from "../state/ui";
import { IconButton } from "../ui/Icon";
import { incomingTable } from "../work/arrivals";
import { Header } from "./Header";
import { Tabs } from "./Tabs";

export function App() {
  const lesson = lessonName.value;
  const table = incomingTable.value;
  return (
    <div class="app" data-embed={settings.value.view.embed} data-lesson={lesson !== undefined} data-tab={tab.value}>
      <Header />
      <main>
        <div class="sidebar">
          {lesson && <LessonCard key={sessionsOpened.value} name={lesson} />}
          <Controls />
        </div>
        <PlanePanel />
        <div class="insights">
          <Tabs />
          <ErrorPanel />
        </div>
        <Notices />
      </main>
      {table && <ImportDialog key={table} file={table} />}
    </div>
  );
}

function Notices() {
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
