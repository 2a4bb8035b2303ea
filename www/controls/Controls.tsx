import type { ComponentType } from "preact";
import type { Control } from "../engine";
import { t } from "../i18n";
import { hiddenControls, isFocused, shows } from "../state/store";

import { Fold } from "../ui/fields";
import { DataPicker, MoreData, Noise, TestShare, ValidationShare } from "./data";
import { Activation, Features, LayerActivations, Output, Scaling, StartingWeights } from "./network";
import { LayerRates, Schedule, Stopping } from "./schedule";
import { BatchSize, LearningRate, Loss, Optimizer, Regularization } from "./training";

/** A control, with the part of the page that a link hides it by. */
type Entry = [Control, ComponentType];

interface GroupProps {
  title: string;
  moreLabel: string;
  first: Entry[];
  more: Entry[];
}

const shown = (entries: Entry[]) =>
  entries.map(([control, Part], index) => shows(control) && <Part key={index} />).filter(Boolean);

function Group({ title, moreLabel, first, more }: GroupProps) {
  const [open, folded] = [shown(first), shown(more)];
  if (open.length + folded.length === 0) return null;
  // Where a lesson or a teacher has left only a few controls, those are the point, and none is folded away.
  const isSparse = isFocused.value || hiddenControls.value.length > 18;
  return (
    <section class="group">
      <h2>{title}</h2>
      {open}
      {isSparse ? folded : folded.length > 0 && <Fold label={moreLabel}>{folded}</Fold>}
    </section>
  );
}

export function Controls() {
  const advanced = (entry: Entry) => (isFocused.value ? [] : [entry]);
  return (
    <div class="controls">
      <Group
        title={t("Data")}
        moreLabel={t("More data options")}
        first={[
          ["dataset", DataPicker],
          ["noise", Noise],
        ]}
        more={[["testShare", TestShare], ...advanced(["testShare", ValidationShare]), ["dataset", MoreData]]}
      />
      <Group
        title={t("Network")}
        moreLabel={t("More network options")}
        first={[
          ["features", Features],
          ["activation", Activation],
        ]}
        more={[
          ...advanced(["activation", LayerActivations]),
          ["output", Output],
          ["scaling", Scaling],
          ["init", StartingWeights],
        ]}
      />
      <Group
        title={t("Learning")}
        moreLabel={t("More learning options")}
        first={[
          ["learningRate", LearningRate],
          ["optimizer", Optimizer],
        ]}
        more={[
          ["batchSize", BatchSize],
          ["loss", Loss],
          ["regularization", Regularization],
          ["schedule", Schedule],
          ["stop", Stopping],
          ...advanced(["learningRate", LayerRates]),
        ]}
      />
    </div>
  );
}
