import type { ComponentChildren } from "preact";
import type { Control } from "../engine";
import { t } from "../i18n";
import { settings, shows } from "../state/store";
import { lessonName } from "../state/ui";
import { Fold } from "../ui/fields";
import { DataPicker, MoreData, Noise, TestShare } from "./data";
import { Activation, Features, LayerActivations, Output, Scaling, StartingWeights } from "./network";
import { BatchSize, LayerPaces, LearningRate, Loss, Optimizer, Regularization, Schedule, Stopping } from "./training";

/** A control, and the part of the page that a link hides it by. */
type Entry = [Control, () => ComponentChildren];

function Group({ title, moreLabel, first, more }: { title: string; moreLabel: string; first: Entry[]; more: Entry[] }) {
  const render = (entries: Entry[]) =>
    entries.filter(([control]) => shows(control)).map(([, Part]) => <Part key={Part} />);
  const [open, folded] = [render(first), render(more)];
  if (open.length + folded.length === 0) return null;
  // Where a lesson or a teacher has left only a few controls, those are the point, and none is folded away.
  const isSparse = lessonName.value !== undefined || settings.value.view.hide.length > 18;
  return (
    <section class="group">
      <h2>{title}</h2>
      {open}
      {isSparse ? folded : folded.length > 0 && <Fold label={moreLabel}>{folded}</Fold>}
    </section>
  );
}

export function Controls() {
  const advanced = (entry: Entry): Entry[] => (lessonName.value ? [] : [entry]);
  return (
    <div class="controls">
      <Group
        title={t("Data")}
        moreLabel={t("More data options")}
        first={[
          ["dataset", DataPicker],
          ["noise", Noise],
        ]}
        more={[
          ["testShare", TestShare],
          ["dataset", MoreData],
        ]}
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
          ...advanced(["learningRate", LayerPaces]),
        ]}
      />
    </div>
  );
}
