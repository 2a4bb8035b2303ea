// The form for one step. Every change goes straight into the draft.

import { ControlGrid } from "../controls/ControlGrid";
import type { Stage, Step } from "../engine";
import { inLanguage, t } from "../i18n";
import { STAGES } from "../i18n/terms";
import { RichText } from "../lessons/RichText";
import { notify } from "../state/notices";
import { BASIC_CONTROLS, choices } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Fold, Select } from "../ui/fields";
import { arrange, changeStep, sceneOf } from "./draft";
import { GoalForm } from "./GoalForm";
import { QuestionForm } from "./QuestionForm";
import { TextArea, TextList } from "./texts";

interface StepDialogProps {
  steps: Step[];
  index: number;
  sceneOnScreen: () => Promise<Step>;
  onClose: () => void;
}

export function StepDialog({ steps, index, sceneOnScreen, onClose }: StepDialogProps) {
  const [step, number] = [steps[index] as Step, index + 1];
  const change = (part: Step) => changeStep(index, part);
  const remove = () => {
    if (!confirm(t("Delete step {number} for good?", { number }))) return;
    onClose();
    arrange([...steps.keys()].filter((other) => other !== index));
  };
  const replaceScene = async () => {
    if (step.scene && !confirm(t("Replace this step's scene with the one on the screen?"))) return;
    change(await sceneOnScreen());
    notify(t("The step now opens on this scene."));
  };
  const stages = (Object.keys(STAGES) as Stage[]).map((stage) => [stage, t(STAGES[stage])] as const);
  return (
    <Dialog title={t("Step {number}", { number })} onClose={onClose}>
      <TextArea label={t("Text")} rows={4} text={step.text} onChange={(text) => change({ text })} />
      <p class="caption">
        {t("You can write **bold**, *italic*, `code`, lists with - or 1., and formulas such as $w_1^2$.")}
      </p>
      {/[*`$]|^- |^1\. /m.test(inLanguage(step.text)) && (
        <div class="task">
          <RichText text={step.text} />
        </div>
      )}
      <QuestionForm question={step.question ?? undefined} onChange={(question) => change({ question })} />
      <GoalForm step={step} scene={sceneOf(steps, index)} onChange={change} />
      <TextList
        name={(number) => t("Hint {number}", { number })}
        addLabel={t("Add a hint")}
        texts={step.hints ?? []}
        onChange={(hints) => change({ hints })}
      />
      {(step.question || (step.goal ?? []).length > 0) && (
        <TextArea
          label={t("What to say afterwards")}
          rows={2}
          text={step.outcome}
          onChange={(outcome) => change({ outcome })}
        />
      )}
      <Fold label={t("The scene, and the controls on show")}>
        <div class="row wrap spread">
          <Select<Stage | undefined>
            label={t("View on stage")}
            value={step.stage ?? undefined}
            options={step.scene ? stages : [[undefined, t("As it was")], ...stages]}
            onChange={(stage) => change({ stage })}
          />
          <button type="button" onClick={replaceScene}>
            {t("Use the scene on the screen")}
          </button>
        </div>
        <p class="caption">
          {t("A setting whose control is not ticked is locked: a network that differs in it meets no goal.")}
        </p>
        <ControlGrid
          among={choices.controls.filter((control) => !BASIC_CONTROLS.includes(control))}
          ticked={step.show ?? []}
          onChange={(show) => change({ show })}
        />
      </Fold>
      <div class="row spread">
        <button type="button" class="quiet" onClick={remove}>
          {t("Delete this step")}
        </button>
        <button type="button" class="primary" onClick={onClose}>
          {t("Done")}
        </button>
      </div>
    </Dialog>
  );
}
