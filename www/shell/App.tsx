import { useEffect, useState } from "preact/hooks";
import { Controls } from "../controls/Controls";
import { draft } from "../editor/draft";
import { EditorCard } from "../editor/EditorCard";
import { ErrorPanel } from "../error/ErrorPanel";
import { ImportDialog } from "../files/ImportDialog";
import { t } from "../i18n";
import { LessonCard } from "../lessons/LessonCard";
import { isMarking, showsHandIn } from "../marking/classwork";
import { BackToMarks, MarkingDialog } from "../marking/MarkingDialog";
import { NetworkTab } from "../network/NetworkTab";

import { ChosenPicture } from "../pictures/PicturesPanel";
import { PlanePanel } from "../plane/PlanePanel";
import { inLesson } from "../state/lesson";
import { isFocused, sessionsOpened, showsPictures } from "../state/store";
import { fillsScreen, stage } from "../state/ui";
import { openDialogs } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notices } from "../ui/Notices";
import { incomingTable } from "../work/arrivals";
import { Header } from "./Header";
import { Stage } from "./Stage";

export function App() {
  const table = incomingTable.value;
  return (
    <div
      class="app"
      data-lesson={inLesson.value || draft.value !== undefined}
      data-stage={stage.value}
      data-full={fillsScreen.value}
    >
      <Header />
      <main>
        <Sidebar />
        <Stage />
        <div class="side">
          <Companion />
          <ErrorPanel />
        </div>
        {openDialogs.value === 0 && <Notices />}
      </main>
      {isMarking.value && <MarkingDialog />}
      {table && <ImportDialog key={table} file={table} />}
    </div>
  );
}

/** On a phone it is a sheet that slides up under the stage. */
function Sidebar() {
  const lesson = inLesson.value || draft.value !== undefined;
  const [isUp, setUp] = useState(false);
  useEffect(() => setUp(lesson), [lesson, sessionsOpened.value]);
  return (
    <div class="sidebar" data-up={isUp}>
      <button type="button" class="sheet-handle" aria-expanded={isUp} onClick={() => setUp(!isUp)}>
        {lesson ? t("Lesson") : t("Controls")}
        <Icon name="down" />
      </button>
      <div class="sheet">
        <BackToMarks />
        {!showsHandIn.value && <EditorCard />}
        {inLesson.value && <LessonCard />}
        {!isFocused.value && <Controls />}
      </div>
    </div>
  );
}

function Companion() {
  const isNetwork = stage.value === "data";
  return (
    <section
      class={`card companion ${isNetwork ? "network-view" : "data-view"}`}
      aria-label={isNetwork ? t("Network") : t("Plane")}
    >
      {isNetwork ? <NetworkTab /> : showsPictures() ? <ChosenPicture /> : <PlanePanel />}
    </section>
  );
}
