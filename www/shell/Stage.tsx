import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { BackpropTab } from "../backprop/BackpropTab";
import { CompareTab } from "../compare/CompareTab";
import type { Stage as Name } from "../engine";
import { t } from "../i18n";
import { STAGES } from "../i18n/terms";
import { LandscapeTab } from "../landscape/LandscapeTab";
import { LayersTab } from "../layers/LayersTab";
import { NetworkTab } from "../network/NetworkTab";

import { PicturesPanel } from "../pictures/PicturesPanel";
import { PlanePanel } from "../plane/PlanePanel";
import { ResultsTab } from "../results/ResultsTab";
import { undo } from "../state/editing";
import { shows, showsPictures, status, TAB_CONTROLS } from "../state/store";
import { fillsScreen, stage, toggleFullScreen } from "../state/ui";
import { IconButton } from "../ui/Icon";

const VIEWS: Record<Name, ComponentType> = {
  data: () => (showsPictures() ? <PicturesPanel /> : <PlanePanel />),
  network: NetworkTab,
  backprop: BackpropTab,
  landscape: LandscapeTab,
  layers: LayersTab,
  compare: CompareTab,
  results: ResultsTab,
};

const canUndo = computed(() => status.value.canUndo);
const canRedo = computed(() => status.value.canRedo);

const hasTab = (name: Name): boolean => !TAB_CONTROLS[name] || shows(TAB_CONTROLS[name]);

export function Stage() {
  const tabs = (Object.keys(VIEWS) as Name[]).filter(hasTab);
  const current = tabs.includes(stage.value) ? stage.value : "data";
  useEffect(() => {
    // An effect runs late, and another view may have been chosen since.
    if (!hasTab(stage.peek())) stage.value = "data";
  }, [current, stage.value]);
  useEffect(() => {
    const tab = document.getElementById(`tab-${current}`);
    tab?.parentElement?.scrollTo({ left: tab.offsetLeft - 60 });
  }, [current]);

  const onKeyDown = ({ key }: KeyboardEvent) => {
    const at = tabs.indexOf(current);
    const place = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    const next = place === undefined ? undefined : tabs.at(place % tabs.length);
    if (!next) return;
    stage.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  };
  const View = VIEWS[current];
  return (
    <section class="card stage" data-testid="stage" aria-label={t("Stage")}>
      <div class="stage-bar">
        <div role="tablist" onKeyDown={onKeyDown}>
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === current}
              tabIndex={name === current ? 0 : -1}
              onClick={() => (stage.value = name)}
            >
              {t(STAGES[name])}
            </button>
          ))}
        </div>
        <IconButton icon="undo" label={t("Undo")} disabled={!canUndo.value} onClick={() => undo()} />
        <IconButton icon="redo" label={t("Redo")} disabled={!canRedo.value} onClick={() => undo(true)} />
        <IconButton
          icon={fillsScreen.value ? "shrink" : "expand"}
          label={fillsScreen.value ? t("Leave full screen") : t("Fill the screen")}
          onClick={toggleFullScreen}
        />
      </div>
      <div key={current} role="tabpanel" class={`${current}-view`} aria-labelledby={`tab-${current}`}>
        <View />
      </div>
    </section>
  );
}
