import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { BackpropTab } from "../backprop/BackpropTab";
import { CompareTab } from "../compare/CompareTab";
import { t } from "../i18n";
import { HiddenTab } from "../network/HiddenTab";
import { NetworkTab } from "../network/NetworkTab";
import { ResultsTab } from "../results/ResultsTab";
import { shows } from "../state/store";
import { type Tab, tab } from "../state/ui";

const PANELS: Record<Tab, ComponentType> = {
  network: NetworkTab,
  backprop: BackpropTab,
  hidden: HiddenTab,
  compare: CompareTab,
  results: ResultsTab,
};

export function Tabs() {
  const names: Record<Tab, string> = {
    network: t("Network"),
    backprop: t("Backprop"),
    hidden: t("Hidden"),
    compare: t("Compare"),
    results: t("Results"),
  };
  const tabs = (Object.keys(PANELS) as Tab[]).filter((name) => name === "network" || shows(`${name}Tab`));
  const current = tabs.includes(tab.value) ? tab.value : "network";
  useEffect(() => {
    tab.value = current;
  }, [current]);

  const onKeyDown = ({ key }: KeyboardEvent) => {
    const places: Record<string, number> = {
      ArrowLeft: tabs.indexOf(current) - 1,
      ArrowRight: tabs.indexOf(current) + 1,
      Home: 0,
      End: -1,
    };
    const next = places[key] === undefined ? undefined : tabs.at(places[key] % tabs.length);
    if (!next) return;
    tab.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  };
  const Panel = PANELS[current];
  return (
    <section class="card tabs" aria-label={t("Inside the network")}>
      <div role="tablist" onKeyDown={onKeyDown}>
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {names[name]}
          </button>
        ))}
      </div>
      <div role="tabpanel" class={`${current}-tab`} aria-labelledby={`tab-${current}`}>
        <Panel />
      </div>
    </section>
  );
}
