import { type ComponentType, h } from "preact";
import type { Control } from "../engine";
import { t } from "../i18n";
import { settings, shows } from "../state/store";
import { lessonName } from "../state/ui";
import { Fold } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { DataPicker, Noise } from "./data";
import { Activation, Features } from "./network";
import { LearningRate, Optimizer } from "./training";

const Folded = lazy(async () => {
  const controls = await import("./folded");
  return ({ name }: { name: FoldedName }) => h(controls[name], {});
});

type FoldedName = keyof typeof import("./folded");

/** Each control comes with the part of the page that a link hides it by. */
interface GroupProps {
  title: string;
  moreLabel: string;
  first: [Control, ComponentType][];
  more: [Control, FoldedName][];
}

function Group({ title, moreLabel, first, more }: GroupProps) {
  const open = first.filter(([control]) => shows(control)).map(([control, Part]) => <Part key={control} />);
  const folded = more.filter(([control]) => shows(control)).map(([, name]) => <Folded key={name} name={name} />);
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
  const advanced = (entry: [Control, FoldedName]) => (lessonName.value ? [] : [entry]);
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
          ["testShare", "TestShare"],
          ["dataset", "MoreData"],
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
          ...advanced(["activation", "LayerActivations"]),
          ["output", "Output"],
          ["scaling", "Scaling"],
          ["init", "StartingWeights"],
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
          ["batchSize", "BatchSize"],
          ["loss", "Loss"],
          ["regularization", "Regularization"],
          ["schedule", "Schedule"],
          ["stop", "Stopping"],
          ...advanced(["learningRate", "LayerPaces"]),
        ]}
      />
    </div>
  );
}
